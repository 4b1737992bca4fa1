"""The command's server on the loopback address, in a thread."""

import socket
import threading

from pwa.server import make_server


class Server:
    def __init__(self, site, lan=True):
        self.site = site
        self.lan = lan
        """It tells a table that phones can reach it, as `--lan` does."""
        self.port = 0
        self._running = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def start(self):
        """Serve on a free port, or on the same one after a `stop`."""
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        server = make_server(self.site, [self.url] if self.lan else [])
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        self._running = server, thread
        return self

    def stop(self):
        if self._running:
            (server, thread), self._running = self._running, None
            server.should_exit = True
            thread.join()
