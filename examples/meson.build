# tests/consumers builds the other examples against an installed Kiln.
executable('demo', 'demo/demo.c', dependencies: kiln_dep)
executable('saxpy', 'own-kernel/saxpy.c', dependencies: kiln_dep)
executable('product', 'matrix-product/product.c', dependencies: kiln_dep)
executable('tune', 'tuning/tune.c', dependencies: kiln_dep)
executable('deadlines', 'deadlines/deadlines.c', dependencies: kiln_dep)

sum_kernels = custom_target(
  input: 'cub-sum/sum.cu',
  output: ['gpu.c', 'gpu.h'],
  command: [kiln_command, 'bind', '@INPUT@', '--no-cache', '-o', '@OUTDIR@/gpu'],
)
executable('sum', 'cub-sum/sum.c', sum_kernels, dependencies: kiln_dep)
