"""Answers one request."""

import os
import pickle
import sys
from importlib import import_module

from rulebinder.printing.settings import PrintError

module, function = sys.argv[1:]
work = getattr(import_module(f"{__package__}.{module}"), function)
try:
    reply = work(*pickle.load(sys.stdin.buffer))
except PrintError as error:
    reply = error
pickle.dump(reply, sys.stdout.buffer)
sys.stdout.buffer.flush()
os._exit(0)  # freeing each object first would only take time
