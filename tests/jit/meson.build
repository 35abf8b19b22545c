foreach name : ['background', 'instances', 'lifetime', 'threads']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [upper_dep, unit_dep])
  test(name, program, suite: 'unit')
endforeach
