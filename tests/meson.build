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

# No test reads or fills the user's own cache.
add_test_setup('default',
  env: {'KILN_CACHE_DIR': meson.project_build_root() / 'test-cache'},
  timeout_multiplier: 10,
  is_default: true,
)

subdir('unit')
subdir('compile')
subdir('builtin')
subdir('bench')
subdir('plot')
subdir('gpu')
subdir('faults')
subdir('fuzz')
subdir('properties')
