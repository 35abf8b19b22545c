/* <stdlib.h>. NVRTC has malloc, free and abs built in. */
#include <kiln-std/stddef.h>
