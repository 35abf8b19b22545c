builtin_sources = files()
