compile_sources = files(
  'build.c', 'doubts.c', 'report.c', 'retry.c', 'target.c', 'unit.c',
  'link/nvjitlink.c', 'link/symbols.c',
  'nvrtc/call.c', 'nvrtc/messages.c', 'nvrtc/strip_ptx.c',
  'object/archive.c', 'object/cubin.c', 'object/demangle.c', 'object/itanium.c',
  'object/name_tree.c', 'object/spell.c', 'object/view.c',
  'preprocess/conditionals.c', 'preprocess/header_search.c', 'preprocess/host_headers.c',
  'preprocess/if_expression.c', 'preprocess/include.c', 'preprocess/macro.c',
  'preprocess/preprocess.c', 'preprocess/token.c',
  'program/cache_key.c', 'program/options.c', 'program/preprocessing.c', 'program/program.c',
  'reflect/param_names.c', 'reflect/queries.c', 'reflect/struct_fields.c', 'reflect/types.c',
  'rewrite/device_half.c', 'rewrite/gnu_dialect.c', 'rewrite/launch_probe.c', 'rewrite/std_names.c',
  'syntax/cursor.c', 'syntax/declarations.c', 'syntax/edits.c',
)
