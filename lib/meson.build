subdir('compile')

is_windows = host_machine.system() == 'windows'
if is_windows
  system_deps = []
  system_sources = files(
    'os/file_win32.c', 'os/private_win32.c', 'os/process_win32.c', 'os/system_win32.c',
    'os/thread_win32.c', 'os/win32.c', 'os/disk_win32.c', 'os/scratch_win32.c',
  )
  # A version would become part of the name.
  library_settings = {'name_prefix': ''}
else
  system_deps = [dependency('threads'), dependency('dl')]
  system_sources = files(
    'os/disk_posix.c', 'os/file_posix.c', 'os/process_posix.c', 'os/system_posix.c',
    'os/scratch_posix.c', 'os/thread_posix.c',
  )
  library_settings = {'version': meson.project_version()}
endif

# The command links these two layers as well.
support = static_library('support',
  'base/arena.c', 'base/build_options.c', 'base/digest.c', 'base/elf.c', 'base/fatbin.c',
  'base/host_options.c', 'base/map.c', 'base/text.c', 'base/view.c',
  'os/file.c', 'os/options_file.c', 'os/thread.c', system_sources,
  include_directories: private_include,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
reading = static_library('reading', reading_sources,
  include_directories: private_include,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
error_source = files('base/error.c')

# The cache's fingerprint of Kiln covers every source and header in these folders.
embedded = custom_target('embedded',
  input: kernel_files,
  output: 'embedded_files.c',
  depfile: 'embedded_files.d',
  depend_files: compile_sources, # A new source changes the rule, so the folders are read again.
  command: [python, files('../scripts/embed.py'), '--root', meson.project_source_root() / 'kernels',
    '--output', '@OUTPUT@', '--depfile', '@DEPFILE@', '@INPUT@', '--fingerprint',
    meson.current_source_dir() / 'base', meson.current_source_dir() / 'compile',
    meson.current_source_dir() / 'image'],
)

# All but the ready-made kernels. Unit tests link this to reach what the library hides.
core = static_library('core',
  error_source, 'base/embedded.c', embedded,
  'nvidia/driver.c', 'nvidia/toolkit_find.c', 'nvidia/toolkit_load.c', 'nvidia/toolkit_places.c',
  'image/arch.c', 'image/bundle.c', 'image/image.c', 'image/lookup.c', 'image/record.c',
  'cache/cache.c', 'cache/files.c', 'cache/folder.c', 'cache/remembered.c',
  compile_sources,
  'run/argument.c', 'run/device.c', 'run/kernel.c', 'run/launch.c', 'run/memory.c',
  'run/limits.c', 'run/module.c', 'run/resource.c', 'run/stream.c', 'run/tensor_map.c',
  'run/texture.c', 'run/timing.c', 'run/xla.c',
  'jit/instances.c', 'jit/module_build.c',
  'tune/outputs.c', 'tune/space.c', 'tune/tune.c', 'tune/winner.c',
  c_args: '-DKILN_BUILDING',
  include_directories: private_include,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
core_dep = declare_dependency(
  link_with: [core, reading, support],
  include_directories: private_include,
  dependencies: system_deps,
)

subdir('builtin')

# The ready-made kernels, bindings and units. They come after core, which precompiles those kernels.
upper = static_library('upper', builtin_sources, 'jit/binding.c', 'jit/resident.c',
  'cc/code.c', 'cc/fatbin.c', 'cc/group.c', 'cc/load.c', 'cc/units.c',
  c_args: '-DKILN_BUILDING',
  include_directories: private_include,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
upper_dep = declare_dependency(link_with: upper, dependencies: core_dep)

kiln = shared_library('kiln',
  link_whole: [upper, core, reading, support],
  # Fork handlers and devices outlive a dlclose().
  link_args: cc.get_supported_link_arguments('-Wl,-z,nodelete', '-Wl,-Bsymbolic-functions'),
  dependencies: system_deps,
  kwargs: library_settings,
  install: true,
)
kiln_dep = declare_dependency(link_with: kiln, include_directories: public_include)

# The import library in Microsoft's format. MinGW's own is kiln.dll.a.
if is_windows
  exports = custom_target('exports',
    input: files('../include/kiln/kiln.h', '../include/kiln/builtin.h', '../include/kiln/tune.h'),
    output: 'kiln.def',
    command: [python, files('../scripts/exports.py'), '--output', '@OUTPUT@', '@INPUT@'],
  )
  custom_target('import_library',
    input: exports,
    output: 'kiln.lib',
    command: [find_program('dlltool'), '-m', 'i386:x86-64', '-d', '@INPUT@', '-l', '@OUTPUT@'],
    install: true,
    install_dir: get_option('libdir'),
    install_tag: 'devel',
  )
endif
