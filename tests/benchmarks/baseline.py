"""The app that ours is measured against, packed the stock way: sources, CanvasKit, no tuning.

It is served at the root of a host. Its service worker keeps what is fetched once it is in
control, so the baseline is whole offline after its second load.
"""

import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from flet import RouteUrlStrategy, WebRenderer
from flet_web import patch_font_manifest_json, patch_index_html

from pwa.archives import package_sources
from pwa.runtime import FLET_WEB

SOURCES = Path(__file__).with_name("baseline_site")
POLICY = "script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:"
"""Stops the request to a CDN that Flet makes at every start."""


def build_baseline(out: Path) -> Path:
    shutil.copytree(FLET_WEB, out, dirs_exist_ok=True)
    shutil.copy(SOURCES / "sw.js", out)
    with ZipFile(out / "app.zip", "w", ZIP_DEFLATED) as archive:
        archive.write(SOURCES / "main.py", "main.py")
        for path, content in package_sources(["flet", "msgpack", "repath", "six"]).items():
            archive.writestr(f"__pypackages__/{path}", content)

    index = out / "index.html"
    patch_index_html(
        str(index),
        base_href="/",
        pyodide=True,
        pyodide_script_path="main.py",
        app_package_url="app.zip",
        web_renderer=WebRenderer.CANVAS_KIT,
        route_url_strategy=RouteUrlStrategy.HASH,
        no_cdn=True,
    )
    patch_font_manifest_json(str(out / "assets" / "FontManifest.json"))
    _replace(
        index,
        "<head>",
        f'<head><meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        '<script>navigator.serviceWorker.register("sw.js")</script>',
    )
    # Flutter would register its own empty service worker over that one.
    _replace(out / "flutter_bootstrap.js", "    serviceWorkerSettings: {", "    unused: {")
    return out


def _replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path.name} no longer holds {old!r} once"
    path.write_text(text.replace(old, new), encoding="utf-8")
