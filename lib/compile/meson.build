# `kiln cc` reads host code and symbols with these too.
reading_sources = files(
  'object/cubin.c', 'object/demangle.c', 'object/itanium.c', 'object/name_tree.c', 'object/spell.c',
  'preprocess/lexer.c', 'preprocess/token.c',
  'syntax/cursor.c', 'syntax/declarations.c', 'syntax/shape.c',
)

compile_sources = files(
  'attempt.c', 'background.c', 'build.c', 'differences.c', 'kept_units.c', 'missed_launches.c',
  'report.c', 'retry.c', 'second_copies.c', 'source_paths.c', 'target.c', 'unit.c',
  'link/nvjitlink.c', 'link/symbols.c',
  'nvrtc/call.c', 'nvrtc/memory_headers.c', 'nvrtc/messages.c', 'nvrtc/precompiled.c',
  'nvrtc/strip_ptx.c',
  'object/archive.c',
  'preprocess/conditionals.c', 'preprocess/header_search.c', 'preprocess/host_headers.c',
  'preprocess/host_macros.c', 'preprocess/if_expression.c', 'preprocess/include.c',
  'preprocess/macro.c', 'preprocess/other_branches.c', 'preprocess/pragmas.c',
  'preprocess/transcript.c',
  'preprocess/predefined.c', 'preprocess/preprocess.c', 'preprocess/preprocessor.c',
  'program/cache_key.c', 'program/options.c', 'program/preprocessing.c', 'program/program.c',
  'reflect/param_names.c', 'reflect/queries.c', 'reflect/struct_fields.c', 'reflect/types.c',
  'rewrite/device_half.c', 'rewrite/gnu_declarations.c', 'rewrite/gnu_dialect.c',
  'rewrite/launch_probe.c', 'rewrite/launches.c', 'rewrite/left_out.c', 'rewrite/prelude.c',
  'rewrite/reach.c', 'rewrite/render.c', 'rewrite/result_type.c', 'rewrite/std_names.c',
  'rewrite/std_of_1_0.c',
  'syntax/edits.c', 'syntax/names.c', 'syntax/statements.c',
)
