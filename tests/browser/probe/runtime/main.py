"""A small app with a button for each thing that the shell does."""

import os
import random

import flet as ft

from app.device import CameraError

TEXT = "Niccolò 😀"
ballast = []


def warm_up():
    ballast.append(b"x" * 15_000_000)  # Outgrows Pyodide's first memory, as the real app does.
    random.random()


def start(page, device):
    page.render(Probe, device)


@ft.component
def Probe(device):  # noqa: N802
    storage = device.storage
    status, set_status = ft.use_state(device.status)
    count, set_count = ft.use_state(lambda: int(storage.get("count") or 0))
    backs, set_backs = ft.use_state(0)
    note, set_note = ft.use_state("")
    last, set_last = ft.use_state("")
    page = ft.context.page
    width, set_width = ft.use_state(page.width)
    page.on_resize = lambda event: set_width(event.width)
    page.on_keyboard_event = lambda event: event.key == "F2" and set_note("key")
    ft.use_effect(page.update, [])
    chance, _ = ft.use_state(random.random)
    device.listen(lambda: set_status(device.status), lambda: set_backs(lambda old: old + 1))

    def draw():
        storage.write({"count": str(count + 1), f"log/{count + 1}": "é😀"})
        set_count(count + 1)

    def forget():
        storage.write(dict.fromkeys(storage.keys("log/")))
        set_note("forgotten")

    async def scan():
        try:
            text = await device.scan("Point at a code", "Give up")
        except CameraError:
            set_note("no camera")
        else:
            storage.write({"scanned": text})
            set_note("cancelled" if text is None else "scanned")

    def asks(service, *args):
        async def ask():
            set_note("asking")
            set_note(repr(await service(*args)))

        return ask

    actions = {
        "Draw": draw,
        "Forget": forget,
        "Bulk": lambda: storage.write({"bulk": random.randbytes(300_000).hex()}),
        "Catch": lambda: device.catch_back(True),
        "Release": lambda: device.catch_back(False),
        "Wake": lambda: device.keep_awake(True),
        "Sleep": lambda: device.keep_awake(False),
        "Look": lambda: device.set_look("#e9dfc8", "en"),
        "Install": device.install,
        "Restart": device.restart,
        "Save": asks(device.save_file, "copia.json", TEXT),
        "Rescue": lambda: device.restart_after_saving("copia.json", TEXT),
        "Copy": asks(device.copy, TEXT),
        "Show": asks(device.show_text, TEXT),
        "Paste": asks(device.paste),
        "Share": asks(device.share, TEXT),
        "Scan": scan,
        "Abort": lambda: os.abort(),  # noqa: PLW0108
        "Emoji": lambda: set_note("😀 漢字"),
    }
    facts = {
        **vars(status),
        "count": "hidden" if status.saving == "elsewhere" else count,
        "logged": len(storage.keys("log/")),
        "width": round(width),
        "backs": backs,
        "note": note,
        "chance": chance,
        "snapshot": bool(ballast),
    }
    return ft.Column(
        [
            ft.Row([ft.Button(name, on_click=act) for name, act in actions.items()], wrap=True),
            ft.TextField(label="Name", on_change=lambda event: set_note(event.data)),
            ft.Row([ft.Text(f"{name}={value};") for name, value in facts.items()], wrap=True),
            ft.TextField(last, label="Last", on_change=lambda event: set_last(event.data)),
            ft.Button("Done", on_click=lambda: set_note("done")),
        ],
        spacing=2,
        scroll="auto",
        expand=True,
    )
