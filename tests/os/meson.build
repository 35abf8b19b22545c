test('os', executable('test_os', 'test_os.c', dependencies: unit_dep), suite: 'unit')
