# Tests of the ready-made kernels.
