"""The entry point."""

import flet as ft

from app.device import Device
from app.display import Display


def warm_up() -> None:
    """Do the work that every launch shares, ahead of the start-up snapshot."""


def start(page: ft.Page, device: Device) -> None:
    Display(page, device)
