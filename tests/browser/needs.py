"""What to do about a test that this computer cannot run."""

import os

import pytest


def cannot_run(reason):
    """Skip the test and say why, unless SINE_REQUIE_NO_SKIPS makes that a failure."""
    __tracebackhide__ = True
    if os.environ.get("SINE_REQUIE_NO_SKIPS"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
