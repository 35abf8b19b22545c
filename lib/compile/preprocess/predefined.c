#include "compile/preprocess/predefined.h"

#include "compile/preprocess/host_headers.h"
#include "nvidia/driver.h"
#include "os/system.h"

enum { FIRST_WITH_FAMILIES = 12090 };

static void define(arena *a, buffer *to, const char *name, unsigned value) {
    buffer_format(a, to, "#define %s %u\n", name, value);
}

static void define_arch(arena *a, buffer *to, build_facts facts) {
    unsigned value = facts.arch.number * 10;
    char variant = facts.arch.variant[0];
    define(a, to, "__CUDA_ARCH__", value);
    define(a, to, "__CUDA_ARCH_LIST__", value);

    if (variant == 'a') buffer_format(a, to, "#define __CUDA_ARCH_FEAT_SM%u_ALL 1\n", value / 10);
    if (facts.cuda_version < FIRST_WITH_FAMILIES) return;
    if (variant == 'a') define(a, to, "__CUDA_ARCH_SPECIFIC__", value);
    if (variant) define(a, to, "__CUDA_ARCH_FAMILY_SPECIFIC__", value);
}

static void define_version(arena *a, buffer *to, unsigned version) {
    buffer_format(a, to, "#define __CUDACC_VER_MAJOR__ %u\n#define __CUDACC_VER_MINOR__ %u\n",
                  VERSION_PARTS(version));
    buffer_format(a, to, "#define __CUDA_API_VER_MAJOR__ %u\n#define __CUDA_API_VER_MINOR__ %u\n",
                  VERSION_PARTS(version));
    define(a, to, "CUDART_VERSION", version);
    define(a, to, "__CUDART_API_VERSION", version);

    /* Only NVRTC knows its value. */
    buffer_text(a, to, "#define __CUDACC_VER_BUILD__ __CUDACC_VER_BUILD__\n");
}

/* In place of __CUDACC_RTC__, with which Thrust and CUB leave out half of themselves. */
static void define_for_libraries(arena *a, buffer *to) {
    string_list names = text_split(a, NAMES_WITHOUT_ARCH, ' ');
    EACH (name, names)
        define(a, to, *name, 1);
}

const char *predefined_by_cuda(arena *a, const kiln_program *program, build_facts facts) {
    static const char *const standards[] = {"201103L", "201402L", "201703L", "202002L", "202302L"};
    buffer text = {0};
    buffer_format(a, &text, "#define __cplusplus %s\n", standards[(program->standard - 11) / 3]);
    define_arch(a, &text, facts);
    define_version(a, &text, facts.cuda_version);

    define(a, &text, "__CUDACC__", 1);
    if (facts.reads_libraries)
        define_for_libraries(a, &text);
    else
        define(a, &text, "__CUDACC_RTC__", 1);
    define(a, &text, "__NVCC_DIAG_PRAGMA_SUPPORT__", 1);
    define(a, &text, OS_IS_WINDOWS ? "_WIN64" : "__LP64__", 1);
    if (!OS_IS_WINDOWS) define(a, &text, "__CUDACC_RTC_INT128__", 1);
    if (facts.is_relocatable) define(a, &text, "__CUDACC_RDC__", 1);
    EACH (flag, program->compiler_flags)
        if (text_equal(*flag, "-use_fast_math")) define(a, &text, "__USE_FAST_MATH__", 1);

    /* Under NVRTC these files are built in, without their macros such as CUDART_INF_FP16. */
    define(a, &text, "__FORCE_INCLUDE_CUDA_FP16_HPP_FROM_FP16_H__", 1);
    define(a, &text, "__FORCE_INCLUDE_CUDA_BF16_HPP_FROM_BF16_H__", 1);

    buffer_text(a, &text, "#define __has_include __has_include\n");
    return text.items;
}

const char *predefined_by_nvcc(arena *a, const kiln_program *program) {
    buffer text = {0};
    if (program->is_standard_given) define(a, &text, "__STRICT_ANSI__", 1);
    define(a, &text, "__NVCC__", 1);
    define(a, &text, "CUDA_DOUBLE_MATH_FUNCTIONS", 1);
    return text.items;
}

const char *predefined_by_user(arena *a, const kiln_program *program) {
    buffer text = {0};
    EACH (option, program->macros) {
        const char *name = *option + 2, *value = strchr(name, '=');
        buffer_format(a, &text, "#undef %.*s\n", (int)strcspn(name, "=("), name);
        if ((*option)[1] == 'D')
            buffer_format(a, &text, "#define %.*s %s\n", (int)strcspn(name, "="), name,
                          value ? value + 1 : "1");
    }
    return buffer_string(&text);
}
