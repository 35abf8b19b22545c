chance = static_library('chance', 'chance.c', dependencies: test_support_dep,
  include_directories: public_include,
)

results = executable('test_results', 'test_results.c',
  link_with: [chance, placed],
  dependencies: [kiln_dep, test_support_dep],
)
test('results_on_cpu', results, args: 'cpu', suite: 'properties')
test('results_on_gpu', results, args: 'gpu', suite: 'gpu')

test('images',
  executable('test_images', 'test_images.c',
    link_with: chance,
    dependencies: [core_dep, test_support_dep],
  ),
  suite: 'properties',
)
