kernel_files += files(
  'algorithm.h', 'blas.h', 'builtin.h', 'cub.h', 'facts.h', 'float.h', 'linux.h', 'math.h', 'platform.h',
  'stddef.h', 'stdint.h', 'stdio.h', 'stdlib.h',
)
