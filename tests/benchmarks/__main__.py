"""Measures the built site against a stock Flet app, alternating between them in one run."""

import argparse
import os
import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from pwa.pack import build_site
from tests.benchmarks import measures
from tests.benchmarks.baseline import build_baseline
from tests.browser.host import Host


def figure(value, unit):
    return "" if value is None else f"{value:,.{0 if value >= 100 else 1}f} {unit}"


def main():
    parser = argparse.ArgumentParser(prog="run.py bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=measures.ALL, default=measures.ALL)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10_000))
    parser.add_argument("--canvaskit", action="store_true", help="time Safari's renderer")
    options = parser.parse_args()
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        site = os.environ.get("SINE_REQUIE_SITE") or build_site(folder / "ours")
        ours, stock = Host(site).start(), Host(build_baseline(folder / "stock")).start()
        bench = measures.Bench(
            playwright, folder, ours, stock, options.runs, options.seed, options.canvaskit
        )
        print(f"Seed {options.seed}, {options.runs} runs\n")
        print("| Measure | Ours | Against | Ratio |\n|---|---|---|---|")
        for name in options.only:
            for what, value, against, unit in measures.ALL[name](bench):
                ratio = f"{value / against:.2f}" if against else ""
                cells = (what, figure(value, unit), figure(against, unit), ratio)
                print(f"| {' | '.join(cells)} |", flush=True)


main()
