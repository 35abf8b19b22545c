#include "compile/preprocess/host_headers.h"

#include "base/embedded.h"
#include "os/file.h"
#include "os/process.h"

#define STAND_IN_FOLDER "kiln-std/"

static const struct {
    const char *file, *c_names, *cxx_name;
} stand_ins[] = {
    {"stdint.h", "stdint.h inttypes.h", "cstdint"},
    {"stddef.h", "stddef.h", "cstddef"},
    {"stdlib.h", "stdlib.h", "cstdlib"},
    {"stdio.h", "stdio.h", "cstdio"},
    {"float.h", "float.h", "cfloat"},
    {"builtin.h", "math.h string.h assert.h limits.h", NULL},
    {"blas.h", "cublas.h cublas_v2.h cublasLt.h cusparse.h cusparse_v2.h cusolverDn.h cusolverSp.h",
     NULL},
    {"cub.h", "cub/cub.cuh", NULL},
};

const char *standard_stand_in(arena *a, const char *header) {
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        if (text_among(header, stand_ins[i].c_names) ||
            (stand_ins[i].cxx_name && text_equal(header, stand_ins[i].cxx_name)))
            return text_format(a, STAND_IN_FOLDER "%s", stand_ins[i].file);
    return text_equal(header, "cinttypes") ? STAND_IN_FOLDER "stdint.h" : NULL;
}

