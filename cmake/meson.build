package_folder = get_option('libdir') / 'cmake' / 'kiln'
package = configuration_data({
  'VERSION': meson.project_version(),
  'MAJOR': meson.project_version().split('.')[0],
})

# Relative, so that the prefix can be moved.
foreach folder : ['bindir', 'includedir', 'libdir']
  package.set(folder.to_upper(), run_command(python, '-c',
    'import os, sys; print(os.path.relpath(*sys.argv[1:]).replace(os.sep, "/"))',
    get_option('prefix') / get_option(folder), get_option('prefix') / package_folder,
    check: true,
  ).stdout().strip())
endforeach

foreach name : ['kilnConfig.cmake', 'kilnConfigVersion.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: package,
    install_dir: package_folder,
  )
endforeach
install_data('kilnAddKernels.cmake', 'kilnAddSources.cmake', 'kilnBind.cmake',
  install_dir: package_folder,
)
