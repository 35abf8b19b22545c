foreach name : ['timing', 'tuner']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: unit_dep)
  test(name, program, suite: 'unit')
endforeach
