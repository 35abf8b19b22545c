foreach name : ['arguments', 'device', 'features', 'launch', 'memory']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: unit_dep)
  test(name, program, suite: 'unit')
endforeach
