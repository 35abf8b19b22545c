compile_sources = files(
  'binary.c', 'build.c', 'compiler.c', 'condition.c', 'conditionals.c', 'demangle.c',
  'diagnostics.c', 'dialect.c', 'doubts.c', 'draft.c', 'headers.c', 'include.c', 'layout.c',
  'linker.c', 'macro.c', 'options.c', 'outline.c', 'params.c', 'preprocess.c', 'program.c',
  'prune.c', 'report.c', 'request.c', 'resolve.c', 'settle.c', 'shortcuts.c', 'signature.c',
  'sketch.c', 'slim.c', 'standard.c', 'supply.c', 'syntax.c', 'target.c', 'token.c', 'unit.c',
)
