"""A storage that keeps nothing after the app closes."""

from collections.abc import Mapping


class MemoryStorage:
    def __init__(self, records: Mapping[str, str] | None = None) -> None:
        self.records = dict(records or {})

    def get(self, key: str) -> str | None:
        return self.records.get(key)

    def keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self.records if key.startswith(prefix))

    def write(self, changes: Mapping[str, str | None]) -> None:
        for key, text in changes.items():
            if text is None:
                self.records.pop(key, None)
            else:
                self.records[key] = text

    def start_saving(self) -> None:
        """There is no disk."""
