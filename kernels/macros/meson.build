kernel_files += files(
  'aarch64.h', 'assert.h', 'common.h', 'features.txt', 'linux.h', 'windows.h', 'x86_64.h',
)
