executable('write_fatbin', 'write_fatbin.c', dependencies: upper_dep)
