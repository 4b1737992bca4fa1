"""Lists that grow at one end, kept as a record for each element: logs, and the past of bodies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from app.model.history import Entry
from app.model.library import solo_id
from app.storage.records import Records
from app.storage.schema import CHARACTERS, LOG_SIZES, LOGS, PAST_SIZES, PASTS, RecordKind
from core.past import Episode
from core.play.lineup import COPY_PREFIX


@dataclass(frozen=True, slots=True)
class Series[T]:
    _records: Records
    _elements: RecordKind[T]
    _sizes: RecordKind[int]
    _owner: str

    def key(self, number: int) -> str:
        return f"{self._elements.prefix}{self._owner}/{number}"

    def size(self) -> int:
        """The saved size is trusted only if the elements do end there."""

        def exists(number: int) -> bool:
            return self._records.text(self.key(number)) is not None

        known = self._records.get(self._sizes, self._owner) or 0
        if not exists(known) and (known == 0 or exists(known - 1)):
            return known
        ids = self._records.ids(self._elements, f"{self._owner}/")
        numbers = (
            int(each.rpartition("/")[2]) for each in ids if self._elements.ids.fullmatch(each)
        )
        return max(numbers, default=-1) + 1

    def get(self, number: int) -> T | None:
        return self._records.get(self._elements, f"{self._owner}/{number}")

    def at(self, numbers: Iterable[int]) -> Iterator[tuple[int, T]]:
        return ((number, element) for number in numbers if (element := self.get(number)))

    def newest_first(self) -> Iterator[tuple[int, T]]:
        return self.at(range(self.size())[::-1])

    def put(self, number: int, element: T | None) -> None:
        self._records.put(self._elements, f"{self._owner}/{number}", element)

    def append(self, element: T) -> int:
        number = self.size()
        self.put(number, element)
        self._records.put(self._sizes, self._owner, number + 1)
        return number

    def cut(self, size: int) -> None:
        for number in range(size, self.size()):
            self.put(number, None)
        self._records.put(self._sizes, self._owner, size or None)


def log(records: Records, fight_id: str) -> Series[Entry]:
    """It only grows: an undone entry stays in it, marked as such."""
    return Series(records, LOGS, LOG_SIZES, fight_id)


def past(records: Records, fight_id: str, member: str) -> Series[Episode]:
    """A saved character has one past, whatever fights it is in."""
    saved = not member.startswith(COPY_PREFIX) and records.get(CHARACTERS, member) is not None
    return Series(records, PASTS, PAST_SIZES, f"{solo_id(member) if saved else fight_id}/{member}")
