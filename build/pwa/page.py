"""Builds the page around the app from `shell/`: HTML, scripts, manifest and service worker."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from string import Template

from pwa.archives import ARCHIVES
from pwa.files import Files, fingerprint
from pwa.npm import node_modules
from pwa.runtime import FLET_WEB, INTERPRETER, NOTICES, RENDERERS, flutter_builds
from pwa.script import run_script

SHELL = Path(__file__).parent / "shell"
SCRIPTS = ["page", "worker", "scanner", "link", "sw"]
"""The entry points in `shell/`. The other scripts there are bundled into these."""


def page_files(content: Files) -> Files:
    """The files that turn `content` (runtime, Python and art) into an app."""
    scripts = _bundle()
    page_script, service_worker = scripts.pop("page.js"), scripts.pop("sw.js")
    template = (SHELL / "index.html").read_bytes()
    age_check = (SHELL / "too-old.js").read_text(encoding="utf-8").encode()
    files = {**scripts, "manifest.json": (SHELL / "manifest.json").read_bytes()}
    everything = {**content, **files}
    sources = {"a": page_script, "b": service_worker, "c": template, "d": age_check}
    version = fingerprint(everything | sources)

    sizes = {name: len(everything[name]) for name in everything}
    downloads = {"python": ["worker.js", *INTERPRETER, *ARCHIVES], **RENDERERS}
    script = _with_build(
        page_script,
        version=version,
        flutter=json.loads(flutter_builds()),
        downloads={key: {name: sizes[name] for name in names} for key, names in downloads.items()},
    )
    html = Template(template.decode()).substitute(
        age_check=age_check.decode(),
        script=script.decode(),
        script_hashes=" ".join(map(_allowed, [age_check, script])),
    )
    files["index.html"] = html.encode()

    offline = {name: sha256(data).hexdigest() for name, data in (content | files).items()}
    del offline[NOTICES]
    # The address that the visitor opened, and that the HTTP cache therefore holds.
    offline[""] = offline.pop("index.html")
    files["sw.js"] = _with_build(
        service_worker, version=version, files=offline, renderers=RENDERERS
    )
    return files


def _allowed(script: bytes) -> str:
    """How a content security policy names an inline script."""
    return f"'sha256-{b64encode(sha256(script).digest()).decode()}'"


def _with_build(script: bytes, **facts: object) -> bytes:
    return f"const BUILD = {json.dumps(facts, sort_keys=True)};\n".encode() + script


def _bundle() -> Files:
    entries = [SHELL / f"{name}.js" for name in SCRIPTS]
    output = run_script(SHELL.with_name("bundle.mjs"), node_modules(), FLET_WEB, *entries)
    return {name: text.encode() for name, text in json.loads(output).items()}
