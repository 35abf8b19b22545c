test('bundle',
  executable('test_bundle', 'test_bundle.c',
    c_args: '-DSAMPLE_FOLDER="@0@"'.format(meson.current_source_dir() / 'sample'),
    dependencies: unit_dep,
  ),
  suite: 'unit',
)
test('arch', executable('test_arch', 'test_arch.c', dependencies: unit_dep), suite: 'unit')
