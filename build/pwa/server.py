"""Serves the files of a built site over HTTP, and the live table's relay at `/link`."""

import mimetypes
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route, WebSocketRoute

from pwa.relay import HOST, Relay
from pwa.site_index import NotASiteError, Site

# Python's built-in table, not the system's, which may call scripts plain text. Browsers refuse
# modules and WebAssembly that come with the wrong type.
MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".otf": "font/otf",
    ".ttf": "font/ttf",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def make_app(root: Path, addresses: Sequence[str] = ()) -> Starlette:
    def send_file(request: Request) -> Response:
        # Read at every request, so that a rebuild is served at once and under its own ETags.
        try:
            site = Site.read(root)
        except NotASiteError as error:
            raise HTTPException(503) from error
        return _respond(site, request)

    relay = WebSocketRoute("/link", Relay(addresses).serve)
    return Starlette(routes=[relay, Route("/{name:path}", send_file)])


def make_server(root: Path, addresses: Sequence[str] = ()) -> uvicorn.Server:
    """A server for the site in `root`. Start it with `run(sockets=[...])`.

    `addresses` are where phones find it, for a table whose own page is on the loopback address.
    """
    config = uvicorn.Config(
        make_app(root, addresses),
        log_level="warning",
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=HOST.size,
        ws_per_message_deflate=False,
        # A phone that left the hotspot mid-download must not hold up Ctrl+C.
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def _respond(site: Site, request: Request) -> Response:
    name = request.path_params["name"] or "index.html"
    if name not in site.digests or not (site.root / name).is_file():
        raise HTTPException(404)

    accepted = _accepted_codings(request.headers.get("accept-encoding", ""))
    copies = site.compressed(name)
    coding = next((coding for coding in copies if coding in accepted), None)

    etag = f'"{site.digests[name]}-{coding or "identity"}"'
    # A name stays the same when its content changes, so a cache must always ask first.
    headers = {"cache-control": "no-cache", "etag": etag, "vary": "Accept-Encoding"}
    if etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)

    media_type = MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    headers["x-content-type-options"] = "nosniff"
    if coding:
        headers["content-encoding"] = coding
        name = copies[coding]
    return FileResponse(site.root / name, headers=headers, media_type=media_type)


def _accepted_codings(header: str) -> set[str]:
    """The codings named in an Accept-Encoding header, less those refused with `q=0`."""
    offers = (offer.partition(";") for offer in header.lower().replace(" ", "").split(","))
    return {coding for coding, _, weight in offers if not re.fullmatch(r"q=0(\.0*)?", weight)}
