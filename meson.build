project('kiln', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: [
    'c_std=c11', 'warning_level=2', 'buildtype=release', 'pkgconfig.relocatable=true',
  ],
)

cc = meson.get_compiler('c')
python = find_program('python3')
add_project_arguments(
  '-D_GNU_SOURCE', '-D_FILE_OFFSET_BITS=64', '-Wshadow', '-Wstrict-prototypes',
  '-Wmissing-prototypes', '-Wvla',
  language: 'c',
)
if host_machine.system() == 'windows'
  # Windows 10, C99's printf, and no DLL of MinGW's.
  add_project_arguments('-D_WIN32_WINNT=0x0A00', '-D__USE_MINGW_ANSI_STDIO=1', language: 'c')
  add_project_link_arguments('-static-libgcc', language: 'c')
endif

public_include = include_directories('include')
private_include = [public_include, include_directories('.', 'lib')]

subdir('kernels')
subdir('lib')
subdir('cli')
subdir('cmake')
if get_option('wheel')
  subdir('python')
endif
if get_option('tests')
  subdir('examples')
  subdir('tests')
endif

install_subdir('include/kiln', install_dir: get_option('includedir'))
import('pkgconfig').generate(kiln,
  description: 'CUDA kernels from plain C, compiled at run time',
  variables: {'kiln': '${prefix}' / get_option('bindir') / 'kiln'},
)
meson.override_dependency('kiln', kiln_dep)
meson.override_find_program('kiln', kiln_command)
