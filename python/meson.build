# The wheel takes only what is tagged python-runtime, and holds no symbolic links.
interpreter = import('python').find_installation(pure: false)
package = interpreter.get_install_dir() / 'kiln'

install_subdir('kiln',
  install_dir: interpreter.get_install_dir(),
  exclude_directories: [
    '__pycache__', '_arrays/__pycache__', '_launch/__pycache__', '_native/__pycache__',
  ],
  install_tag: 'python-runtime',
)
install_subdir('../include/kiln', install_dir: package / 'include', install_tag: 'python-runtime')

foreach name, built : {'libkiln.so.1': kiln, 'kiln-command': kiln_command}
  custom_target(name,
    input: built,
    output: name,
    command: [python, '-c', 'import shutil, sys; shutil.copy(*sys.argv[1:])', '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: package,
    install_tag: 'python-runtime',
  )
endforeach
