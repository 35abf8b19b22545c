unit_support = static_library('unit_support', 'isolated.c', 'made_up.c',
  c_args: '-DSTAND_IN_PATH="@0@"'.format(stand_in_driver.full_path()),
  dependencies: [core_dep, test_support_dep],
)

wrap_allocator = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free'

foreach name : ['arguments', 'base', 'bundle', 'device', 'host_memory', 'launch', 'lifetime',
    'memory', 'sugar', 'threads']
  test(name,
    executable('test_' + name, 'test_' + name + '.c',
      c_args: '-DUNIT_FOLDER="@0@"'.format(meson.current_source_dir()),
      link_args: name == 'host_memory' ? wrap_allocator : [],
      link_with: [unit_support, stand_in_driver],
      dependencies: [core_dep, test_support_dep, cc.find_library('m')],
    ),
    suite: name == 'threads' ? ['unit', 'threads'] : 'unit',
  )
endforeach

executable('probe', 'probe.c', dependencies: kiln_dep)
