kernel_files = files(
  'addition.cu',
  'device_library.cu',
  'doubling.cu',
  'elements.h',
  'kiln/device.h',
  'kiln/view.h',
  'messages.cu',
  'nonce_window.cuh',
  'nonces.cu',
  'nonces.h',
  'shabal.h',
)
subdir('macros')
subdir('std')
subdir('names')
