from pwa.catalogs import compile_catalogs


def pytest_sessionstart():
    """The app reads compiled catalogs, which a fresh checkout lacks."""
    compile_catalogs()
