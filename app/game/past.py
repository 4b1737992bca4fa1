"""The past of bodies, as `core` asks for it, kept in records."""

from collections.abc import Iterator
from itertools import takewhile

from app.storage import series
from app.storage.records import Records
from app.storage.saved import Saved
from app.storage.schema import CLOCK
from core.events import Wounded
from core.past import Episode


class SavedPast:
    """As seen from one fight. A saved character's past is the same from any, or from none."""

    def __init__(self, records: Records, fight_id: str = "") -> None:
        self._records = records
        self._fight_id = fight_id

    def tick(self) -> int:
        now = (self._records.get(CLOCK) or 0) + 1
        self._records.put(CLOCK, "", now)
        return now

    def wounds(self) -> Iterator[Wounded]:
        return (wound for _number, wound in Saved(self._records).wounds(self._fight_id))

    def add(self, body: str, episode: Episode) -> None:
        series.past(self._records, self._fight_id, body).append(episode)

    def since(self, body: str, at: int) -> list[Episode]:
        return [episode for _number, episode in self._since(body, at)]

    def forget(self, body: str, at: int) -> None:
        for number, _episode in self._since(body, at)[:1]:
            series.past(self._records, self._fight_id, body).cut(number)

    def _since(self, body: str, at: int) -> list[tuple[int, Episode]]:
        episodes = series.past(self._records, self._fight_id, body).newest_first()
        return list(takewhile(lambda each: each[1].at >= at, episodes))[::-1]
