"""Doubles an array through Kiln, with nothing but ctypes."""

import ctypes

kiln = ctypes.CDLL("libkiln.so.1")
kiln.kiln_last_error.restype = ctypes.c_char_p
numbers = (ctypes.c_int32 * 4)(1, 2, 3, 21)
if kiln.kiln_double_i32(None, numbers, numbers, ctypes.c_size_t(len(numbers))):
    raise SystemExit(kiln.kiln_last_error().decode())
print(*numbers)
