shared_module('faulty_disk', 'faulty_disk.c', dependencies: system_deps)
