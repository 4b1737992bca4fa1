"""Builds the static site: `python -m pwa.pack [OUT]`."""

import argparse
import json
import sys
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from pwa.archives import python_archives
from pwa.art import write_art
from pwa.catalogs import compile_catalogs
from pwa.files import ROOT, Files, PackError, cached, read_tree, unzipped, zipped
from pwa.npm import LOCK, NodeError
from pwa.page import page_files
from pwa.publish import publish
from pwa.runtime import runtime_files
from pwa.site_index import ENCODINGS

WEB = ROOT / "build" / "web"


def build_site(
    out: Path = WEB, app: Path = ROOT / "app", codings: Collection[str] = ENCODINGS
) -> Path:
    """Bring the site in `out` up to date, with a compressed copy of its files in each coding.

    `app` is the folder that holds `runtime/main.py`.
    """
    compile_catalogs(app / "locale")
    content = {**runtime_files(), **python_archives(app), **art_files()}
    publish(content | page_files(content), out, codings)
    return out


def art_files() -> Files:
    """The fonts, their manifest, the icons and the credits."""

    def draw() -> bytes:
        with TemporaryDirectory() as folder:
            fonts = json.dumps(write_art(Path(folder))).encode()
            return zipped({**read_tree(Path(folder)), "assets/FontManifest.json": fonts})

    inputs = {
        **read_tree(ROOT / "build" / "pwa" / "art", "art/"),
        **read_tree(ROOT / "assets", "assets/"),
        "glyphs": (ROOT / "app" / "ui" / "glyphs.py").read_bytes(),
        "packages": LOCK.read_bytes(),
    }
    return unzipped(cached("art", inputs, draw))


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the static site.")
    parser.add_argument("out", nargs="?", type=Path, default=WEB, help="default: build/web")
    try:
        print(build_site(parser.parse_args().out))
    except (NodeError, PackError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
