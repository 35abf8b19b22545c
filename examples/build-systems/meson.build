project('scale', 'c')

kiln_dep = dependency('kiln')
kernels = custom_target(
  input: 'scale.cu',
  output: ['kernels.c', 'kernels.h'],
  depfile: 'kernels.kiln.d',
  command: [find_program('kiln'), 'bind', '@INPUT@', '-I', '@CURRENT_SOURCE_DIR@/include',
    '--kernel', 'scale<int>', '-o', '@OUTDIR@/kernels'],
)
executable('scale', 'main.c', kernels, dependencies: kiln_dep)
