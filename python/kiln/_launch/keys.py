"""Names for modules and launchers, since torch.compile takes no object for a constant."""

from __future__ import annotations

import itertools
from typing import Any
from weakref import WeakValueDictionary

OWNERS: WeakValueDictionary[str, Any] = WeakValueDictionary()
_serial_numbers = itertools.count()


def key_for(owner: object) -> str:
    """No key is used twice, so PyTorch notices when one owner takes another's place."""
    key = str(next(_serial_numbers))
    OWNERS[key] = owner
    return key
