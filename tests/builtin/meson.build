placed = static_library('placed', 'placed.c', dependencies: [kiln_dep, test_support_dep])

foreach name : ['arithmetic', 'device_library', 'messages', 'nonces', 'refusals']
  program = executable('test_' + name, 'test_' + name + '.c',
    link_with: placed,
    dependencies: [kiln_dep, test_support_dep],
  )
  test(name + '_on_gpu', program, args: 'gpu', suite: 'gpu')
  if name not in ['device_library', 'nonces']
    test(name + '_on_cpu', program, args: 'cpu', suite: 'builtin')
  endif
endforeach

test('ready_made_programs',
  executable('test_programs', 'test_programs.c', recipe_source,
    dependencies: [core_dep, test_support_dep],
  ),
  suite: 'builtin',
)

test('ready_made_driver_calls',
  executable('test_driver_calls', 'test_driver_calls.c', builtin_sources,
    link_with: [unit_support, stand_in_driver],
    dependencies: [core_dep, test_support_dep],
  ),
  suite: 'builtin',
)
