"""Stops a procedure that does not end. In the browser, the page restarts the worker instead."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

SECONDS = 5
_TICK = 0.1

_lock = threading.Lock()
# By thread. Ticks are counted, so that a computer's sleep is not held against a procedure.
_ticks_run: dict[int, int] = {}


class OutOfTime(BaseException):
    """Not an Exception, which the procedure itself might catch."""


@contextmanager
def watched() -> Iterator[None]:
    """Raises OutOfTime in the code inside, on any thread. A signal reaches only the main one."""
    thread = threading.get_ident()
    if sys.platform == "emscripten" or thread in _ticks_run:
        yield
        return
    _start()
    try:
        with _lock:
            _ticks_run[thread] = 0
        yield
    finally:
        with _lock:
            _ticks_run.pop(thread, None)


@cache
def _start() -> None:
    threading.Thread(target=_watch, name="watchdog", daemon=True).start()


def _watch() -> None:
    import ctypes  # the browser never needs it

    while True:
        time.sleep(_TICK)
        with _lock:
            for thread in _ticks_run:
                _ticks_run[thread] += 1
                # Again at each tick, as a bare `except` swallows it.
                if _ticks_run[thread] * _TICK > SECONDS:
                    error = ctypes.py_object(OutOfTime)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error)
