"""From format 1, the first release's.

What a fight held for the next action moves to whoever is about to act, an owed fainting test to
the body that owes it, and the rolls that undo gave back to their fight.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from app.storage import codec
from app.storage.migrations.driver import MALFORMED, Json, Migration, State

_DISARMING = ("dropped", "stuck", "jammed", "broken")
_UNDATED = -1_000_000
"""Stands for the time of a wound whose test is owed, which format 1 did not keep."""
_WAIVER = ({"source": "actions", "value": 0},)
_RENAMED_SCREENS = {"damage_row": "DamageTable", "turn": "Actions", "test": "FreeTest"}
_SUBJECTS = {
    **dict.fromkeys(("combatant", "turn", "modifier", "locate", "test", "destino_pad"), "who"),
    "party": "party",
    "rule": "chapter",
}
_PICKS = {"heal": "healing", "action": "chosen", "type": "damage_type", "class": "damage_class"}
_NUMBERS = ("page", "count", "risoluzione", "target", "forza", "chosen", "damage_class")
_FORGETFUL_SCREENS = ("conflict", "received", "restore")

_read = lru_cache(maxsize=512)(codec.parse)
"""For records that are only consulted."""


def _renamed(key: str) -> str:
    return key.replace("lineage/", "lineage/character/", 1) if key.startswith("lineage/") else key


def _convert(key: str, state: State) -> dict[str, Json] | None:
    kind, _slash, rest = key.partition("/")
    if kind not in ("view", "cursor", "fight", "combatant", "character", "lineage"):
        return None
    value = codec.parse(state[key])
    match kind:
        case "view":
            value = _navigation(value, state)
        case "cursor" if rolls := value.pop("returned", None):
            return {key: value, f"returned/{_fight_undone_last(value, state)}": rolls}
        case "fight":
            value = _fight(value)
        case "combatant":
            fight_id, member = rest.split("/")
            value = _combatant(value, fight_id, member, state)
        case "character":
            value = _owing(value, state)
        case "lineage":
            sheet = state.get(f"character/{rest}", "")
            unchanged = zlib.crc32(sheet.encode()) == value.get("fingerprint", 0) and sheet
            base = {"base": {**_read(sheet), "is": "Character"}} if unchanged else {}
            value = {"versions": {"common": value["versions"]}, **base}
    return {_renamed(key): value}


def _entangled(state: State) -> Iterator[str]:
    for fight_id, head in _heads(state):
        with suppress(*MALFORMED):
            if _intent(head):
                yield from (f"combatant/{fight_id}/{who}" for who in _next_to_act(fight_id, state))
            for _number, who in _fainting(head):
                holders = (f"combatant/{fight_id}/{who}", f"character/{who}")
                yield from (key for key in holders if key in state)


# Fights


def _heads(state: State) -> Iterator[tuple[str, Json]]:
    for key in [key for key in state if key.startswith("fight/")]:
        with suppress(*MALFORMED):
            yield key.removeprefix("fight/"), _read(state[key])


def _fainting(head: Json) -> list[tuple[int, str]]:
    pending = enumerate(head.get("pending", []))
    return [(_UNDATED - n, item["who"]) for n, item in pending if item.get("purpose") == "faint"]


def _front(head: Json) -> Json:
    return next(iter(head.get("pending", [])), {})


def _intent(head: Json) -> Json:
    front = _front(head)
    names = ["aim"] if front.get("purpose") == "free" else ["aim", "difficulty"]
    intent = {name: head[name] for name in names if name in head}
    return intent | {"waived": _WAIVER} if head.get("waived") and not front else intent


def _fight(head: Json) -> Json:
    front, shown = _front(head), head.pop("shown", [])
    for_the_action = _intent(head)
    for name in ("aim", "difficulty", "waived"):
        if name in head and name not in for_the_action:
            front[name] = _WAIVER if name == "waived" else head[name]
        head.pop(name, None)
    for at, _who in _fainting(head):
        head["pending"][_UNDATED - at]["wound"] = at
    if shown:
        head["last_results"] = front["shown"] = shown
    return head


def _sheet(combatant: Json, state: State) -> Json:
    saved = state.get(f"character/{combatant['sheet']['id']}")
    with suppress(*MALFORMED):
        return {**_read(saved or "")}
    return combatant["sheet"]


def _next_to_act(fight_id: str, state: State) -> list[str]:
    """Nobody, or the one whose action it was by the first release's order of play."""
    head = _read(state[f"fight/{fight_id}"])
    now, waiting = head.get("round", 1), []
    for member in _read(state.get(f"lineup/{fight_id}", "[]")):
        who = _read(state.get(f"combatant/{fight_id}/{member}", "null"))
        if who is None:
            continue
        sheet, done = _sheet(who, state), who.get("done", 0)
        lost = (e for e in who.get("effects", []) if e["kind"] == "round_lost")
        out = "state" in sheet.get("health", {}) or any(
            e["first"] <= now <= e["last"] for e in lost
        )
        scores = [sheet.get(name, 5) for name in ("riflessi", "volonta", "karma")]
        base = sheet.get("typed_risoluzione", sum(scores))
        rank = (member == head.get("acting"), base - 2 * done, who.get("precedence", 0), base)
        if done < who.get("actions", 1) and not out:
            waiting.append(((*rank, scores[0]), member))
    return [max(waiting, key=lambda each: each[0])[1]] if waiting else []


