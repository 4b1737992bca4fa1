import pytest

from app import i18n


@pytest.fixture(autouse=True)
def italian():
    """The language is global, and an earlier test may have changed it."""
    i18n.use(i18n.SOURCE)
