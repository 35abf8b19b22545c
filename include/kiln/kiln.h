/* Kiln: CUDA kernels from plain C.
 *
 *     program --build--> image --load--> module --look up--> kernel --launch
 *
 * What holds for every function, unless its comment says otherwise:
 * - Threads: any thread may call it, at the same time as any other call, and keeps its CUDA
 *   context. But no handle may be destroyed, and no device reset, while another thread uses it.
 * - Ownership: a result that "you own" is released once, by the call that is named. One that is
 *   "lent" is never released. Handles may be destroyed in any order; destroying NULL does nothing.
 * - Arguments stay yours, and are not used after it returns, except memory that enqueued work will
 *   read or write. Text is UTF-8.
 * - It returns KILN_OK, or a status whose cause and remedy kiln_last_error() gives. A failed call
 *   sets its handle result to NULL.
 * - A NULL device is the default one, and a NULL stream is CUDA's legacy default stream. A stream
 *   or event must be of the device that it is passed with.
 *
 * Structs that you fill in lead with their `size`; zero in any other field means the default.
 * Structs that Kiln returns by pointer are read-only, and may gain fields at their end.
 * Whatever has no @since is in release 1.0.
 */
#ifndef KILN_KILN_H
#define KILN_KILN_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(KILN_BUILDING)
#define KILN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define KILN_API __attribute__((visibility("default")))
#else
#define KILN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Versions, errors and the log ---- */

/** major * 10000 + minor * 100 + patch, of these headers. */
#define KILN_VERSION 10100

/** The KILN_VERSION of the library that is loaded. */
KILN_API uint32_t kiln_version(void);

typedef int32_t kiln_status;
enum {
    KILN_OK = 0,
    KILN_ERROR_ARGUMENT = 1,    /**< The call is wrong, whatever the machine. */
    KILN_ERROR_NO_MEMORY = 2,   /**< On the host or on the device. */
    KILN_ERROR_NO_DEVICE = 3,   /**< No driver, no GPU, or not the GPU that was named. */
    KILN_ERROR_NO_COMPILER = 4, /**< NVRTC or nvJitLink is missing or broken. */
    KILN_ERROR_UNSUPPORTED = 5, /**< This device, driver or compiler cannot do it. */
    KILN_ERROR_FILE = 6,        /**< A file cannot be read or written. */
    KILN_ERROR_COMPILE = 7,
    KILN_ERROR_LINK = 8,
    KILN_ERROR_NAME = 9,    /**< A kernel's or variable's name is unknown or ambiguous. */
    KILN_ERROR_FORMAT = 10, /**< Damaged, too new, or not the kind of file that was expected. */
    KILN_ERROR_LIMIT = 11,  /**< Past one of Kiln's stated limits. */
    KILN_ERROR_DRIVER = 12, /**< The driver refused; the process can go on. */
    KILN_ERROR_FAULT = 13,  /**< A kernel faulted; the process must restart to use the GPU. */
    KILN_ERROR_FORKED = 14  /**< The parent of this process had already used the GPU. */
};

/** The constant's name, such as "KILN_ERROR_LINK", lent for the life of the process. */
KILN_API const char *kiln_status_name(kiln_status status);

/** The message of the call that just failed on this thread; never NULL. It is lent until the
 *  thread's next Kiln call, which may replace it even if that succeeds. */
KILN_API const char *kiln_last_error(void);

typedef int32_t kiln_log_level;
enum { KILN_LOG_ERROR = 1, KILN_LOG_WARNING = 2, KILN_LOG_INFO = 3, KILN_LOG_DEBUG = 4 };

/** May be called from several threads at once, Kiln's own included. It must not call Kiln. */
typedef void (*kiln_log_fn)(void *user, kiln_log_level level, const char *text);

/** Sends messages up to `level`, every failure among them, to `callback`; NULL stops that. Kiln
 *  keeps `user`. When this returns, another thread may still be in the old callback. */
KILN_API void kiln_set_log(kiln_log_fn callback, void *user, kiln_log_level level);

/* ---- What is installed ---- */

typedef struct kiln_compiler_info {
    size_t size;
    uint32_t version;      /**< As CUDA counts: 13000 is 13.0. */
    const char *nvrtc;     /**< Paths live as long as the process. */
    const char *nvjitlink; /**< NULL if missing, like the next two. */
    const char *headers;
    const char *cccl; /**< The folder that holds cub/ and cuda/std/. */
} kiln_compiler_info;

/** Finds and loads the NVRTC that builds use. Needs no GPU. */
KILN_API kiln_status kiln_compiler_get_info(kiln_compiler_info *info);

