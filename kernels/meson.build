kernel_files = files(
  'shabal.h',
)
subdir('std')
