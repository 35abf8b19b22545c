"""Streams, events, and the ordering of work across streams."""

import sys
import time
from collections.abc import Callable, Iterable
from ctypes import c_double
from typing import Any, NamedTuple, Optional, TypeVar, Union

from ._device import Device
from ._errors import ArgumentError
from ._native.convert import whole
from ._native.interrupt import interruptibly
from ._native.library import Owned, lib, result_of

Result = TypeVar("Result")

DEFAULT_STREAM, LEGACY_STREAM, PER_THREAD_STREAM = 0, 1, 2
_POLLING_SECONDS = 0.001


class Stream:
    """A CUDA stream that is ordered against the default one."""

    def __init__(self, device: Union[Device, str, None] = None) -> None:
        self.device = Device(device)
        self.handle: int = result_of(lib.kiln_stream_create, self.device._handle)
        self._owned = Owned(self.handle, lib.kiln_stream_destroy)

    def synchronize(self) -> None:
        interruptibly(lambda: lib.kiln_stream_synchronize(self.device._handle, self.handle))

    def record(self) -> "Event":
        event = Event(self.device)
        event.record(self)
        return event

    def wait(self, event: "Event") -> None:
        """Later work on this stream waits for what the event last recorded."""
        lib.kiln_stream_wait(self.device._handle, self.handle, _event_handle(event))

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self.handle


class Event:
    def __init__(self, device: Union[Device, str, None] = None) -> None:
        self.device = Device(device)
        self.handle: int = result_of(lib.kiln_event_create, self.device._handle)
        self._owned = Owned(self.handle, lib.kiln_event_destroy)

    def record(self, stream: object = None) -> None:
        """By default on the current stream of PyTorch or CuPy, if one of them is imported."""
        device = self.device
        handle = framework_stream(device) if stream is None else stream_handle(stream, device)
        lib.kiln_event_record(device._handle, self.handle, handle)

    def synchronize(self) -> None:
        interruptibly(lambda: lib.kiln_event_synchronize(self.device._handle, self.handle))

    def seconds_since(self, start: "Event") -> float:
        """Waits for this event first."""
        self.synchronize()
        handles = self.device._handle, _event_handle(start), self.handle
        return float(result_of(lib.kiln_event_elapsed, *handles, kind=c_double))


def _event_handle(event: object) -> int:
    if not isinstance(event, Event):
        raise ArgumentError(f"a kiln.Event is needed, not {event!r}")
    return event.handle


def plain_handle(handle: Optional[int]) -> int:
    """The default stream has two numbers."""
    return DEFAULT_STREAM if handle is None or handle == LEGACY_STREAM else handle


def stream_handle(stream: Any, device: Device) -> int:
    if stream is None:
        return DEFAULT_STREAM
    if isinstance(stream, Stream):
        if stream.device is not device:
            raise ArgumentError(f"the stream is {stream.device.name}'s, not {device.name}'s")
        return stream.handle
    if hasattr(stream, "__cuda_stream__"):
        protocol = stream.__cuda_stream__
        stream = (protocol() if callable(protocol) else protocol)[1]
    elif hasattr(stream, "cuda_stream"):  # PyTorch
        stream = stream.cuda_stream
    elif hasattr(stream, "ptr") and hasattr(stream, "wait_event"):  # CuPy
        stream = stream.ptr
    elif not isinstance(stream, int):
        raise ArgumentError(f"{stream!r} is neither a CUDA stream nor the address of one")
    return plain_handle(whole(stream, "a stream's address"))


def cupy_stream_getter(cupy: Any) -> Callable[[int], Any]:
    """From a GPU's ordinal to CuPy's current stream there."""

    def before_13(ordinal: int) -> Any:
        with cupy.cuda.Device(ordinal):
            return cupy.cuda.get_current_stream()

    is_old = int(cupy.__version__.partition(".")[0]) < 13
    return before_13 if is_old else cupy.cuda.get_current_stream