/** The newest CUDA version that the driver runs, as CUDA counts. Starts nothing on the GPU. */
KILN_API kiln_status kiln_driver_version(uint32_t *version);

typedef struct kiln_cache_info {
    size_t size;
    const char *folder;  /**< Texts are valid until this thread's next kiln_cache_get_info(). */
    const char *problem; /**< Why nothing can be stored, or NULL. */
    uint64_t entries, bytes, byte_limit;
} kiln_cache_info;

/** Where the cache is, and how full. */
KILN_API kiln_status kiln_cache_get_info(kiln_cache_info *info);

/** Empties the cache. Other files in its folder stay, and so do images and modules in use. */
KILN_API kiln_status kiln_cache_clear(void);

/* ---- Programs: what to build. Several threads may build one program at once, but a call that
 *      adds to it needs it to itself. ---- */

typedef struct kiln_program kiln_program;

/** You own the program: kiln_program_destroy(). Images and modules built from it outlive it. */
KILN_API kiln_status kiln_program_create(kiln_program **program);
KILN_API void kiln_program_destroy(kiln_program *program);

/** Adds a unit, which each build reads afresh. It is CUDA source, unless its name ends in .ptx,
 *  .cubin, .fatbin, .o, .obj, .a or .lib. */
KILN_API kiln_status kiln_program_add_file(kiln_program *program, const char *path);

/** Adds a unit of CUDA source, or of PTX if `name` ends in .ptx. Diagnostics show `name`. */
KILN_API kiln_status kiln_program_add_source(kiln_program *program, const char *name,
                                             const char *text);

/** Adds a header that #include finds as if it were a file at the relative path `name`. */
KILN_API kiln_status kiln_program_add_header(kiln_program *program, const char *name,
                                             const char *text);

/** Adds one word of an nvcc command line, such as "-DN=4". An option's value may be the next word;
 *  a word that is neither is a file to add. The manual lists the options; any other that works is
 *  Kiln's own. */
KILN_API kiln_status kiln_program_add_option(kiln_program *program, const char *word);

/** Asks for a kernel by its C++ name, such as "ns::hash<128>". A template is instantiated; the
 *  build fails if there is no such kernel. */
KILN_API kiln_status kiln_program_add_kernel(kiln_program *program, const char *name);

/* ---- Images: compiled code with its signatures. They never change. ---- */

typedef struct kiln_image kiln_image;

typedef int32_t kiln_kind;
enum {
    KILN_KIND_UNKNOWN = 0, /**< `void`, or a type of which only the size is known. */
    KILN_KIND_BOOL = 1,
    KILN_KIND_INT8 = 2,
    KILN_KIND_UINT8 = 3,
    KILN_KIND_INT16 = 4,
    KILN_KIND_UINT16 = 5,
    KILN_KIND_INT32 = 6,
    KILN_KIND_UINT32 = 7,
    KILN_KIND_INT64 = 8,
    KILN_KIND_UINT64 = 9,
    KILN_KIND_FLOAT16 = 10,
    KILN_KIND_BFLOAT16 = 11,
    KILN_KIND_FLOAT32 = 12,
    KILN_KIND_FLOAT64 = 13,
    KILN_KIND_POINTER = 14,
    KILN_KIND_ARRAY = 15,
    KILN_KIND_STRUCT = 16 /**< Also classes, unions and CUDA's vector types. */
};

typedef struct kiln_type kiln_type;

typedef struct kiln_field {
    const char *name; /**< Empty where the source gives none. */
    const kiln_type *type;
    size_t offset; /**< A parameter's is its place in kiln_launch_packed()'s buffer. */
} kiln_field;

struct kiln_type {
    const char *name; /**< As in C++, with typedefs resolved: "const float *". */
    kiln_kind kind;   /**< An enum has the kind of its underlying type. */
    int32_t is_const;
    size_t size, alignment;   /**< 0 for `void` and incomplete types. */
    const kiln_type *element; /**< Of a pointer, an array or a vector such as float4; else NULL. */
    /** Of a plain struct, in a build with --layouts; else 0. There, a parameter that is an empty
     *  struct has one field, of type `void`. */
    size_t field_count;
    const kiln_field *const *fields;
};

typedef struct kiln_kernel_info {
    const char *name;      /**< "ns::hash<128>" */
    const char *signature; /**< "ns::hash<128>(const float *, int)" */
    const char *symbol;    /**< The name in the cubin. */
    const char *file;      /**< The unit that defines it. */
    size_t code;           /**< Its index in the target's `codes`. */
    size_t param_count;
    const kiln_field *const *params;
    size_t packed_size; /**< Where the last parameter ends. */
    size_t alias_count; /**< Other spellings that it was asked for by. */
    const char *const *aliases;
    uint64_t fingerprint; /**< Of each parameter's kind and size; with --layouts, its fields too. */
} kiln_kernel_info;

