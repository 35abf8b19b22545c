test('base', executable('test_base', 'test_base.c', dependencies: unit_dep), suite: 'unit')
