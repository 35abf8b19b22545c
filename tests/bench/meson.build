bound = custom_target('bound',
  input: 'kernels/accumulate.cu',
  output: ['bound.c', 'bound.h'],
  command: [kiln_command, 'bind', '@INPUT@', '--no-cache', '-o', '@OUTDIR@/bound'],
)

# The measuring half of bench.py.
executable('measure', 'arrays.c', 'launch.c', 'measure.c', 'nonces.c', 'start.c', bound,
  include_directories: private_include,
  dependencies: [kiln_dep, system_deps],
)
