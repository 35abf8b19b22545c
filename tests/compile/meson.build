test('demangle',
  executable('test_demangle', 'demangle.c', dependencies: [core_dep, test_support_dep]),
  suite: 'compile',
)
