# The command throws through base/, so it needs base/error.c, whose public functions take other
# names here to leave the library's in sight.
command_error = static_library('command_error', error_source,
  c_args: [
    '-Dkiln_last_error=command_last_error', '-Dkiln_set_log=command_unused_set_log',
    '-Dkiln_status_name=command_unused_status_name', '-Dkiln_version=command_unused_version',
  ],
  include_directories: private_include,
)

# Relative, so that the prefix can be moved.
library_folder = run_command(python, '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
  get_option('prefix') / get_option('libdir'), get_option('prefix') / get_option('bindir'),
  check: true,
).stdout().strip()

subdir('cc')

kiln_command = executable('kiln',
  'cache.c', 'code_file.c', 'command.c', 'compile.c', 'doctor.c', 'hash.c', 'json.c', 'main.c',
  'request.c', 'runtime.c',
  'bind/bind.c', 'bind/build.c', 'bind/text.c', 'bind/types.c',
  cc_sources,
  'embed/depfile.c', 'embed/embed.c', 'embed/trial.c', 'embed/words.c',
  'plot/batches.c', 'plot/file.c', 'plot/plot.c', 'plot/progress.c', 'plot/range.c',
  'plot/record.c', 'plot/relay.c', 'plot/verify.c',
  'run/number.c', 'run/run.c', 'run/value.c',
  is_windows ? files('../lib/os/console_win32.c') : [],
  include_directories: private_include,
  link_with: [cc_glue, cc_reading, reading, support, command_error],
  dependencies: [kiln_dep, system_deps, cc.find_library('m')],
  install: true,
  build_rpath: get_option('wheel') ? '$ORIGIN' : '', # The wheel takes a copy of this file.
  install_rpath: '$ORIGIN' / library_folder,
)
