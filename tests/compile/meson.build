foreach name : ['demangle', 'program']
  test(name,
    executable('test_' + name, name + '.c', dependencies: [core_dep, test_support_dep]),
    suite: 'compile',
  )
endforeach