typedef struct kiln_variable_info {
    const char *name, *symbol, *file;
    size_t code;
    const kiln_type *type;
    uint64_t fingerprint;
} kiln_variable_info;

/** One unit's code, or that of all units that were linked. */
typedef struct kiln_code {
    const void *cubin;
    size_t cubin_size;
    const char *ptx; /**< NULL unless it was kept for newer GPUs. */
} kiln_code;

/** All that an image holds for one architecture. */
typedef struct kiln_target {
    const char *arch;          /**< "sm_90" */
    uint32_t compiler_version; /**< As CUDA counts. */
    size_t code_count;
    const kiln_code *const *codes;
    size_t kernel_count;
    const kiln_kernel_info *const *kernels;
    size_t variable_count;
    const kiln_variable_info *const *variables;
} kiln_target;

typedef int32_t kiln_cache_result;
enum { KILN_CACHE_OFF = 0, KILN_CACHE_MISS = 1, KILN_CACHE_HIT = 2 };

typedef struct kiln_image_info {
    const char *log; /**< The warnings and notes of the build; may be empty. */
    kiln_cache_result cache;
    size_t target_count; /**< At least 1, oldest architecture first. */
    const kiln_target *const *targets;
    size_t file_count; /**< The units and project headers that were read; none in a bundle. */
    const char *const *files;      /**< Their absolute paths, */
    const char *const *file_names; /**< and their names as diagnostics show them. */
    const void *bundle;            /**< The bytes that kiln_image_save() writes. */
    size_t bundle_size;
} kiln_image_info;

/** Compiles and links, or takes the result from the cache. Needs no GPU. With an `arch` such as
 *  "sm_90", builds what a GPU of that architecture needs. With NULL, builds for every -arch option,
 *  or else for sm_75, and keeps PTX for newer GPUs. You own the image: kiln_image_destroy(). */
KILN_API kiln_status kiln_image_build(const kiln_program *program, const char *arch,
                                      kiln_image **image);

/** Reads a bundle from a file, or copies one from memory. Needs neither NVRTC nor a GPU. You own
 *  the image: kiln_image_destroy(). */
KILN_API kiln_status kiln_image_open(const char *path, kiln_image **image);
KILN_API kiln_status kiln_image_from_memory(const void *bundle, size_t size, kiln_image **image);

/** Writes a bundle. The file is replaced whole or not at all. */
KILN_API kiln_status kiln_image_save(const kiln_image *image, const char *path);

/** What the image holds, lent until it is destroyed. NULL for NULL. */
KILN_API const kiln_image_info *kiln_image_get_info(const kiln_image *image);

/** Looks a kernel up by the rules of kiln_module_kernel(). The result is lent like the target. */
KILN_API kiln_status kiln_target_kernel(const kiln_target *target, const char *name,
                                        const kiln_kernel_info **kernel);

/** Modules loaded from the image outlive it. */
KILN_API void kiln_image_destroy(kiln_image *image);

/* ---- Builds in the background, one on each core while the others wait. @since 1.1 ---- */

typedef struct kiln_build kiln_build;

/** kiln_image_build() that returns at once. It takes the program as it is now, and reads its files
 *  when its turn comes. You own the build: kiln_build_destroy(). */
KILN_API kiln_status kiln_build_start(const kiln_program *program, const char *arch,
                                      kiln_build **build);

/** Whether kiln_build_wait() would return at once. */
KILN_API int32_t kiln_build_is_done(const kiln_build *build);

/** Gives what kiln_image_build() would have, as often as it is called. You own the image each time:
 *  kiln_image_destroy(). */
KILN_API kiln_status kiln_build_wait(const kiln_build *build, kiln_image **image);

/** Gives up a build that is not done, and does not wait. The process's exit gives up all builds,
 *  and waits until NVRTC has stopped. */
KILN_API void kiln_build_destroy(kiln_build *build);

/* ---- Devices, which are lent for the life of the process. After a device reset, its memory,
 *      streams, events and textures must not be used, but are still released as usual. ---- */

typedef struct kiln_device kiln_device;

/** How many NVIDIA GPUs there are. Having none is no failure; having one that the driver cannot
 *  start is. */
KILN_API kiln_status kiln_gpu_count(int32_t *count);

/** `name` is "cuda:N" or "cpu". NULL asks for the default: KILN_DEVICE, else the device of this
 *  thread's CUDA context, else cuda:0, or the CPU where there is no NVIDIA GPU at all. */
