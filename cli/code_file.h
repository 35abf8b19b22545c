/* Device code by itself, in the files that the driver loads. */
#ifndef KILN_CLI_CODE_FILE_H
#define KILN_CLI_CODE_FILE_H

#include "command.h"

/* `ending` says which kind: ".ptx", ".cubin" or ".fatbin". */
void code_file_save(arena *a, const kiln_image_info *image, const char *ending, const char *path);

#endif
