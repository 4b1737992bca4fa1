"""Tools for testing the command: a small site in the packer's format, and a loopback client."""

import gzip
import json
import socket
import time
from hashlib import sha256

import brotli
import httpx

FILES = {
    "index.html": b"<h1>Sine Requie</h1>",
    "main.js": b"start()",
    "pyodide/pyodide.mjs": b"export {}",
    "pyodide/pyodide.wasm": b"\0asm",
    "icons/città morta.png": b"\x89PNG",
}


def write_site(root, files=FILES):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        if path.suffix != ".png":
            (root / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))
            (root / f"{name}.br").write_bytes(brotli.compress(content))
    digests = {name: sha256(content).hexdigest() for name, content in files.items()}
    index = {"app": "sine-requie", "version": "1", "files": digests}
    (root / "site.json").write_text(json.dumps(index))
    return root


def contents(folder):
    """Everything below `folder` by relative path: the bytes of a file, None for a folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def client(port):
    return httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
