compile_sources = files(
  'binary.c', 'build.c', 'compiler.c', 'condition.c', 'demangle.c', 'diagnostics.c', 'draft.c',
  'headers.c', 'layout.c', 'linker.c', 'macro.c', 'options.c', 'outline.c', 'preprocess.c', 'program.c',
  'prune.c', 'request.c', 'shortcuts.c', 'signature.c', 'sketch.c', 'slim.c',
  'standard.c', 'syntax.c',
  'target.c', 'token.c', 'unit.c',
)
