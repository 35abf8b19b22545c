compile_sources = files()
