"""Everything that is saved, for reading only. This is all that a screen gets of the storage."""

from collections.abc import Iterable, Iterator

from app.model.exchange import Incoming, Lineage, Shareable
from app.model.history import Entry, Step
from app.model.library import Damaged, Item, ItemKind, Party, SheetRef
from app.model.link import Table, Ticket
from app.model.navigation import Navigation
from app.model.preferences import Preferences
from app.model.scenario import Scenario
from app.storage import codec, fights, history, items, schema, series
from app.storage.memory import MemoryStorage
from app.storage.records import Records
from app.storage.schema import CHARACTERS, FIGHTS, PARTIES, TEMPLATES
from core.events import Wounded
from core.fight import Fight, HouseRules
from core.happenings import Physique
from core.sheet import Character
from core.veil import Veil

_BOOK_RULES = HouseRules()
_DEFAULTS = Preferences()
_NOWHERE = Navigation()


class Saved:
    def __init__(self, records: Records) -> None:
        self._records = records

    @classmethod
    def of(cls, texts: dict[str, str]) -> Saved:
        """Records from elsewhere, such as a backup's."""
        return cls(Records(MemoryStorage(texts)))

    @property
    def revision(self) -> int:
        """Rises with each change that is saved."""
        return self._records.commits

    # This device

    @property
    def preferences(self) -> Preferences:
        return self._records.get(schema.PREFERENCES) or _DEFAULTS

    @property
    def navigation(self) -> Navigation:
        return self._records.get(schema.NAVIGATION) or _NOWHERE

    @property
    def incoming(self) -> Incoming | None:
        return self._records.get(schema.INCOMING)

    @property
    def table(self) -> Table | None:
        return self._records.get(schema.TABLE)

    @property
    def ticket(self) -> Ticket | None:
        return self._records.get(schema.TICKET)

    @property
    def found_damage(self) -> bool:
        return self._records.found_damage

    def damaged(self) -> list[Damaged]:
        return self._records.all(schema.DAMAGED)

    @property
    def can_undo(self) -> bool:
        return history.can_undo(self._records)

    @property
    def can_redo(self) -> bool:
        return history.can_redo(self._records)

    def next_step(self, *, redo: bool = False) -> Step | None:
        """What an undo would take back, or a redo do again."""
        return (history.to_redo if redo else history.to_undo)(self._records)

    # The library

    @property
    def rules(self) -> HouseRules:
        return self._records.get(schema.RULES) or _BOOK_RULES

    def character(self, character_id: str) -> Character | None:
        return self._records.get(CHARACTERS, character_id)

    def characters(self) -> list[Character]:
        return sorted(self._records.all(CHARACTERS), key=lambda sheet: sheet.name.casefold())

    def templates(self) -> list[Character]:
        return sorted(self._records.all(TEMPLATES), key=lambda sheet: sheet.name.casefold())

    def party(self, party_id: str) -> Party | None:
        return self._records.get(PARTIES, party_id)

    def parties(self) -> list[Party]:
        return sorted(self._records.all(PARTIES), key=lambda party: party.name.casefold())

    def scenario(self, scenario_id: str) -> Scenario | None:
        return self._records.get(schema.SCENARIOS, scenario_id)

    def scenarios(self) -> list[Scenario]:
        return sorted(self._records.all(schema.SCENARIOS), key=lambda each: each.name.casefold())

    def members(self, party: Party) -> list[Character]:
        return list(filter(None, map(self.character, party.members)))

    def sheet(self, ref: SheetRef) -> Character | None:
        if ref.holder.kind is ItemKind.FIGHT:
            combatant = self.fight(ref.holder.id).find(ref.member)
            return combatant.sheet if combatant else None
        kind = TEMPLATES if ref.holder.kind is ItemKind.TEMPLATE else CHARACTERS
        return self._records.get(kind, ref.holder.id)

    def sheet_ref(self, fight_id: str, member: str) -> SheetRef:
        """Where a combatant's sheet is kept."""
        if self.character(member):
            return SheetRef.character(member)
        return SheetRef(Item(ItemKind.FIGHT, fight_id), member)

    # Fights

    def fight(self, fight_id: str) -> Fight:
        return fights.load(self._records, fight_id)

    def fight_head(self, fight_id: str) -> Fight:
        """The fight without its combatants, which is quicker to read."""
        return self._records.get(FIGHTS, fight_id) or Fight(fight_id)

    def veil(self, fight_id: str) -> Veil:
        return self._records.get(schema.VEILS, fight_id) or Veil()

    def table_fights(self) -> list[str]:
        return fights.table_ids(self._records)

    def lineup(self, fight_id: str) -> tuple[str, ...]:
        return fights.lineup(self._records, fight_id)

    def fights_holding(self, member: str) -> list[str]:
        return fights.holding(self._records, member)

    def left_in_a_fight(self, character_id: str) -> tuple[str, Character] | None:
        """The fight with the latest copy of a character who is no longer saved, and that copy."""
        holding = self.fights_holding(character_id)
        latest = max(holding, key=lambda each: self.last_wound(each, character_id), default=None)
        who = self.fight(latest).remembered(character_id) if latest else None
        return (latest, who.sheet) if latest and who else None

    def log_size(self, fight_id: str) -> int:
        return series.log(self._records, fight_id).size()

    def entry(self, fight_id: str, number: int) -> Entry | None:
        return series.log(self._records, fight_id).get(number)

    def entries(self, fight_id: str, numbers: Iterable[int]) -> Iterator[tuple[int, Entry]]:
        return series.log(self._records, fight_id).at(numbers)

    def wounds(self, fight_id: str) -> Iterator[tuple[int, Wounded]]:
        """Those not undone, newest first, each with the number of its entry."""
        for number, entry in series.log(self._records, fight_id).newest_first():
            if not entry.undone:
                yield from ((number, e) for e in reversed(entry.events) if isinstance(e, Wounded))

    def entry_of_wound(self, fight_id: str, serial: int) -> int | None:
        return next((n for n, wound in self.wounds(fight_id) if wound.serial == serial), None)

    def last_wound(self, fight_id: str, member: str) -> int:
        """When a body was last wounded, healed or ruled on."""
        episodes = series.past(self._records, fight_id, member).newest_first()
        return next((e.at for _n, e in episodes if not isinstance(e.happening, Physique)), 0)

    # Whole things

    def shareable(self, item: Item) -> Shareable | None:
        if item.kind is ItemKind.RULES:
            return self.rules
        if item.kind is ItemKind.PARTY:
            return self.party(item.id)
        return (
            self.sheet(SheetRef(item))
            if item.kind in (ItemKind.CHARACTER, ItemKind.TEMPLATE)
            else None
        )

    def exists(self, item: Item) -> bool:
        return items.exists(self._records, item)

    def lineage(self, item: Item) -> Lineage | None:
        return self._records.get(schema.LINEAGES, schema.key_of(item))

    def changed_at(self, item: Item) -> int | None:
        """In seconds since 1970, if known."""
        return self._records.get(schema.CHANGED, schema.key_of(item))

    def texts(self, item: Item) -> dict[str, str]:
        return items.texts(self._records, item)

    def all_texts(self, kinds: schema.Kinds) -> dict[str, str]:
        """Reading sets a damaged record aside, so the kind that holds those should come last."""
        found = {}
        for kind in kinds:
            for record_id in self._records.ids(kind):
                if kind.cached or not kind.ids.fullmatch(record_id):
                    self._records.get(kind, record_id)
                if (text := self._records.text(kind.prefix + record_id)) is not None:
                    found[kind.prefix + record_id] = codec.writable(text)
        return found
