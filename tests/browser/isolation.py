"""Runs a test in a network namespace of its own, where WebRTC can reach nobody else."""

import os
import shlex
import subprocess
import sys
from functools import wraps

from tests.browser.needs import cannot_run

INSIDE = "SINE_REQUIE_ISOLATED"
UNSHARE = ["unshare", "--user", "--map-root-user", "--net"]
# WebRTC ignores the loopback interface. Both ends of this pair stay inside the namespace.
NETWORK = (
    "ip link set lo up && ip link add table type veth peer name far && "
    "ip address add 10.77.0.1/24 dev table && ip link set table up && ip link set far up && "
    "ip route add default via 10.77.0.2"
)


def isolated(command):
    return [*UNSHARE, "sh", "-c", f"PATH=$PATH:/usr/sbin; {NETWORK} && exec {shlex.join(command)}"]


def is_inside():
    return INSIDE in os.environ


def run_inside(arguments, site):
    """Run Python with these arguments in a new namespace. `None` if this system has none."""
    try:
        subprocess.run(isolated(["true"]), check=True, capture_output=True)
    except OSError, subprocess.CalledProcessError:
        return None
    environment = os.environ | {INSIDE: "1", "SINE_REQUIE_SITE": str(site)}
    command = isolated([sys.executable, *arguments])
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def in_own_network(test):
    """The test, which must take `request` and `site`, is run by a second pytest in there."""

    @wraps(test)
    def run(**fixtures):
        if is_inside():
            test(**fixtures)
            return
        request = fixtures["request"]
        node = request.node
        options = ["-q", "-p", "no:cacheprovider", f"--basetemp={fixtures['tmp_path'] / 'inside'}"]
        options += [f"--made-in={request.getfixturevalue('shared_folder')}"]
        done = run_inside(["-m", "pytest", *options, f"{node.path}::{node.name}"], fixtures["site"])
        if done is None:
            cannot_run("This system cannot make a network namespace.")
        assert done.returncode == 0, done.stdout + done.stderr

    return run
