kernel_files += files(
  'blas.h', 'builtin.h', 'cub.h', 'facts.h', 'float.h', 'libraries.h', 'limits.h', 'stddef.h',
  'stdint.h', 'stdio.h', 'stdlib.h',
)
