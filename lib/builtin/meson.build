recipe_source = files('programs.c')
builtin_sources = recipe_source + files(
  'arithmetic.c', 'batches.c', 'call.c', 'lanes.c', 'loaded.c', 'messages.c', 'nonces.c',
  'nonces_cpu.c', 'nonces_gpu.c',
)

if get_option('precompile').length() == 0
  builtin_sources += files('precompiled_none.c')
else
  precompile = executable('precompile', 'precompile.c', recipe_source, dependencies: core_dep)
  builtin_sources += custom_target('precompiled',
    output: 'precompiled.c',
    command: [precompile, '@OUTPUT@', get_option('precompile')],
  )
endif
