"""Long work lets other threads run, and stops on Ctrl-C."""

import signal
import threading
from itertools import repeat

import pytest

import make24

# Each would run for hours.
HARD_HAND = [999983, 999979, 999961, 999959, 999953, 999931, 999917, 999907, 999883, 999863]
HARD_TARGET = 987_654_319
ENDLESS = {
    "solve": lambda: make24.solve(HARD_HAND, HARD_TARGET, first=True),
    "rate": lambda: make24.rate(HARD_HAND, HARD_TARGET),
    "deal": lambda: make24.deal(1_000_000, size=7, range=(1000, 1_000_000), unsolvable=1),
    "check_batch": lambda: make24.check_batch(repeat("no"), repeat(HARD_HAND), HARD_TARGET),
    "trl": lambda: make24.rewards.trl(repeat("<answer>" * 100_000), nums=repeat([1])),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_from_another_thread_interrupts(name):
    # The timer's thread can only raise the signal if the GIL has been released.
    timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            ENDLESS[name]()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)


def test_a_timeout_is_not_mistaken_for_no_solution():
    with pytest.raises(TimeoutError):
        make24.solve(HARD_HAND, HARD_TARGET, first=True, timeout=0.05)
