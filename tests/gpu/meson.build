gpu_fixture = static_library('gpu_fixture', 'fixture.c',
  c_args: '-DKERNELS_FOLDER="@0@"'.format(meson.current_source_dir() / 'kernels'),
  dependencies: [kiln_dep, test_support_dep],
)

foreach name : ['arguments', 'features', 'memory', 'modules', 'shapes', 'sharing', 'textures']
  test('gpu-' + name,
    executable('test_' + name, 'test_@0@.c'.format(name),
      link_with: gpu_fixture,
      dependencies: [kiln_dep, test_support_dep, system_deps],
    ),
    suite: name == 'shapes' ? ['gpu', 'shared_memory'] : 'gpu',
  )
endforeach

# test_lifetime.py runs this. It faults on purpose, so it is in no suite that a sanitizer runs.
executable('lifetime', 'lifetime.c', include_directories: public_include, dependencies: system_deps)

executable('soak', 'soak.c', dependencies: [kiln_dep, system_deps])
