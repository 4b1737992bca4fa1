"""Each measure yields rows of (what, our figure, the figure it is compared with, unit)."""

import time
from collections import defaultdict
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import mkdtemp

from app.model import routes
from app.model.navigation import Role
from app.storage.memory import MemoryStorage
from tests.benchmarks import link, scenes
from tests.benchmarks.device import PAUSE_MS, Timed, processor_share
from tests.browser.driver import PHONE, TABLET
from tests.browser.imposed import on_a_hotspot
from tests.browser.steps import saved as saved_game

SIZES = {"small": scenes.SMALL, "large": scenes.LARGE}
_FIGHT_TAPS = 130
FEATURES = {
    "First tap after launch": ["^Pesca"],
    "Undo": ["^Annulla"],
    "New round": ["^Inizia un nuovo round"],
    "Odds": ["Probabilità", "^Chiudi"],
    "Card picker": ["^Ha colpito", "^Annulla"],
    "A combatant's wounds": [r"^Bruno 0\s"],
    "QR code": ["^Invia", "^Indietro"],
    "The sheet's editor": ["^Scheda", "^Indietro", "^Chiudi"],
    "Scene": ["^Scena", "^Chiudi"],
    "Destino": ["^Destino", "^Chiudi"],
    "Add combatants": ["^Aggiungi", "^Chiudi"],
    "Fights": ["^Scontri"],
    "New scenario": ["^Nuovo scenario"],
    "Scenario reset": ["^Nuovo tavolo"],
    "Log": ["^Registro"],
    "Log as text": ["^Copia o salva", "^Indietro", "^Chiudi"],
    "Menu": ["^Menu"],
    "Characters": ["^Personaggi", "^Indietro"],
    "Rules": ["^Regole"],
    "Damage table": ["^Danno", "^Indietro", "^Indietro", "^Backup"],
}
"""In playing order. The first tap of each is timed, and the others lead to the next feature."""


@dataclass(frozen=True, eq=False)
class Bench:
    playwright: object
    folder: Path
    ours: object
    stock: object
    """The two hosts."""
    runs: int
    seed: int
    canvaskit: bool = False
    """Our site gets the renderer of Safari and Firefox. The baseline always has it."""

    def device(self, host, viewport=TABLET):
        canvaskit = self.canvaskit and host is self.ours
        return Timed(self.playwright, host.url, mkdtemp(dir=self.folder), viewport, canvaskit)

    @cache  # noqa: B019
    def records(self, role, size):
        return scenes.records(role, SIZES[size], self.seed)

    @cache  # noqa: B019
    def baseline(self, viewport=TABLET):
        """It saves nothing, so one device serves every measure."""
        with closing(self.device(self.stock, viewport)) as device:
            _play_a_fight(device)
        return device

    @cache  # noqa: B019
    def _broken_in(self, role, size):
        with closing(self.device(self.ours, PHONE if role is Role.PLAYER else TABLET)) as device:
            device.seed(self.records(role, size)).launch().wait_until_cached()
            _play_a_fight(device)
        return device

    def installed(self, role=Role.CARTOMANTE, size="small"):
        with closing(self._broken_in(role, size)) as device:
            _start_over(device, self.records(role, size))
        return device


def _play_a_fight(device):
    """Chromium keeps compiled code only after a few launches, and after one long enough."""
    for _ in range(3):
        device.time_launch("Pesca")
    device.start_plain()
    for count in range(_FIGHT_TAPS):
        device.page.wait_for_timeout(PAUSE_MS)
        if count % 5 == 4:
            device.page.keyboard.press("Escape")
            device.page.keyboard.press("n")  # Past whatever the draw button cannot answer.
        else:
            device.click(device.point)
    device.page.wait_for_timeout(4000)


