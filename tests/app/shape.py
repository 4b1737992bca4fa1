"""Every name and default on which the meaning of saved data depends."""

from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from typing import get_args

from app.storage import codec, schema
from app.transfer.codes import Parcel


def _reachable(kind, found):
    if kind not in found:
        found.add(kind)
        for inner in [f.type for f in fields(kind)] if is_dataclass(kind) else get_args(kind):
            _reachable(inner, found)


def _field(field):
    return field.name if field.default is MISSING else f"{field.name}={codec.dumps(field.default)}"


def shape():
    found = set()
    tagged = {
        (base, kind.__name__): kind for base in codec._TAGGED for kind in codec._descendants(base)
    }.values()
    for kind in (Parcel, *(kind.type for kind in schema.ALL), *tagged):
        _reachable(kind, found)
    lines = []
    for kind in found:
        if is_dataclass(kind):
            lines.append(f"{kind.__name__}: {' '.join(map(_field, fields(kind)))}")
        elif isinstance(kind, type) and issubclass(kind, Enum):
            lines.append(f"{kind.__name__}: {' '.join(str(member.value) for member in kind)}")
    return sorted(lines)
