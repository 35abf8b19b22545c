project('cmocka', 'c',
  version: '1.1.5',
  license: 'Apache-2.0',
  default_options: ['c_std=gnu99', 'warning_level=0', 'werror=false'],
)

features = ['-w', '-D_GNU_SOURCE', '-DHAVE_GCC_THREAD_LOCAL_STORAGE', '-DHAVE_INTTYPES_H',
  '-DHAVE_SIGNAL_H', '-DHAVE_STRINGS_H', '-DHAVE_STRUCT_TIMESPEC']
if host_machine.system() != 'windows'
  features += ['-DHAVE_SIGLONGJMP', '-DHAVE_STRSIGNAL']
endif

headers = include_directories('include', is_system: true)
cmocka = static_library('cmocka', 'src/cmocka.c', c_args: features, include_directories: headers)
meson.override_dependency('cmocka', declare_dependency(link_with: cmocka, include_directories: headers))