KILN_API kiln_status kiln_device_get(const char *name, kiln_device **device);

typedef struct kiln_device_info {
    size_t size;
    const char *name;         /**< "cuda:0" or "cpu". Texts live as long as the process. */
    const char *model;        /**< "NVIDIA H100 80GB HBM3" */
    const char *arch;         /**< "sm_90"; NULL on the CPU. */
    int32_t ordinal;          /**< The N of cuda:N; -1 on the CPU. */
    uint32_t multiprocessors; /**< Cores, on the CPU. The fields below are 0 there. */
    uint32_t max_block_threads, multiprocessor_threads;
    size_t max_block_shared_bytes, multiprocessor_shared_bytes, l2_bytes, memory_bytes;
} kiln_device_info;

/** What the device is. For NULL, it also tells which device is the default. */
KILN_API kiln_status kiln_device_get_info(kiln_device *device, kiln_device_info *info);

/** The bytes that could be allocated now; SIZE_MAX on the CPU. */
KILN_API kiln_status kiln_device_available_bytes(kiln_device *device, size_t *bytes);

typedef int32_t kiln_limit;
enum {
    KILN_LIMIT_STACK = 0,  /**< Of each thread, for recursion. */
    KILN_LIMIT_PRINTF = 1, /**< For output between two synchronisations. */
    KILN_LIMIT_HEAP = 2    /**< For malloc() and new in kernels. */
};

/** The bytes that a GPU sets aside. The driver may round them. It takes a new size for printf or
 *  the heap only until a kernel has used that. @since 1.1 */
KILN_API kiln_status kiln_device_get_limit(kiln_device *device, kiln_limit limit, size_t *bytes);
KILN_API kiln_status kiln_device_set_limit(kiln_device *device, kiln_limit limit, size_t bytes);

/** Waits for all work on the device. Device printf output appears by then. */
KILN_API kiln_status kiln_device_synchronize(kiln_device *device);

/** Lends the device's primary CUcontext, which Kiln keeps retained. */
KILN_API kiln_status kiln_device_cuda_context(kiln_device *device, void **context);

/* ---- Streams and events: CUDA's own, so cudaStream_t and cudaEvent_t pass as they are.
 *      The CPU device finishes each call before it returns, and its streams and events are NULL.
 */

typedef struct CUstream_st *kiln_stream;
typedef struct CUevent_st *kiln_event;

/** Like cudaStreamCreate()'s, the stream is ordered against the default stream. You own it:
 *  kiln_stream_destroy(). */
KILN_API kiln_status kiln_stream_create(kiln_device *device, kiln_stream *stream);

/** Waits for the work that is in the stream now. */
KILN_API kiln_status kiln_stream_synchronize(kiln_device *device, kiln_stream stream);

/** Whether kiln_stream_synchronize() would return at once, if only with a failure. @since 1.1 */
KILN_API int32_t kiln_stream_is_done(kiln_device *device, kiln_stream stream);

/** Later work on `stream` waits for what `event` last recorded. */
KILN_API kiln_status kiln_stream_wait(kiln_device *device, kiln_stream stream, kiln_event event);

/** Its pending work still finishes. A stream that Kiln did not create is left alone. */
KILN_API void kiln_stream_destroy(kiln_stream stream);

/** You own the event: kiln_event_destroy(). */
KILN_API kiln_status kiln_event_create(kiln_device *device, kiln_event *event);

/** Makes the event stand for the work that is in the stream now. */
KILN_API kiln_status kiln_event_record(kiln_device *device, kiln_event event, kiln_stream stream);

/** Waits for what the event last recorded. */
KILN_API kiln_status kiln_event_synchronize(kiln_device *device, kiln_event event);

/** Waits for `end`, then gives the time between the two records. GPU only. */
KILN_API kiln_status kiln_event_elapsed(kiln_device *device, kiln_event start, kiln_event end,
                                        double *seconds);

/** An event that Kiln did not create is left alone. */
KILN_API void kiln_event_destroy(kiln_event event);

/* ---- Memory: ordinary pointers, in the primary context. Zero bytes give NULL. ---- */

/** Memory on the device, aligned to 256 bytes. You own it: kiln_free(). */
KILN_API kiln_status kiln_alloc(kiln_device *device, size_t bytes, void **pointer);

/** Host memory that every GPU reaches, and copies without waiting. You own it: kiln_free(). */
KILN_API kiln_status kiln_alloc_pinned(kiln_device *device, size_t bytes, void **pointer);

/** Memory that moves to the host or the GPU that uses it. You own it: kiln_free(). @since 1.1 */
KILN_API kiln_status kiln_alloc_managed(kiln_device *device, size_t bytes, void **pointer);

