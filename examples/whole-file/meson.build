project('saxpy', 'cpp')

kiln = find_program('kiln')
cuda = generator(kiln, output: '@BASENAME@.o', depfile: '@BASENAME@.d',
  arguments: ['cc', '-O2', '-fPIC', '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'])
cudart = declare_dependency(
  compile_args: run_command(kiln, 'cc', '--cflags', check: true).stdout().strip().split('\n'),
  link_args: run_command(kiln, 'cc', '--libs', check: true).stdout().strip().split('\n'))

executable('saxpy', cuda.process('saxpy.cu'), dependencies: cudart, link_language: 'cpp')
