"""What the app needs from the device. `app.runtime.browser` provides it; tests use a fake."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol


class Storage(Protocol):
    """Text records by key. Reads never wait, and see earlier writes even if saving failed."""

    def get(self, key: str) -> str | None: ...

    def keys(self, prefix: str) -> list[str]:
        """The keys that start with `prefix`, sorted."""

    def write(self, changes: Mapping[str, str | None]) -> None:
        """Save all of `changes` or none; `None` deletes. Later screen updates wait for it."""

    def start_saving(self) -> None:
        """Let the disk begin on what was written, while the answer to it is being prepared."""


@dataclass(frozen=True)
class Status:
    """The state of the device, as far as the user needs to know it."""

    saving: Literal["ok", "full", "unavailable", "elsewhere"] = "ok"
    """`elsewhere`: another window has taken the data over, and this one can no longer save."""
    unsaved: bool = False
    """Some play is held only in memory, so a restart would lose it."""
    persistent: bool = True
    """The browser has promised not to clear the saved data by itself."""
    offline: Literal["preparing", "ready", "impossible"] = "preparing"
    update_ready: bool = False
    install: Literal["installed", "prompt", "ios", "manual"] = "manual"
    ios_app: bool = False
    """Installed on an iPhone or iPad, where it cannot see what was saved in Safari."""
    language: str = "it"
    """The device's preferred language, as a BCP 47 tag."""
    reduced_motion: bool = False
    keeps_pictures: bool = True
    """A `Canvas` can capture what it shows."""
    launching: bool = False
    """The first screen has not been painted yet."""
    pointer_only: bool = False
    """Neither a screen reader nor a keyboard has been used to reach a control."""
    screen_reader: bool = True
    """Flutter keeps an accessibility tree."""
    screen_lost: bool = False
    """The browser has taken the graphics away, and only a restart can draw again."""
    can_scan: bool = True
    can_share: bool = False
    can_paste: bool = False
    """The browser lets a button read the clipboard."""
    long_paste: bool = False
    """A paste too long for a field is waiting for `take_long_paste`."""
    address: str = ""
    """Where another device finds this app."""


@dataclass(frozen=True)
class Touch:
    """A press of a finger, the mouse or a key, timed in seconds by the page's own clock."""

    began: float = 0
    ended: float = 0
    x: float = 0
    y: float = 0
    key: str = ""


class CameraError(Exception):
    """The camera is missing, or the user refused it."""


class Device(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def status(self) -> Status: ...

    @property
    def touch(self) -> Touch:
        """The press that caused the event being handled."""

    def listen(self, on_status: Callable[[], None], on_back: Callable[[], None]) -> None:
        """Say what to call when `status` changes and when the back button is caught."""

    def listen_to_link(self, on_link: Callable[[str], None]) -> None:
        """Say what to call with each piece of news from the page's `link.js`."""

    def tell_link(self, order: str) -> None:
        """Give an order to the page's `link.js`, once all that came before it is saved."""

    def catch_back(self, catch: bool) -> None:
        """While set, the system's back button calls `on_back` and does not leave the app."""

    def keep_awake(self, awake: bool) -> None:
        """While set, the screen stays on, also after a return from another app."""

    def set_look(self, background: str, language: str) -> None:
        """Tell the page around the app its colour (`#rrggbb`) and language."""

    def install(self) -> None:
        """Show the browser's install prompt, when `status.install` is `prompt`."""

    def restart(self) -> None:
        """Reload, unless `status.unsaved`: takes the data back, and applies a waiting update."""

    def restart_after_saving(self, name: str, text: str) -> None:
        """Offer a backup file, and reload only once the user says that they have it."""

    async def save_file(self, name: str, text: str) -> bool:
        """Hand the user a UTF-8 file. False if they gave up."""

    async def save_bytes(self, name: str, content: bytes) -> bool:
        """The same, for a file that is not text."""

    async def print_pages(self, html: str) -> None:
        """Open the browser's print on this document, in the app's fonts. Raises `OSError`."""

    async def save_pages(self, name: str, html: str) -> bool:
        """Hand the user that document as a file, with the fonts inside. Raises `OSError`."""

    async def load_spreadsheet_libraries(self) -> None:
        """Make them importable. No launch fetches them. Raises `OSError`."""

    async def copy(self, text: str) -> bool:
        """Put `text` on the clipboard, and say whether it got there."""

    async def show_text(self, text: str) -> bool:
        """Show `text` where it can be selected by hand, and say whether it was copied."""

    async def paste(self) -> str | None:
        """The clipboard's text, or `None` if the user gave up.

        Where the browser will not read the clipboard, the user pastes into a box.
        """

    async def take_long_paste(self, limit: int) -> str | None:
        """At most `limit` characters of it, or `None` if it has already been taken."""

    async def share(self, text: str) -> bool:
        """Open the system's share sheet, when `status.can_share`. False if the user gave up."""

    async def read_picked(self) -> bytes:
        """The content of the file last chosen through `ft.PickFiles`. Raises `OSError`."""

    async def scan(self, hint: str, cancel: str) -> str | None:
        """Read a QR code with the camera: its text, or `None` if cancelled.

        `hint` and `cancel` are the viewfinder's words. Raises `CameraError`.
        """