/** Frees what one of those three gave, and refuses any other pointer. It waits for work on the
 *  device that allocated it, so it cannot be called during a graph capture. */
KILN_API kiln_status kiln_free(void *pointer);

/** Device memory that exists from one point in a stream to another. You own it: kiln_stream_free(),
 *  which takes no other memory and, like cudaFreeAsync(), may not notice a second free. Neither
 * call waits on a GPU that has memory pools. */
KILN_API kiln_status kiln_stream_alloc(kiln_device *device, kiln_stream stream, size_t bytes,
                                       void **pointer);
KILN_API kiln_status kiln_stream_free(kiln_device *device, kiln_stream stream, void *pointer);

typedef int32_t kiln_memory_kind;
enum {
    KILN_MEMORY_PAGEABLE = 0, /**< Ordinary host memory. */
    KILN_MEMORY_PINNED = 1,
    KILN_MEMORY_DEVICE = 2, /**< On this device. */
    KILN_MEMORY_MANAGED = 3,
    KILN_MEMORY_OTHER_DEVICE = 4
};

/** Where `pointer` points, whoever allocated it. The CPU device never starts the driver, so it
 *  takes all memory for pageable until Kiln has looked for a GPU. */
KILN_API kiln_status kiln_memory_get_kind(kiln_device *device, const void *pointer,
                                          kiln_memory_kind *kind);

/** Copies between any two kinds of memory, which must not overlap. With pageable memory on either
 *  side it returns finished; otherwise it only enqueues. The same goes for every call that takes a
 *  stream, except that nothing waits while the stream is being captured into a graph. */
KILN_API kiln_status kiln_copy(kiln_device *device, void *to, const void *from, size_t bytes,
                               kiln_stream stream);

/** Sets every byte, in any kind of memory. */
KILN_API kiln_status kiln_fill(kiln_device *device, void *to, uint8_t value, size_t bytes,
                               kiln_stream stream);

/* ---- Textures and surfaces ---- */

/** A cudaTextureObject_t. Pass it to a kernel as the integer that it is. */
typedef uint64_t kiln_texture;

enum {
    KILN_ADDRESS_CLAMP = 0,
    KILN_ADDRESS_WRAP = 1,
    KILN_ADDRESS_MIRROR = 2,
    KILN_ADDRESS_ZERO = 3
};
enum {
    KILN_TEXTURE_INTERPOLATE = 1,
    KILN_TEXTURE_UNIT_COORDINATES = 2, /**< Coordinates run from 0 to 1. WRAP and MIRROR need it. */
    KILN_TEXTURE_UNIT_VALUES = 4,      /**< 8 and 16-bit integers read as floats of up to 1. */
    KILN_TEXTURE_IN_PLACE = 8, /**< No copy: views device memory, for tex1Dfetch or tex2D. */
    KILN_TEXTURE_WRITABLE =
        16 /**< The copy has a surface, for kernels to write through. @since 1.1 */
};

typedef struct kiln_texture_options {
    size_t size;
    const void *data;
    size_t width, height, depth; /**< In texels; 0 for a dimension that is not used. */
    size_t row_bytes;            /**< Default: rows are packed. */
    kiln_kind kind;              /**< An integer of up to 32 bits, FLOAT16 or FLOAT32. */
    uint32_t channels;           /**< 1 (the default), 2 or 4. */
    int32_t address_mode;        /**< KILN_ADDRESS_*: what lies beyond the edges. */
    uint32_t flags;              /**< KILN_TEXTURE_* */
    kiln_stream stream;          /**< For the copy. */
} kiln_texture_options;

/** You own the texture: kiln_texture_destroy(). Memory that it views in place must outlive it. */
KILN_API kiln_status kiln_texture_create(kiln_device *device, const kiln_texture_options *options,
                                         kiln_texture *texture);

/** A cudaSurfaceObject_t, which is passed like a texture. */
typedef uint64_t kiln_surface;

/** Lends the surface of a writable texture, until that is destroyed. @since 1.1 */
KILN_API kiln_status kiln_texture_surface(kiln_device *device, kiln_texture texture,
                                          kiln_surface *surface);

/** Copies all texels out, with the rows packed: `bytes` must be their size. Not for a texture in
 *  place. @since 1.1 */
KILN_API kiln_status kiln_texture_read(kiln_device *device, kiln_texture texture, void *to,
                                       size_t bytes, kiln_stream stream);

/** Waits for the device first. Texture numbers are per device, so it takes the one that made it. */
KILN_API void kiln_texture_destroy(kiln_device *device, kiln_texture texture);

