"""One exception for each kiln_status."""


class Error(Exception):
    """The message names the cause and the remedy. `status` is the C library's number."""

    status = 0


class ArgumentError(Error, TypeError, ValueError):
    """The call is wrong, whatever the machine."""

    status = 1


class NoMemoryError(Error, MemoryError):
    """The host or the device is out of memory."""

    status = 2


class NoDeviceError(Error):
    """No driver, no GPU, or not the GPU that was named."""

    status = 3


class NoCompilerError(Error):
    """NVRTC or nvJitLink is missing or broken."""

    status = 4


class UnsupportedError(Error):
    """This device, driver or compiler cannot do it."""

    status = 5


class FileError(Error, OSError):
    """A file cannot be read or written."""

    status = 6


class CompileError(Error):
    """The message holds the compiler's log."""

    status = 7


class LinkError(Error):
    """The message holds the linker's log."""

    status = 8


class UnknownNameError(Error, LookupError):
    """A kernel's or variable's name is unknown or ambiguous."""

    status = 9


class FormatError(Error):
    """Damaged, too new, or not the kind of file that was expected."""

    status = 10


class LimitError(Error):
    """Past one of Kiln's stated limits."""

    status = 11


class DriverError(Error):
    """The driver refused; the process can go on."""

    status = 12


class FaultError(Error):
    """A kernel faulted; the process must restart to use the GPU."""

    status = 13


class ForkedError(Error):
    """The parent of this process had already used the GPU."""

    status = 14


class CompileWarning(UserWarning):
    """The message holds the compiler's log."""


BY_STATUS = {kind.status: kind for kind in Error.__subclasses__()}
