"""Runs the packer's Node scripts."""

import subprocess
from pathlib import Path

from pwa.files import PackError
from pwa.npm import node


def run_script(script: Path, *paths: Path) -> str:
    """What `script` prints when given `paths`."""
    command = [node(), *map(str, [script, *paths])]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if result.returncode:
        raise PackError(f"{script.name} failed:\n{result.stderr.strip()}")
    return result.stdout
