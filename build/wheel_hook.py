"""Builds the site and puts it in the wheel, which then needs neither Node nor Flet."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig


class SiteHook(BuildHookInterface[WheelBuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # A checkout builds its site whenever the command runs.
        sys.path[:0] = [self.root, str(Path(self.root, "build"))]
        from pwa.pack import build_site
        from pwa.site_index import Site

        # Browsers ask for Brotli only over HTTPS and loopback. The command serves no HTTPS and
        # loopback needs no compression, so those copies would only make the wheel larger.
        site = Site.read(build_site(codings=["gzip"]))
        for name in site.names():
            build_data["force_include"][str(site.root / name)] = f"pwa/web/{name}"