/* ---- Tensor maps, through which kernels copy boxes of an array from sm_90 on. @since 1.1 ---- */

/** The bytes of a CUtensorMap, to pass as a whole parameter. A field of a struct needs the
 *  alignment of CUtensorMap itself. */
typedef struct kiln_tensor_map {
    uint64_t opaque[16];
} kiln_tensor_map;

enum {
    KILN_TENSOR_MAP_FILL_NAN = 1 /**< What lies outside the array reads as NaN, and not as 0. */
};

/** The innermost axis comes first, as in the kernel's coordinates. */
typedef struct kiln_tensor_map_options {
    size_t size;
    const void *data;       /**< Aligned to 16 bytes. */
    kiln_kind kind;         /**< Any number's. */
    uint32_t rank;          /**< 1 to 5. */
    uint64_t extents[5];    /**< In elements. */
    uint64_t strides[5];    /**< In bytes; multiples of 16 after the first. Default: packed. */
    uint32_t box[5];        /**< Up to 256 elements each. The first fills a multiple of 16 bytes. */
    uint32_t swizzle_bytes; /**< 32, 64 or 128, and no less than the box's first side; or 0. */
    uint32_t l2_fetch_bytes; /**< How much the L2 cache fetches at once: 64, 128 or 256; or 0. */
    uint32_t flags;          /**< KILN_TENSOR_MAP_* */
} kiln_tensor_map_options;

/** `map` points at a kiln_tensor_map or a CUtensorMap. There is nothing to release, and the array
 *  must outlive the launches that take the map. */
KILN_API kiln_status kiln_tensor_map_init(kiln_device *device,
                                          const kiln_tensor_map_options *options, void *map);

/* ---- Modules: an image on one GPU. Each has its own copy of the image's variables. ---- */

typedef struct kiln_module kiln_module;
typedef struct kiln_kernel kiln_kernel;

/** Loads the best cubin for the device, else PTX. You own the module: kiln_module_destroy(). After
 *  a device reset it loads itself again, and its variables start afresh at new addresses. */
KILN_API kiln_status kiln_module_load(kiln_device *device, const kiln_image *image,
                                      kiln_module **module);

/** kiln_image_build() for the device, then kiln_module_load(). You own the module. */
KILN_API kiln_status kiln_module_build(kiln_device *device, const kiln_program *program,
                                       kiln_module **module);

/** The code is unloaded once the module's kernels are destroyed too. Pending launches still finish.
 *  Code that Kiln has launched into a graph's capture stays loaded, with its variables. */
KILN_API void kiln_module_destroy(kiln_module *module);

/** The image, the target of it that was loaded, and the device: lent for as long as the module or
 *  one of its kernels lives. NULL for NULL. */
KILN_API const kiln_image *kiln_module_image(const kiln_module *module);
KILN_API const kiln_target *kiln_module_target(const kiln_module *module);
KILN_API kiln_device *kiln_module_device(const kiln_module *module);

/** Finds a kernel by its C++ name. Namespaces and template arguments may be left out where that is
 *  not ambiguous. Add the parameters to pick an overload, "scale(float *)", or the file to pick a
 *  unit, "a.cu:scale". You own the kernel: one kiln_kernel_destroy() for each call, even if two
 *  gave the same pointer.
 *
 *  Unless the image came from a bundle, an instance that it lacks, such as "k<float, 300>", is
 *  built now, from the sources as the image's build read them. It belongs to the module, but is not
 *  in its target. One that does not compile, or that uses a variable which can change, is
 *  KILN_ERROR_NAME. Instances are built on demand since 1.1. */
KILN_API kiln_status kiln_module_kernel(kiln_module *module, const char *name,
                                        kiln_kernel **kernel);

/** The device address and size of a __device__ or __constant__ variable, named like a kernel. The
 *  address is lent until the module is unloaded. Either result may be NULL. */
KILN_API kiln_status kiln_module_variable(kiln_module *module, const char *name, void **address,
                                          size_t *bytes);

/** Copies a whole variable: `bytes` must be its size. For a part, kiln_copy() at its address. */
KILN_API kiln_status kiln_module_write(kiln_module *module, const char *name, const void *from,
                                       size_t bytes, kiln_stream stream);
KILN_API kiln_status kiln_module_read(kiln_module *module, const char *name, void *to, size_t bytes,
                                      kiln_stream stream);

/* ---- Kernels ---- */

/** From source text to one kernel, in a module of its own. You own it: kiln_kernel_destroy(). */
KILN_API kiln_status kiln_kernel_build(kiln_device *device, const char *source, const char *name,
                                       kiln_kernel **kernel);
