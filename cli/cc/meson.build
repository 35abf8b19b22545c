# The parsers, which tests/fuzz links too.
cc_reading = static_library('cc_reading',
  'assembly.c', 'entries.c', 'host_calls.c', 'host_half.c', 'host_text.c', 'launches.c',
  'shadows.c',
  include_directories: private_include,
)

if is_windows
  cc_sources = files('unavailable.c')
  cc_glue = []
  subdir_done()
endif

glue = custom_target('glue',
  input: files(
    '../../kernels/cc/hooks.h', '../../kernels/cc/prelude.h', '../../kernels/kiln/device.h',
    '../../kernels/kiln/view.h',
  ),
  output: 'glue_files.c',
  depfile: 'glue_files.d',
  command: [python, files('../../scripts/embed.py'), '--root',
    meson.project_source_root() / 'kernels', '--output', '@OUTPUT@', '--depfile', '@DEPFILE@',
    '@INPUT@'],
)

# Apart from the command's objects, since the library has a table of the same name.
cc_glue = static_library('cc_glue', glue, '../../lib/base/embedded.c',
  include_directories: private_include,
)

cc_sources = files(
  'cc.c', 'device_half.c', 'layouts.c', 'link.c', 'object.c', 'option_list.c', 'options.c',
  'preprocess.c', 'record_text.c', 'tools.c', '../../lib/os/spawn_posix.c',
)
