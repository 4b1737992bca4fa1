"""Sites of the real app with a small change."""

import shutil

from pwa.pack import ROOT, build_site


def site_with(folder, module, code):
    """Build in `folder` the app with `code` at the end of `module`, a path below `app/`."""
    shutil.copytree(ROOT / "core", folder / "core")
    source = shutil.copytree(ROOT / "app", folder / "app")
    with (source / module).open("a", encoding="utf-8") as file:
        file.write(code)
    return build_site(folder / "site", app=source, codings=())
