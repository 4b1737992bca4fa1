"""Well-formed JSON with one thing wrong."""

import json

ODDITIES = (None, True, -1, 0, 7, 10**12, 1.5, "", "x", "#1", "attack", "card", "base", [], {}, [0])


def _places(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from _places(node[key])


def mutated(text, rng):
    holder = [json.loads(text)]
    node, key = rng.choice(list(_places(holder)))
    if node is not holder and rng.random() < 0.3:
        del node[key]
    else:
        alike = [odd for odd in ODDITIES if type(odd) is type(node[key])]
        node[key] = rng.choice(rng.choice([alike or ODDITIES, alike or ODDITIES, ODDITIES]))
    return json.dumps(holder[0])
