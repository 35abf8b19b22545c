/* <stdio.h>. NVRTC has printf built in; a type that device code shares may still point at a FILE.
 */
#include <kiln-std/stddef.h>

typedef struct _IO_FILE FILE;
#define EOF (-1)
