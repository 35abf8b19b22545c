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

test('short_chain_on_gpu',
  executable('test_short_chain', 'test_short_chain.c',
    objects: placed.extract_all_objects(recursive: false),
    link_args: '-Wl,--wrap=embedded_text,--wrap=kiln_device_get_info,--wrap=kiln_launch',
    dependencies: [upper_dep, test_support_dep],
  ),
  args: 'gpu',
  suite: ['gpu', 'shared_memory'],
)

test('ready_made_programs',
  executable('test_programs', 'test_programs.c', dependencies: [upper_dep, test_support_dep]),
  suite: 'architectures',
  priority: 1,
)

test('ready_made_driver_calls',
  executable('test_driver_calls', 'test_driver_calls.c',
    link_with: [unit_support, stand_in_driver],
    dependencies: [upper_dep, test_support_dep],
  ),
  suite: 'builtin',
)