KILN_API void kiln_kernel_destroy(kiln_kernel *kernel);

/** Both are lent until the kernel is destroyed. NULL for NULL. */
KILN_API const kiln_kernel_info *kiln_kernel_get_info(const kiln_kernel *kernel);
KILN_API kiln_module *kiln_kernel_module(const kiln_kernel *kernel);

/** The image with the kernel's code, lent likewise. For an instance that was built on demand, that
 *  is not the module's. @since 1.1 */
KILN_API const kiln_image *kiln_kernel_image(const kiln_kernel *kernel);

/** Lends the kernel's CUfunction and CUmodule, until it is destroyed or the device is reset. Either
 *  result may be NULL. */
KILN_API kiln_status kiln_kernel_cuda_handles(kiln_kernel *kernel, void **function, void **module);

typedef struct kiln_kernel_usage {
    size_t size;
    uint32_t registers, max_block_threads;
    uint32_t block_threads;             /**< As asked, or the size that Kiln would pick. */
    uint32_t blocks_per_multiprocessor; /**< The occupancy at that size. */
    size_t static_shared_bytes, local_bytes;
} kiln_kernel_usage;

/** What the kernel uses when run with `block_threads` (0: Kiln's pick) and with `shared_bytes` of
 *  dynamic shared memory. */
KILN_API kiln_status kiln_kernel_get_usage(kiln_kernel *kernel, uint32_t block_threads,
                                           size_t shared_bytes, kiln_kernel_usage *usage);

/* ---- Launches. They copy their arguments and only enqueue, so they can be captured into a CUDA
 *      graph. Any number of threads may launch one kernel. ---- */

/** A zero y or z means 1. */
typedef struct kiln_dim3 {
    uint32_t x, y, z;
} kiln_dim3;

enum {
    KILN_SHAPE_COOPERATIVE = 1,    /**< The whole grid may synchronise. */
    KILN_SHAPE_TRUST_POINTERS = 2, /**< Skips checking each pointer's alignment and reach. */
    /** On sm_90 and later, it may start before the stream's last kernel has ended. It must call
     *  cudaGridDependencySynchronize() before it reads what that one wrote. @since 1.1 */
    KILN_SHAPE_DEPENDENT = 4
};

/** Give `grid` and `block`, or `threads`. With neither grid.x nor threads, nothing is launched. */
typedef struct kiln_shape {
    size_t size;
    uint64_t threads; /**< Rounded up to whole blocks, whose size Kiln picks if `block` is zero. */
    kiln_dim3 grid, block, cluster;
    uint32_t flags;      /**< KILN_SHAPE_* */
    size_t shared_bytes; /**< Dynamic shared memory. More than 48 KB needs nothing else. */
    kiln_stream stream;
    kiln_device *device; /**< Where a bound function runs. A kernel takes NULL or its own. */
    int32_t priority;    /**< Lower is more urgent, as in CUDA. Default: the stream's. @since 1.1 */
    uint32_t carveout;   /**< The percentage of L1 that is wanted as shared memory, from 1 to 100.
                            @since 1.1 */
} kiln_shape;

/** One argument of a checked launch. KILN_LAUNCH() and KILN_ARGS() make these from plain values. */
typedef struct kiln_arg {
    kiln_kind kind;    /**< The caller's type: a number, POINTER or STRUCT. */
    kiln_kind pointee; /**< What a pointer points at; UNKNOWN goes with any parameter. */
    int32_t is_const;  /**< Whether that is read-only. */
    uint32_t size;     /**< Of a struct, or of the struct that is pointed at if that is known. */
    union {
        int64_t i;     /**< Signed integers. */
        uint64_t u;    /**< Unsigned integers and BOOL. */
        double f;      /**< Every floating-point kind. */
        const void *p; /**< A pointer, or the address of a struct. */
    } value;
} kiln_arg;

/** Checks the arguments against the kernel's signature and converts numbers as a C call would.
 *  Refuses what would be lost or misread, and memory that the GPU cannot reach. */
KILN_API kiln_status kiln_launch(kiln_kernel *kernel, const kiln_shape *shape, const kiln_arg *args,
                                 size_t count);

/** Checks and converts one value as kiln_launch() would, and writes the type's size in bytes. With
 *  it, a binding for another language fills a struct field by field. On the CPU device, any aligned
 *  pointer passes. @since 1.1 */
KILN_API kiln_status kiln_arg_convert(kiln_device *device, const kiln_type *type,
                                      const kiln_arg *arg, kiln_stream stream, void *to);

/** Takes the arguments as one buffer, each at its kiln_field.offset. Checks the buffer's size,
 *  which may include a C struct's tail padding, and the pointers in it. */
