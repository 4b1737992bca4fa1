"""The app with no browser behind it, for the warm-up and for tests."""

from collections.abc import Callable

from app.device import Device, Status, Storage, Touch
from app.flet_internals.unplugged import UnpluggedPage
from app.runtime.display import Display
from app.storage.memory import MemoryStorage
from app.ui.look import Size


class QuietDevice:
    """A device on which nothing has any effect."""

    def __init__(self, storage: Storage | None = None) -> None:
        self.storage = storage or MemoryStorage()
        self.status = Status(reduced_motion=True, address="http://localhost/")
        self.touch = Touch()

    def listen(self, on_status: Callable[[], None], on_back: Callable[[], None]) -> None: ...
    def listen_to_link(self, on_link: Callable[[str], None]) -> None: ...
    def tell_link(self, order: str) -> None: ...
    def catch_back(self, catch: bool) -> None: ...
    def keep_awake(self, awake: bool) -> None: ...
    def set_look(self, background: str, language: str) -> None: ...
    def install(self) -> None: ...
    def restart(self) -> None: ...
    def restart_after_saving(self, name: str, text: str) -> None: ...

    async def save_file(self, name: str, text: str) -> bool:
        return False

    async def save_bytes(self, name: str, content: bytes) -> bool:
        return False

    async def save_pages(self, name: str, html: str) -> bool:
        return False

    async def print_pages(self, html: str) -> None: ...
    async def load_spreadsheet_libraries(self) -> None: ...

    async def copy(self, text: str) -> bool:
        return False

    async def show_text(self, text: str) -> bool:
        return False

    async def share(self, text: str) -> bool:
        return False

    async def paste(self) -> str | None:
        return None

    async def take_long_paste(self, limit: int) -> str | None:
        return None

    async def read_picked(self) -> bytes:
        return b""

    async def scan(self, hint: str, cancel: str) -> str | None:
        return None


class Rehearsal(UnpluggedPage):
    def __init__(self, device: Device, size: Size) -> None:
        super().__init__(*size)
        self.display = Display(self.page, device)
        self.app = self.display.session
