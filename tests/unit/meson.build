unit_support = static_library('unit_support', 'isolated.c', 'made_up.c',
  c_args: '-DSTAND_IN_PATH="@0@"'.format(stand_in_driver.full_path()),
  dependencies: [core_dep, test_support_dep],
)

foreach name : ['arguments', 'base', 'bundle', 'device', 'launch', 'lifetime', 'memory', 'sugar',
    'threads']
  test(name,
    executable('test_' + name, 'test_' + name + '.c',
      c_args: '-DUNIT_FOLDER="@0@"'.format(meson.current_source_dir()),
      link_with: [unit_support, stand_in_driver],
      dependencies: [core_dep, test_support_dep, cc.find_library('m')],
    ),
    suite: 'unit',
  )
endforeach

executable('probe', 'probe.c', dependencies: kiln_dep)
