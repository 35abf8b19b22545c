cmocka_dep = dependency('cmocka', version: '>= 1.1.5', fallback: 'cmocka')

test_support = static_library('test_support', 'support/support.c',
  include_directories: public_include,
  dependencies: cmocka_dep,
)
test_support_dep = declare_dependency(
  link_with: test_support,
  include_directories: include_directories('.', 'support'),
  dependencies: cmocka_dep,
)

stand_in_driver = shared_library('stand_in_driver', 'support/stand_in_driver.c',
  include_directories: private_include,
  dependencies: system_deps,
)

unit_support = static_library('unit_support', 'support/isolated.c', 'support/made_up.c',
  c_args: '-DSTAND_IN_PATH="@0@"'.format(stand_in_driver.full_path()),
  dependencies: [core_dep, test_support_dep],
)
# For the suite `unit`, which reaches what the library hides and runs on the stand-in driver.
unit_dep = declare_dependency(
  link_with: [unit_support, stand_in_driver],
  dependencies: [core_dep, test_support_dep, cc.find_library('m')],
)

executable('probe', 'support/probe.c', dependencies: kiln_dep)

# No test reads or fills the user's own cache.
add_test_setup('default',
  env: {'KILN_CACHE_DIR': meson.project_build_root() / 'test-cache'},
  timeout_multiplier: 10,
  is_default: true,
)

subdir('api')
subdir('base')
subdir('os')
subdir('image')
subdir('compile')
subdir('run')
subdir('jit')
subdir('tune')
subdir('cc')
subdir('builtin')
subdir('bench')
subdir('plot')
subdir('gpu')
subdir('faults')
subdir('fuzz')
subdir('properties')