def _owing(sheet: Json, state: State, fight_id: str | None = None) -> Json:
    """A saved character owes the tests of all its fights, and a copy those of its own."""
    for each, head in _heads(state):
        with suppress(*MALFORMED):
            owed = [at for at, who in _fainting(head) if who == sheet["id"]]
            if owed and fight_id in (None, each):
                sheet["health"] = {**sheet.get("health", {}), "owed": owed}
    return sheet


def _combatant(who: Json, fight_id: str, member: str, state: State) -> Json:
    weapons = _sheet(who, state).get("weapons")
    if (index := who.pop("wielding", 0)) and weapons:
        who["wielding"] = weapons[index % len(weapons)]["name"]
    for effect in who.pop("effects", []):
        weapon = {"weapon": effect.get("label", "")} if effect["kind"] in _DISARMING else {}
        who.setdefault("passing", []).append(effect | weapon)
    who["sheet"] = _owing(who["sheet"], state, fight_id)
    with suppress(*MALFORMED):
        intent = _intent(_read(state[f"fight/{fight_id}"]))
        if intent and member in _next_to_act(fight_id, state):
            # The waiver did nothing to an attack, and now would.
            stuck = any(effect["kind"] == "stuck" for effect in who.get("passing", []))
            who["intent"] = {k: v for k, v in intent.items() if stuck or k != "waived"}
    return who


# Undo


def _fight_at(home: Json) -> str:
    solo = home.get("role") == "player"
    return f"solo-{home['character']}" if solo else str(home.get("fight", "none"))


def _fight_undone_last(cursor: Json, state: State) -> str:
    with suppress(*MALFORMED):
        return _fight_at(_read(state[f"step/{cursor.get('next', 0)}"])["after"])
    with suppress(*MALFORMED):
        return _fight_at(_read(state["view"])["spot"])
    return _fight_at({})


def _step(step: Json) -> Json:
    step["origin"] = {name: step.pop(name) for name in ("before", "after")}
    if step["change"] == "play":
        step["fight"] = step.pop("subject")
        logged = (key.rpartition("/")[2] for key in step["records"] if key.startswith("log/"))
        if numbers := list(map(int, logged)):
            step["entry"] = max(numbers)
    return step


# Screens


def _navigation(view: Json, state: State) -> Json:
    home, overlays = view.get("spot", {}), []
    for place in view.get("places", []):
        with suppress(*MALFORMED):
            if place["screen"] not in _FORGETFUL_SCREENS:
                overlays.append(_route(place, _fight_at(home), state))
    main = _route({**view.get("main", {}), "screen": "main"}, "", state)
    return {"home": home, "main": main, "overlays": overlays}


def _route(place: Json, fight_id: str, state: State) -> Json:
    screen, subject = place["screen"], place.get("subject", "")
    route = {"is": _RENAMED_SCREENS.get(screen) or screen.title().replace("_", "")}
    for name, value in place.get("picks", []):
        field = "label" if (screen, name) == ("modifier", "name") else _PICKS.get(name, name)
        if value:
            flag = field in ("healing", "hints")
            route[field] = True if flag else int(value) if field in _NUMBERS else value
    return route | (_subject(screen, subject, fight_id, state) if subject else {})


def _subject(screen: str, subject: str, fight_id: str, state: State) -> Json:
    first, slash, second = subject.partition("/")
    match screen:
        case "editor" | "armoury" if first == "combatant":
            return {"sheet": {"holder": {"kind": "fight", "id": fight_id}, "member": second}}
        case "editor" | "armoury":
            return {"sheet": {"holder": {"kind": first, "id": second}}}
        case "weapon":
            index, _space, owner = subject.partition(" ")
            record = _read(state[owner.replace("combatant/", f"combatant/{fight_id}/")])
            name = record.get("sheet", record)["weapons"][int(index)]["name"]
            return _subject("editor", owner, fight_id, state) | {"weapon": name}
        case "share":
            return {"item": {"kind": first, "id": second}}
        case "card" if slash:
            return {"minor": {"rank": int(first), "suit": int(second) if second else None}}
        case "damage_row":
            return {"row": int(subject)}
        case "card":
            return {"major": int(subject)}
        case "result":
            return {"entry": int(subject)}
    return {_SUBJECTS[screen]: subject}


def _parcel(content: str) -> str:
    parcel = codec.parse(content)
    things = [
        {
            "thing": {**carried["sheet"], "is": "Character"},
            "versions": {"common": carried["versions"]},
        }
        for carried in parcel.pop("characters", [])
    ]
    for name, kind in (("party", "Party"), ("rules", "HouseRules")):
        if name in parcel:
            things.append({"thing": {**parcel.pop(name), "is": kind}})
    return codec.encode(parcel | {"things": things})


MIGRATION = Migration(_convert, _renamed, _entangled, _step, _parcel)
