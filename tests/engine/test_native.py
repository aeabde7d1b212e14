import signal
import subprocess
import sys
import threading

import pytest

from codebreaker import Rules
from codebreaker.coach.engine import kernel
from codebreaker.coach.engine.field import Field


def test_ctrl_c_ends_a_slow_call():
    before = set(threading.enumerate())
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        Field(Rules(6, 10)).ask("play_out", [0, 0, 0], 42, slow=True)  # `best`, for minutes
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


def test_a_refused_request_raises():
    with pytest.raises(ValueError, match="refused a request for sift"):
        kernel.call("sift", [7, 6, 1, 0], 1)


OUT_OF_MEMORY = """
import resource
from codebreaker import Rules
from codebreaker.coach.engine.field import Field

Field(Rules())
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
limits = resource.getrlimit(resource.RLIMIT_AS)
resource.setrlimit(resource.RLIMIT_AS, (used + 5_000_000, limits[1]))
try:
    Field(Rules(6, 10))
except MemoryError as error:
    print(error)
resource.setrlimit(resource.RLIMIT_AS, limits)
print(Field(Rules(6, 10)).count)
"""


def test_running_out_of_memory_raises_and_spoils_nothing():
    output = subprocess.check_output([sys.executable, "-c", OUT_OF_MEMORY], text=True)
    assert output.splitlines() == ["the coach ran out of memory", "1000000"]
