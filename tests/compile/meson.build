# Tests of the compiler side.