def _framework_streams(device: Device) -> dict[str, Any]:
    """Imports nothing, and starts no framework's CUDA."""
    torch, cupy = sys.modules.get("torch"), sys.modules.get("cupy")
    streams = {}
    if hasattr(torch, "cuda") and torch and torch.cuda.is_initialized():
        streams["PyTorch"] = torch._C._cuda_getCurrentRawStream(device.info.ordinal)
    if hasattr(cupy, "cuda") and cupy:
        streams["CuPy"] = cupy_stream_getter(cupy)(device.info.ordinal).ptr
    return streams


def framework_stream(device: Device) -> int:
    """The current stream of the frameworks that are imported, or else the default one."""
    if device.is_cpu or not ("torch" in sys.modules or "cupy" in sys.modules):
        return DEFAULT_STREAM
    chosen = set(map(plain_handle, _framework_streams(device).values())) - {DEFAULT_STREAM}
    if len(chosen) > 1:
        raise ArgumentError("PyTorch and CuPy have different current streams; name one as stream=")
    return chosen.pop() if chosen else DEFAULT_STREAM


def _is_capturing(device: Device, stream: int) -> bool:
    if _framework_streams(device).get("PyTorch") == stream:
        return bool(sys.modules["torch"].cuda.is_current_stream_capturing())
    return bool(cupy_stream_getter(sys.modules["cupy"])(device.info.ordinal).is_capturing())


def order(device: Device, first: int, then: int) -> None:
    event = Event(device)
    lib.kiln_event_record(device._handle, event.handle, first)
    lib.kiln_stream_wait(device._handle, then, event.handle)


class Schedule(NamedTuple):
    """The stream that work goes on, and the others that its arrays are in use on."""

    device: Device
    stream: int
    others: list[int]

    def run(self, work: Callable[[], Result], waits: bool, is_brief: bool = False) -> Result:
        """If it `waits`, the work is finished on return, and Ctrl-C ends a long wait."""
        if not waits:
            return self._in_order(work)

        def finish() -> Result:
            result = self._in_order(work)
            lib.kiln_stream_synchronize(self.device._handle, self.stream)
            return result

        if PER_THREAD_STREAM in (self.stream, *self.others):
            return finish()
        return finish() if is_brief and self._are_done_soon() else interruptibly(finish)

    def _are_done_soon(self) -> bool:
        """A short kernel ends sooner than a second thread could take over the wait."""
        deadline = time.monotonic() + _POLLING_SECONDS
        for stream in (self.stream, *self.others):
            while not lib.kiln_stream_is_done(self.device._handle, stream):
                if time.monotonic() > deadline:
                    return False
        return True

    def _in_order(self, work: Callable[[], Result]) -> Result:
        for other in self.others:
            order(self.device, other, self.stream)
        result = work()
        # Or a framework could read the array too early, or hand its memory out again.
        for other in self.others:
            order(self.device, self.stream, other)
        return result


def schedule(
    device: Device, named: object, producers: Iterable[Optional[int]], ordered: bool = True
) -> Schedule:
    """With no stream named, work goes on the first producer's that is not the default one."""
    streams = list(dict.fromkeys(stream for stream in producers if stream is not None))
    if named is None:
        stream = next(filter(None, streams), DEFAULT_STREAM)
    else:
        stream = stream_handle(named, device)
    in_order = (stream, DEFAULT_STREAM) if isinstance(named, Stream) else (stream,)
    others = [other for other in streams if other not in in_order]
    return Schedule(device, stream, others if ordered and not device.is_cpu else [])


def schedule_without_arrays(device: Device, ordered: bool = True) -> Schedule:
    """For work that names no stream, and has no framework's array to tell one.

    It may still use Kiln's arrays, which belong to the default stream. A capture cannot wait for
    that stream.
    """
    stream = framework_stream(device)
    needs_order = ordered and stream != DEFAULT_STREAM and not _is_capturing(device, stream)
    return Schedule(device, stream, [DEFAULT_STREAM] if needs_order else [])
