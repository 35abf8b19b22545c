kernel_files = files(
  'device_library.cu',
  'kiln/device.h',
  'shabal.h',
)
subdir('std')
