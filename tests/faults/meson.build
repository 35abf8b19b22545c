wrapped = [
  'malloc', 'calloc', 'realloc', 'strdup', 'free',
  'stat64', 'lstat64', 'fstat64', 'statvfs64', 'open64', 'close', 'read', 'pread64', 'pwrite64',
  'fsync', 'fcntl64', 'ftruncate64', 'posix_fallocate64', 'rename', 'renameat2', 'unlink',
  'utimensat', 'mkdir', 'opendir', 'readdir64', 'realpath', 'getcwd',
  'pthread_create', 'pthread_join', 'pthread_mutex_lock', 'pthread_mutex_unlock', 'dlopen', 'dlsym',
]

# This arena.c is linked in place of the library's.
sweep = static_library('sweep', 'compiler_calls.c', 'fault.c', 'sweep.c', 'system_calls.c',
  '../../lib/base/arena.c',
  c_args: '-DKILN_UNPOOLED_ARENAS',
  dependencies: [core_dep, test_support_dep],
)
sweep_dep = declare_dependency(
  link_whole: sweep,
  link_with: [unit_support, stand_in_driver],
  link_args: '-Wl,--wrap=' + ',--wrap='.join(wrapped),
  dependencies: [upper_dep, test_support_dep],
)

foreach name : ['building', 'launching', 'run_time']
  test('faults_in_' + name,
    executable('test_' + name, 'test_@0@.c'.format(name), dependencies: sweep_dep),
    suite: 'faults',
    timeout: 120,
    priority: 1,
  )
endforeach

test('faults_in_plotting',
  executable('test_plotting', 'test_plotting.c',
    link_with: static_library('command', objects: kiln_command.extract_all_objects(recursive: false)),
    link_args: '-Wl,--wrap=kiln_nonces_with',
    dependencies: [sweep_dep, cc.find_library('m')],
  ),
  suite: 'faults',
  timeout: 120,
)
