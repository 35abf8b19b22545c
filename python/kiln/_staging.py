"""Device copies of a launch's host arrays."""

from __future__ import annotations

from collections.abc import Callable

from ._library import lib, result_of
from ._memory import Memory
from ._stream import Schedule


def _spans(arrays: list[Memory]) -> list[range]:
    """Arrays that overlap on the host share one copy, so they overlap on the device too."""
    spans: list[range] = []
    for start, stop in sorted((array.address, array.address + array.nbytes) for array in arrays):
        if spans and start < spans[-1].stop:
            spans[-1] = range(spans[-1].start, max(stop, spans[-1].stop))
        else:
            spans.append(range(start, stop))
    return spans


def with_copies(
    plan: Schedule,
    arrays: dict[int, Memory],
    written: list[int],
    launch: Callable[[dict[int, int]], None],
) -> None:
    """Gives `launch` the device address for each key of `arrays`, then copies `written` back."""
    device, stream = plan.device._handle, plan.stream
    copies: list[int] = []
    addresses = {}
    try:
        for span in _spans(list(arrays.values())):
            copies.append(result_of(lib.kiln_stream_alloc, device, stream, len(span)))
            lib.kiln_copy(device, copies[-1], span.start, len(span), stream)
            for key, array in arrays.items():
                if array.address in span:
                    addresses[key] = copies[-1] + array.address - span.start
        launch(addresses)
        for key in written:
            lib.kiln_copy(device, arrays[key].address, addresses[key], arrays[key].nbytes, stream)
    finally:
        for copy in copies:
            lib.kiln_stream_free(device, stream, copy)
