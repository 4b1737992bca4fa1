"""Writes a site to its folder, with its index and its compressed copies."""

import gzip
import json
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from pathlib import Path

import brotli

from pwa.archives import ARCHIVES
from pwa.files import Files, PackError, cached, fingerprint, write_whole
from pwa.site_index import APP, ENCODINGS, INDEX, NotASiteError, Site

ALREADY_COMPRESSED = (".png", ".woff2")
BROTLI_QUALITY = 11
OFTEN_CHANGED = ARCHIVES[-1]
"""The app's own archive, for which the best Brotli would double the time of every build."""


def publish(files: Files, out: Path, codings: Collection[str]) -> None:
    """Make `out` hold `files`, touching only what differs and removing what is left over."""
    previous = _previous_names(out)
    digests = {name: sha256(content).hexdigest() for name, content in sorted(files.items())}
    index = {"app": APP, "version": fingerprint(files), "files": digests}
    copies = _compressed(files, codings)
    everything = {**files, **copies, INDEX: json.dumps(index, indent=1).encode()}

    # An index from the start marks the folder as ours, should this build be interrupted.
    if not previous:
        write_whole(out / INDEX, json.dumps({"app": APP, "files": {}}).encode())
    for name in previous - everything.keys():
        (out / name).unlink(missing_ok=True)
    for name, content in everything.items():
        path = out / name
        if not path.exists() or path.read_bytes() != content:
            write_whole(path, content)


def _previous_names(out: Path) -> set[str]:
    if not out.exists() or not any(out.iterdir()):
        return set()
    try:
        return set(Site.read(out).names())
    except NotASiteError as error:
        raise PackError(f"{out} holds something other than this app's site.") from error


def _compressed(files: Files, codings: Collection[str]) -> Files:
    def compress(name: str, coding: str) -> bytes:
        quality = min(9, BROTLI_QUALITY) if name == OFTEN_CHANGED else BROTLI_QUALITY
        compressors = {
            "br": partial(brotli.compress, files[name], quality=quality, lgwin=24),
            "gzip": partial(gzip.compress, files[name], mtime=0),
        }
        setting = str(quality) if coding == "br" else ""
        return cached(coding, {setting: files[name]}, compressors[coding])

    with ThreadPoolExecutor() as pool:
        copies = {
            name + ENCODINGS[coding]: pool.submit(compress, name, coding)
            for name in files
            if not name.endswith(ALREADY_COMPRESSED)
            for coding in codings
        }
    return {name: copy.result() for name, copy in copies.items()}
