# scripts/fuzz searches for new findings. These tests replay those that it has made.
fuzz_replay = static_library('fuzz_replay', 'harness.c', 'replay.c', dependencies: core_dep)
foreach target : ['binary', 'host', 'image', 'names', 'source']
  test('findings_' + target,
    executable('replay_' + target, target + '.c',
      link_with: cc_reading,
      link_whole: fuzz_replay,
      dependencies: core_dep,
    ),
    args: meson.current_source_dir() / 'findings' / target,
    suite: 'fuzz',
  )
endforeach
