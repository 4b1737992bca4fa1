"""A plain static host, as `python -m http.server` is, that a test can stop and watch."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Host:
    def __init__(self, folder, path="/"):
        self.path = path
        self.port = 0
        self._server = None
        self.begin(folder)

    def begin(self, folder):
        """Forget all that has happened, and serve `folder`."""
        self.folder = folder
        self.republished = False
        self.sent = []
        """The name of each file that was sent whole, in order."""
        self.broken = set()
        """The names of files that are answered with an error."""
        self.refused = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.path}"

    def publish(self, folder):
        """Serve another version from now on."""
        self.folder, self.republished = folder, True

    def start(self):
        """Serve on a free port, or on the same one after a `stop`."""
        if self._server is None:
            self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(Handler, self))
            self.port = self._server.server_port
            Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def stop(self):
        if self._server is not None:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args)

    def handle(self):
        with suppress(ConnectionError):  # The browser was closed or killed.
            super().handle()

    def send_head(self):
        # A browser connects before it has anything to ask, and the host may have changed since.
        if self.server.socket.fileno() < 0:
            return None
        self.directory = str(self.host.folder)
        inside = self.path.startswith(self.host.path)
        self.path = self.path.removeprefix(self.host.path.rstrip("/"))
        self.name = self.path.partition("?")[0].lstrip("/") or "index.html"
        if not inside or self.name in self.host.broken:
            self.host.refused.append(self.name)
            return self.send_error(503 if inside else 404)
        # The dates of one folder say nothing about the files of another.
        if self.host.republished:
            del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_request(self, code="-", size="-"):
        if code == 200:
            self.host.sent.append(self.name)

    def log_message(self, *args):
        pass
