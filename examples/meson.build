# tests/consumers builds the other examples against an installed Kiln.
executable('demo', 'demo/demo.c', dependencies: kiln_dep)
executable('saxpy', 'own-kernel/saxpy.c', dependencies: kiln_dep)
executable('product', 'matrix-product/product.c', dependencies: kiln_dep)
executable('deadlines', 'deadlines/deadlines.c', dependencies: kiln_dep)
