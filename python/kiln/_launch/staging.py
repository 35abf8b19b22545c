"""Device copies of a launch's host arrays."""

from __future__ import annotations

from collections.abc import Callable

from .._arrays.memory import ALLOCATION_ALIGNMENT, Memory
from .._native.library import lib, result_of
from .._stream import Schedule


def _spans(arrays: list[Memory]) -> list[range]:
    """Arrays that overlap on the host share one copy, so they overlap on the device too."""
    spans: list[range] = []
    for start, stop in sorted((array.span.start, array.span.stop) for array in arrays):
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
    addresses: dict[int, int] = {}
    try:
        for span in _spans(list(arrays.values())):
            members = {key: each.address for key, each in arrays.items() if each.address in span}
            # All are then at least as aligned as on the host.
            best_aligned = max(members.values(), key=lambda address: address & -address)
            lead = (span.start - best_aligned) % ALLOCATION_ALIGNMENT
            copies.append(result_of(lib.kiln_stream_alloc, device, stream, lead + len(span)))
            start = copies[-1] + lead
            lib.kiln_copy(device, start, span.start, len(span), stream)
            addresses.update({key: start + at - span.start for key, at in members.items()})
        launch(addresses)
        for key in written:
            span = arrays[key].span
            source = addresses[key] + span.start - arrays[key].address
            lib.kiln_copy(device, span.start, source, len(span), stream)
    finally:
        for copy in copies:
            lib.kiln_stream_free(device, stream, copy)