bool standard_is_left_out(const char *header) {
    static const char *const lists[] = {
        /* C and C++ */
        "complex.h ctype.h errno.h fenv.h iso646.h locale.h setjmp.h signal.h stdalign.h stdarg.h "
        "stdatomic.h "
        "stdbool.h threads.h time.h uchar.h wchar.h wctype.h cassert cctype cerrno cfenv climits "
        "clocale cmath "
        "csetjmp csignal cstdarg cstdbool cstring ctime cwchar cwctype algorithm any array atomic "
        "barrier bit bitset "
        "charconv chrono codecvt compare complex concepts condition_variable coroutine deque "
        "exception execution "
        "expected filesystem format forward_list fstream functional future initializer_list "
        "iomanip ios iosfwd "
        "iostream istream iterator latch limits list locale map memory memory_resource mutex new "
        "numbers numeric "
        "optional ostream print queue random ranges ratio regex semaphore set shared_mutex "
        "source_location span "
        "sstream stack stdexcept stop_token streambuf string string_view system_error thread tuple "
        "type_traits "
        "typeindex typeinfo unordered_map unordered_set utility valarray variant vector version "
        "bits/* experimental/*",
        /* Operating systems and processors */
        "alloca.h arpa/* byteswap.h cpuid.h cxxabi.h dirent.h dlfcn.h endian.h err.h execinfo.h "
        "fcntl.h features.h "
        "getopt.h glob.h libgen.h linux/* malloc.h memory.h netdb.h netinet/* numa.h poll.h "
        "pthread.h pwd.h sched.h "
        "semaphore.h spawn.h strings.h sys/* syslog.h termios.h unistd.h windows.h Windows.h "
        "winsock2.h conio.h "
        "direct.h io.h process.h tchar.h intrin.h immintrin.h emmintrin.h xmmintrin.h x86intrin.h "
        "arm_neon.h",
        /* Common host libraries */
        "omp.h mpi.h Python.h pybind11/* torch/* gtest/* opencv2/* GL/* GLES* GLFW/* EGL/* KHR/* "
        "OpenGL/* GLUT/* X11/* vulkan/* d3d* dxgi*",
        /* NVIDIA's: built into NVRTC, or for the host alone */
        "cuda_runtime.h cuda_runtime_api.h device_launch_parameters.h device_functions.h "
        "device_types.h "
        "device_atomic_functions.h device_double_functions.h builtin_types.h driver_types.h "
        "driver_functions.h "
        "vector_types.h vector_functions.h math_functions.h common_functions.h host_defines.h "
        "host_config.h crt/host_* "
        "channel_descriptor.h texture_types.h surface_types.h sm_* cuda_device_runtime_api.h "
        "cuda_gl_interop.h "
        "cuda_egl_interop.h cuda_vdpau_interop.h cuda_d3d* cudaGL* cudaEGL* cudaD3D* "
        "cuda_profiler_api.h "
        "cudaProfiler.h cuda_occupancy.h nvToolsExt* nvtx3/* nvrtc.h nvJitLink.h nvml.h cupti* "
        "cub/device/* "
        "cub/util_allocator.cuh kiln/kiln.h kiln/builtin.h kiln/dynload.h",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (text_among(header, lists[i])) return true;
    return text_starts(header, "thrust/") &&
           !text_among(header, "thrust/complex.h thrust/version.h");
}

bool standard_is_optional(const char *header) {
    return text_among(header, "cuda.h cudaTypedefs.h cufft* cudnn* "
                              "curand.h npp* nccl.h nvjpeg.h");
}

bool standard_is_nvidias(const char *header) {
    return text_among(header, "cuda_* cuda/* cub/* thrust/* nv/* cooperative_groups* mma.h "
                              "cuComplex.h math_constants.h curand_*");
}

const char *const standard_platform_macros[] = {"__NVCC__",
                                                "__CUDACC_EXTENDED_LAMBDA__",
                                                "__CUDACC_RELAXED_CONSTEXPR__",
                                                "__GNUC__",
                                                "__GNUC_MINOR__",
                                                "__GNUC_PATCHLEVEL__",
                                                "__linux__",
                                                "__linux",
                                                "__gnu_linux__",
                                                "__unix__",
                                                "__unix",
                                                "__x86_64__",
                                                "__x86_64",
                                                "__amd64__",
                                                "__aarch64__",
                                                "_WIN32",
                                                "_M_X64",
                                                "LONG_MIN",
                                                "LONG_MAX",
                                                "ULONG_MAX",
                                                NULL};

const char *standard_platform_text(arena *a) {
    const char *system =
        OS_IS_WINDOWS ? "#define _WIN32 1\n#define _M_X64 100\n" : embedded_text("std/linux.h");
    const char *processor = OS_IS_WINDOWS ? ""
                            : text_equal(PROCESSOR_NAME, "aarch64")
                                ? "#define __aarch64__ 1\n"
                                : "#define __x86_64__ 1\n#define __x86_64 1\n#define __amd64__ 1\n";
    return text_format(a, "%s%s%s", system, processor, embedded_text("std/platform.h"));
}

#define INTEGER_TYPES \
    "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t " \
    "intmax_t uintmax_t " \
    "int_fast* uint_fast* int_least* uint_least*"

#define MATH_FUNCTIONS \
    "abs acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 " \
    "expm1 fabs fdim floor " \
    "fma fmax fmin fmod frexp hypot ilogb isfinite isinf isnan ldexp lgamma llrint llround log " \
    "log10 log1p log2 logb " \
    "lrint lround modf nearbyint nextafter pow remainder remquo rint round scalbln scalbn " \
    "signbit sin sinh sqrt tan tanh tgamma trunc"

typedef struct supply {
    const char *header; /* NULL: NVRTC has it built in. */
    const char *home;   /* The namespace that std takes it from; NULL if it is in std already. */
    const char *names;
} supply;

static const supply in_std[] = {
    {NULL, NULL, "move forward initializer_list"},
    {NULL, "",
     "size_t ptrdiff_t printf malloc free memcpy memset labs llabs clock clock_t sqrtf fabsf expf "
     "logf powf sinf cosf "
     "tanf tanhf floorf ceilf roundf fmaf fminf fmaxf"},
    {STAND_IN_FOLDER "stddef.h", NULL, "nullptr_t max_align_t"},
    {STAND_IN_FOLDER "stdint.h", NULL, INTEGER_TYPES},
    {STAND_IN_FOLDER "math.h", "", MATH_FUNCTIONS},
    {STAND_IN_FOLDER "algorithm.h", NULL, "min max clamp"},
    {"cuda/std/limits", "::cuda::std", "numeric_limits"},
    {"cuda/std/type_traits", "::cuda::std",
     "is_* add_* remove_c* remove_r* remove_p* remove_v* remove_e* remove_a* make_signed* "
     "make_unsigned* enable_if* conditional* decay* "
     "common_type* underlying_type* integral_constant bool_constant true_type false_type void_t "
     "conjunction* disjunction* "
     "negation* alignment_of* extent extent_v rank rank_v invoke_result* type_identity* "
     "has_virtual_destructor*"},
    {"cuda/std/utility", "::cuda::std",
     "pair make_pair swap exchange declval integer_sequence index_sequence* make_index_sequence "
     "make_integer_sequence as_const"},
    {"cuda/std/tuple", "::cuda::std",
     "tuple make_tuple tie get apply ignore tuple_cat tuple_size_v tuple_element_t"},
    {"cuda/std/array", "::cuda::std", "array"},
    {"cuda/std/complex", "::cuda::std", "complex"},
    {"cuda/std/cstddef", "::cuda::std", "byte"},
    {"cuda/std/functional", "::cuda::std",
     "plus minus multiplies divides modulus negate less less_equal greater greater_equal equal_to "
     "not_equal_to invoke"},
    {"cuda/std/optional", "::cuda::std", "optional nullopt"},
    {"cuda/std/span", "::cuda::std", "span"},
    {"cuda/std/bit", "::cuda::std",
     "bit_cast popcount countl_zero countr_zero rotl rotr has_single_bit bit_ceil bit_floor "
     "bit_width"},
};

/* What nvcc's own first include declares, so that files use it without asking. */
static const struct {
    const char *names, *source;
} global[] = {
    {INTEGER_TYPES, "#include <" STAND_IN_FOLDER "stdint.h>\n"},
    {MATH_FUNCTIONS, "#include <" STAND_IN_FOLDER "math.h>\n"},
    {"offsetof max_align_t", "#include <" STAND_IN_FOLDER "stddef.h>\n"},
    {"uint", "typedef unsigned int uint;\n"},
    {"ushort", "typedef unsigned short ushort;\n"},
    {"ulong", "typedef unsigned long ulong;\n"},
    {"u_char", "typedef unsigned char u_char;\n"},
    {"u_int8_t", "typedef unsigned char u_int8_t;\n"},
    {"u_int16_t", "typedef unsigned short u_int16_t;\n"},
    {"u_int32_t", "typedef unsigned int u_int32_t;\n"},
    {"u_int64_t", "typedef size_t u_int64_t;\n"},
    {"ssize_t", "typedef ptrdiff_t ssize_t;\n"},
    {"off_t", "typedef long off_t;\n"},
};

static const supply *supply_of(const char *name) {
    for (size_t i = 0; i < COUNT_OF(in_std); i++)
        if (text_among(name, in_std[i].names)) return &in_std[i];
    return NULL;
}

bool standard_has(const char *name) {
    return supply_of(name) != NULL;
}

bool standard_is_cccls(const char *name) {
    const supply *found = supply_of(name);
    return found && found->home && *found->home;
}

bool standard_is_math(const char *name) {
    return text_among(name, MATH_FUNCTIONS);
}

void standard_supply(arena *a, buffer *source, const char *name, bool is_in_std) {
    const supply *found = is_in_std ? supply_of(name) : NULL;
    if (found && found->header) buffer_format(a, source, "#include <%s>\n", found->header);
    if (found && found->home)
        buffer_format(a, source, "namespace std { using %s::%s; }\n", found->home, name);
    for (size_t i = 0; !is_in_std && i < COUNT_OF(global); i++)
        if (text_among(name, global[i].names)) buffer_text(a, source, global[i].source);
}

static void add_header(arena *a, memory_headers *headers, const char *name, const char *text) {
    PUSH(a, headers->names, name);
    PUSH(a, headers->texts, text);
}

static bool declares_integer_type(arena *a, const char *line) {
    if (!strstr(line, "int") && !strstr(line, "INT") && !strstr(line, "SIZE_MAX")) return false;
    string_list words = text_split(a, line, ' ');
    if (words.count == 1 && text_starts(words.items[0], "_LIBCUDACXX_ADDITIONAL_INTS("))
        return true;
    if (words.count > 3 && text_equal(words.items[0], "#") && text_equal(words.items[1], "define"))
        return text_among(
            words.items[2],
            "INT8_* INT16_* INT32_* INT64_* UINT8_* UINT16_* UINT32_* UINT64_* SIZE_MAX");
    if (words.count < 3 || !text_among(words.items[0], "typedef using") || strstr(line, "::"))
        return false;
    const char *name = words.items[text_equal(words.items[0], "using") ? 1 : words.count - 1];
    return text_among(arena_copy(a, name, strcspn(name, ";")), INTEGER_TYPES);
}

/* Under NVRTC a few toolkit headers declare int64_t as long long. nvcc has the host's type, which
 * decides overloads and symbol names, so those lines give way to Kiln's <stdint.h>. */
static void add_with_host_integers(arena *a, memory_headers *headers, const char *folder,
                                   const char *file, const char *spelling) {
    enum { LARGEST = 1 << 20 };
    span content;
    const char *path = folder ? path_join(a, folder, file) : NULL;
    if (!path || !file_found(a, file_load(a, path, LARGEST, &content), path)) return;
    buffer text = {0};
    buffer_text(a, &text, "#include <" STAND_IN_FOLDER "stdint.h>\n#line 1 \"");
    buffer_escape(a, &text, folder, strlen(folder));
    buffer_format(a, &text, "/%s\"\n", file);
    bool changed = false;
    for (char *line = text_copy(a, content.data), *next; *line; line = next) {
        next = line + strcspn(line, "\n");
        if (*next) *next++ = '\0';
        bool goes = declares_integer_type(a, line);
        buffer_format(a, &text, "%s\n", goes ? "" : line);
        changed |= goes;
    }
    if (changed) add_header(a, headers, spelling, text.items);
}

memory_headers standard_headers(arena *a, const toolkit *kit) {
    memory_headers headers = {0};
    for (size_t i = 0; i < embedded_file_count; i++)
        if (text_starts(embedded_files[i].name, "std/"))
            add_header(a, &headers,
                       text_format(a, STAND_IN_FOLDER "%s", path_name(embedded_files[i].name)),
                       embedded_files[i].text);
    /* For the toolkit's own includes. CCCL 2 spells some of its neighbours like the C++ headers. */
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        const char *text = text_format(a, "#include <" STAND_IN_FOLDER "%s>\n", stand_ins[i].file);
        string_list names = text_split(a, stand_ins[i].c_names, ' ');
        EACH (name, names)
            add_header(a, &headers, *name, text);
        if (stand_ins[i].cxx_name &&
            (kit->major > 12 || text_among(stand_ins[i].file, "stdio.h float.h")))
            add_header(a, &headers, stand_ins[i].cxx_name, text);
    }
    static const char *const helpers[] = {"cuda_pipeline_helpers.h", "cuda_awbarrier_helpers.h"};
    for (size_t i = 0; i < COUNT_OF(helpers); i++)
        add_with_host_integers(a, &headers, kit->headers, helpers[i], helpers[i]);
    add_with_host_integers(a, &headers, kit->cccl, "cuda/std/cstdint", "cuda/std/cstdint");
    add_with_host_integers(a, &headers, kit->cccl,
                           "cuda/std/detail/libcxx/include/__cuda/cstdint_prelude.h",
                           "__cuda/cstdint_prelude.h");
    add_with_host_integers(a, &headers, kit->cccl, "cuda/std/__cuda/cstdint_prelude.h",
                           "cuda/std/__cuda/cstdint_prelude.h");
    return headers;
}