KILN_API kiln_status kiln_launch_packed(kiln_kernel *kernel, const kiln_shape *shape,
                                        const void *args, size_t bytes);

/** The start of a buffer that holds a whole launch. */
typedef struct kiln_flat_launch {
    kiln_kernel *kernel;
    size_t args_offset,
        args_bytes;   /**< Where the packed arguments are, from this struct's start. */
    kiln_shape shape; /**< Last, as it may grow. */
} kiln_flat_launch;

/** kiln_launch_packed() for an FFI in which every parameter costs time, such as Python's ctypes. */
KILN_API kiln_status kiln_launch_flat(const kiln_flat_launch *flat);

/** Takes the address of each argument, as cuLaunchKernel does, and checks none of them. */
KILN_API kiln_status kiln_launch_unchecked(kiln_kernel *kernel, const kiln_shape *shape,
                                           void *const *args);

enum {
    KILN_TIMING_COLD_L2 = 1 /**< Empties the L2 cache before each launch. */
};

typedef struct kiln_timing {
    size_t size;
    uint32_t launches;               /**< How many to time, up to 10,000. Default: 15. */
    uint32_t flags;                  /**< KILN_TIMING_* */
    double median, fastest, slowest; /**< The results, in seconds. */
} kiln_timing;

/** kiln_launch() once to warm up, and then between events on the shape's stream, for which it
 *  waits. What the launches write stays. @since 1.1 */
KILN_API kiln_status kiln_launch_timed(kiln_kernel *kernel, const kiln_shape *shape,
                                       const kiln_arg *args, size_t count, kiln_timing *timing);

/* ---- Bindings: what the C files from `kiln bind` call. Use those files' own functions. ---- */

typedef struct kiln_bound_file {
    const char *name;
    const char *const *lines; /**< Its text in parts, up to a NULL. */
} kiln_bound_file;

typedef struct kiln_bound_name {
    const char *name;
    uint64_t fingerprint;
} kiln_bound_name;

/** Static data, to which Kiln keeps pointers. A list ends with NULL, or an entry named NULL. */
typedef struct kiln_binding {
    size_t size;
    const char *const *words; /**< For kiln_program_add_option(); none if there is only a bundle. */
    const kiln_bound_file *files;
    const kiln_bound_name *kernels, *variables;
    const void *bundle; /**< Tried before the sources; may be NULL. */
    size_t bundle_size;
    void *state; /**< Kiln's; starts as NULL. */
} kiln_binding;

/** Lends the binding's module on a device, for the life of the process. The first call builds or
 *  loads it, and refuses it if a fingerprint differs; make that call before any graph capture. */
KILN_API kiln_status kiln_binding_module(kiln_binding *binding, kiln_device *device,
                                         kiln_module **module);

/** Launches kernels[index] on shape->device, with the address of each argument. With only one GPU,
 *  a NULL device is that one once the binding is loaded, whatever KILN_DEVICE says by then. */
KILN_API kiln_status kiln_binding_launch(kiln_binding *binding, size_t index,
                                         const kiln_shape *shape, const void *const *args);

/* ---- Launches as XLA's custom calls, which Python's package uses under JAX. @since 1.1 ---- */

/** Makes a launch known by an id. XLA can save that with its code, so in another process it must
 *  mean the same launch or none. At each call, the addresses of XLA's inputs and then of its
 * outputs go to these offsets in the arguments, and a NULL stream becomes XLA's. Kiln keeps both
 * pointers for good. */
KILN_API kiln_status kiln_xla_add(int64_t id, const kiln_flat_launch *flat, const size_t *offsets,
                                  size_t count);

/** An XLA_FFI_Handler for that version of the interface. Its one attribute is a launch's id. */
typedef void *(*kiln_xla_fn)(void *call_frame);
KILN_API kiln_xla_fn kiln_xla_handler(int32_t major, int32_t minor);

/* ---- Units: what the objects from `kiln cc` call by themselves. @since 1.1 ---- */

/** Makes a unit known, as its program or library starts, and forgets it as that ends. The record is
 *  static data, to which Kiln keeps pointers in between. */
KILN_API kiln_status kiln_cc_add(const void *record);
KILN_API void kiln_cc_remove(const void *record);

/** Builds the code behind a kernel's or variable's host address, and gives it to the CUDA runtime,
 *  unless that is done. `result` is what that runtime knows the kernel by, or the memory of a
 *  managed variable. It is NULL for an unknown address, and for one that has failed before. */
KILN_API kiln_status kiln_cc_load(const void *address, void **result);

#ifdef __cplusplus
}
#endif

#include "sugar.h"

#endif
