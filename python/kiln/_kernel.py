"""Pickles from release 1.0 look for these two classes here."""

from ._module import Kernel, KernelUsage

__all__ = ["Kernel", "KernelUsage"]
