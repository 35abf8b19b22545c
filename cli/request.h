/* The words that say what to build, for every subcommand that builds. */
#ifndef KILN_CLI_REQUEST_H
#define KILN_CLI_REQUEST_H

#include "command.h"

#define REQUEST_HELP \
    "FILE is CUDA source, PTX, an object or archive from nvcc -dc, or one bundle (.kiln).\n" \
    "BUILD:\n" \
    "  --kernel NAME            a kernel that must exist; instantiates a template: 'hash<128>'\n" \
    "  --arch sm_NN             an architecture to build for; repeats\n" \
    "  --skip-header NAME       a host-only header to leave out\n" \
    "  --keep-host-code         hands NVRTC the files whole\n" \
    "  --layouts                records the fields of structs in a bundle\n" \
    "  --no-cache               neither reads nor writes the cache\n" \
    "and these of nvcc's; those of its options that concern only host code are ignored:\n" \
    "  -I -isystem -include -D -U -std -O3 -w -diag-suppress -arch -code -gencode\n" \
    "  -rdc -dc -dlto -lcudadevrt -lineinfo -G -maxrregcount -Xptxas -restrict\n" \
    "  -use_fast_math -ftz -fmad -prec-div -prec-sqrt -extra-device-vectorization\n" \
    "  --expt-relaxed-constexpr --extended-lambda --default-stream -Xcompiler\n" \
    "  -Werror all-warnings --options-file -dopt -Ofc -res-usage"

#define TEMPLATE_ADVICE "to instantiate a template, add --kernel 'NAME<...>'"
#define NO_KERNELS "there are no kernels here; " TEMPLATE_ADVICE

/* All zeros is an empty one. */
typedef struct request {
    string_list words, kernels;
    const char *bundle;
    bool names_arch, lacks_gpu;
} request;

/* Takes the next word, which is none of the subcommand's own. */
void request_take(arena *a, request *wanted, char ***words);

/* Takes the next word if it is -o, which may be given once. */
bool take_output(arena *a, char ***words, const char **output);

/* An empty program, which the arena owns. */
kiln_program *request_new_program(arena *a);

/* Refuses a request that is wrong whatever the files hold. NULL for a bundle. */
kiln_program *request_program(arena *a, request *wanted);

/* Builds `program` for `arch`, or opens the bundle. The arena owns the image and the program. */
kiln_image *request_image(arena *a, const request *wanted, const kiln_program *program,
                          const char *arch);

/* NULL where there is no GPU. Compiling needs none, so a broken driver is only a warning. */
const char *arch_of_gpu(request *wanted);

#endif