def relaunch(bench):
    devices = {
        "baseline": bench.baseline(),
        "baseline phone": bench.baseline(PHONE),
        "player": bench.installed(Role.PLAYER),
        "table": bench.installed(),
        "large": bench.installed(size="large"),
    }
    times = {name: [] for name in devices}
    for _ in range(bench.runs):
        for name, device in devices.items():
            times[name].append(device.time_launch("Pesca"))
            device.close()
    time_of = {name: median(each) for name, each in times.items()}
    yield "Relaunch, Giocatore", time_of["player"], time_of["baseline phone"], "ms"
    yield "Relaunch, Cartomante", time_of["table"], time_of["baseline"], "ms"
    yield "Relaunch, large against small", time_of["large"], time_of["table"], "ms"


def first_visit(bench):
    times = {bench.ours: [], bench.stock: []}
    for _ in range(bench.runs):
        for host, name in ((bench.stock, "Pesca"), (bench.ours, "Giocatore")):
            with closing(bench.device(host, PHONE)) as device:
                times[host].append(device.time_launch(name))
    yield "First visit", median(times[bench.ours]), median(times[bench.stock]), "ms"


def download(bench):
    bench.ours.sent.clear()
    with closing(bench.device(bench.ours)) as device:
        device.launch().wait_until_cached()
    site = Path(bench.ours.folder)
    for suffix, name in ((".gz", "gzip"), (".br", "Brotli")):
        packed = ((site / (path + suffix), site / path) for path in bench.ours.sent)
        size = sum((small if small.exists() else whole).stat().st_size for small, whole in packed)
        yield f"Downloaded until ready offline, {name}", size / 1e6, None, "MB"


def _draws(bench, devices):
    """The times of each device's draws, taken in turn."""
    times = {name: [] for name in devices}
    with ExitStack() as stack:
        for device in devices.values():
            stack.enter_context(closing(device)).start_plain()
        for _ in range(bench.runs * 12):
            for name, device in devices.items():
                times[name].append(device.time_tap())
                if name == "phone" and not device.skip_to_a_draw():
                    _start_over(device, bench.records(Role.PLAYER, "small"))
                    device.start_plain()
                elif name in SIZES:
                    device.skip_companion()
    return times


def _against_baseline(what, ours, stock):
    for part, label in (("shown", "result"), ("reply", "Python's reply")):
        both = [[tap[part] for tap in taps] for taps in (ours, stock)]
        yield f"{what} to {label}, median", *map(median, both), "ms"
        yield f"{what} to {label}, 95th percentile", *(quantiles(t, n=20)[-1] for t in both), "ms"


def phone(bench):
    times = _draws(
        bench, {"baseline": bench.baseline(PHONE), "phone": bench.installed(Role.PLAYER)}
    )
    yield from _against_baseline("Phone's draw", times["phone"], times["baseline"])


def table(bench):
    ours = {size: bench.installed(size=size) for size in SIZES}
    times = _draws(bench, {"baseline": bench.baseline(), **ours})
    yield from _against_baseline("Table's draw", times["small"], times["baseline"])
    large, small = (median(tap["shown"] for tap in times[size]) for size in ("large", "small"))
    yield "Table's draw, large against small", large, small, "ms"


def guest(bench):
    """A phone that `--lan` serves over plain HTTP."""
    hotspot = on_a_hotspot(bench.ours)
    profile = mkdtemp(dir=bench.folder)
    device = Timed(bench.playwright, profile=profile, viewport=PHONE, **hotspot)
    with closing(device):
        first = device.seed(bench.records(Role.PLAYER, "small")).time_launch("Pesca")
        device.wait_until_cached()
        later = median(device.time_launch("Pesca") for _ in range(bench.runs))
    yield "A guest's relaunch against its first visit", later, first, "ms"


def idle(bench):
    with closing(bench.installed(Role.PLAYER)) as device:
        device.start_plain()
        device.time_tap()
        yield "Processor at rest, unlinked", processor_share(device), None, "%"


def live_table(bench):
    yield from link.measure(Path(bench.ours.folder), bench.runs)


