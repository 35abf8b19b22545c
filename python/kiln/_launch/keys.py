"""Names for modules and launchers, since torch.compile takes no object for a constant."""

from __future__ import annotations

import itertools
from _weakref import ref  # `weakref` itself takes a millisecond to import.
from functools import partial
from typing import Any

_owners: dict[str, ref[Any]] = {}
_serial_numbers = itertools.count()


def key_for(owner: object) -> str:
    """No key is used twice, so PyTorch notices when one owner takes another's place."""
    key = str(next(_serial_numbers))
    _owners[key] = ref(owner, partial(_owners.pop, key))
    return key


def owner_of(key: str) -> Any:
    return _owners[key]()
