kernel_files += files('aarch64.h', 'assert.h', 'common.h', 'linux.h', 'windows.h', 'x86_64.h')
