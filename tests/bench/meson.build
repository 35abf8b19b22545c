# The measuring half of bench.py.
executable('measure', 'arrays.c', 'launch.c', 'measure.c', 'nonces.c', 'start.c',
  include_directories: private_include,
  dependencies: [kiln_dep, system_deps],
)