def undo(bench):
    """Like every button but the main one, it has a press mark."""
    with closing(bench.baseline()) as stock, closing(bench.installed()) as ours:
        stock.start_plain()
        (ours.point,) = ours.locate("Annulla")
        ours.start_plain()
        pairs = [
            [each.time_tap()["shown"] for each in (ours, stock)] for _ in range(bench.runs * 3)
        ]
    yield "Undo, median", *map(median, zip(*pairs, strict=True)), "ms"


def _start_over(device, records):
    device.seed(dict.fromkeys(device.seed({}).records()) | records)


def _find_features(device, records):
    """The points to tap for each feature, found through the accessibility tree."""
    _start_over(device, records)
    device.time_launch("Pesca")
    return {feature: [*map(device.find_and_tap, names)] for feature, names in FEATURES.items()}


def _transfers(device):
    """From the Backup screen."""
    with device.page.expect_download() as saved:
        yield "Saving a backup", device.time_named("^Salva un backup", draws=False)
    with device.page.expect_file_chooser() as chooser:
        device.tap("Ripristina da un file")
    start = time.perf_counter()
    chooser.value.set_files(saved.value.path())
    device.wait_for("Che cosa cambia")
    yield "A backup's preview", (time.perf_counter() - start) * 1000


def _first_uses(device, records, points):
    """Each feature's time after one launch from `records`."""
    _start_over(device, records)
    device.start_plain()
    for feature, way in points.items():
        spent, *_ = [device.time_tap(partial(device.click, point)) for point in way]
        yield feature, spent["shown"]
    assert isinstance(saved_game(device).read.navigation.top, routes.Backup), "A tap went astray."


def features(bench):
    with closing(bench.baseline()) as stock:
        stock.start_plain()
        tap = median(stock.time_tap()["shown"] for _ in range(bench.runs * 12))
    for size in SIZES:
        records, times = bench.records(Role.CARTOMANTE, size), defaultdict(list)
        with closing(bench.installed(size=size)) as device:
            points = _find_features(device, records)
            for what, spent in _transfers(device):
                yield f"{what}, {size}", spent, None, "ms"
            for _ in range(bench.runs):
                for feature, spent in _first_uses(device, records, points):
                    times[feature].append(spent)
        for feature, spent in times.items():
            yield f"{feature}, {size}, against the baseline's tap", median(spent), tap, "ms"


def memory(bench):
    held = {}
    with closing(bench.installed()) as device:
        back, forth = device.locate("Annulla", "Ripeti")
        device.start_plain()
        for count in range(5, 2001, 5):
            for point in (device.point, back, forth, back, forth):
                device.page.mouse.click(*point)
                device.page.wait_for_timeout(90)
            device.skip_companion()
            if count in (100, 2000):
                held[count] = device.memory()
    yield "Memory, 2,000 taps against 100", held[2000], held[100], "MB"


class _Counting(MemoryStorage):
    written = 0

    def write(self, changes):
        self.written += sum(len(key) + len((text or "").encode()) for key, text in changes.items())
        super().write(changes)


def core(bench):
    """The rules and the saving of a tap, in this Python, with no screen."""
    seconds, written = {}, {}
    for name, size in SIZES.items():
        storage = _Counting()
        game = scenes.play(Role.CARTOMANTE, **size, seed=bench.seed, storage=storage)
        seconds[name], written[name] = [], []
        for _ in range(300):
            storage.written, start = 0, time.perf_counter()
            scenes.step(game)
            seconds[name].append((time.perf_counter() - start) * 1000)
            written[name].append(storage.written)
    yield "Rules and saving, large against small", *map(median, reversed(seconds.values())), "ms"
    yield "Written by a tap, large against small", *map(median, reversed(written.values())), "B"


_MEASURES = (
    *(relaunch, first_visit, guest, download),
    *(phone, table, undo, features, live_table),
    *(idle, memory, core),
)
ALL = {measure.__name__: measure for measure in _MEASURES}
