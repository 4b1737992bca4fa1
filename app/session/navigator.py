"""Moving between screens. Where the user is, is saved like anything else."""

from dataclasses import replace
from typing import Any

from app.game.game import Game
from app.model.navigation import Home, Navigation
from app.model.routes import Main, Route, Tab


class Navigator:
    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def now(self) -> Navigation:
        return self._game.saved.navigation

    @property
    def home(self) -> Home:
        return self.now.home

    def go(self, home: Home) -> None:
        """To a main screen, with nothing over it."""
        self._game.navigate(Navigation(home))

    def go_beneath(self, home: Home) -> None:
        """The same, leaving open whatever is open."""
        self._game.navigate(replace(self.now, home=home))

    def show(self, *overlays: Route) -> None:
        self._game.navigate(replace(self.now, overlays=overlays))

    def show_tab(self, tab: Tab) -> None:
        self._game.navigate(replace(self.now, main=Main(tab=tab)))

    def open(self, route: Route) -> None:
        self.show(*self.now.overlays, route)

    def swap(self, route: Route) -> None:
        self.show(*self.now.overlays[:-1], route)

    def close(self) -> None:
        self.show(*self.now.overlays[:-1])

    def choose(self, **choices: Any) -> None:
        if self.now.overlays:
            self.swap(replace(self.now.top, **choices))
        else:
            self._game.navigate(replace(self.now, main=replace(self.now.main, **choices)))
