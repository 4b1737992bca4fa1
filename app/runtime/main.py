"""The entry point."""

import flet as ft

from app.device import Device
from app.runtime.display import Display


def warm_up() -> None:
    """Do the work that every launch shares, ahead of the start-up snapshot."""
    # Imported here, since a launch with no snapshot has no use for it.
    from app.runtime import warmup

    warmup.warm_up()


def start(page: ft.Page, device: Device) -> None:
    Display(page, device)
