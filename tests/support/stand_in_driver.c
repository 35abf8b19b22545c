#include "stand_in_driver.h"

#include <elf.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { INVALID_IMAGE = 200, STREAM_CAPTURE_UNSUPPORTED = 900 };

struct stand_in stand_in;

struct CUctx_st {
    int gpu;
    unsigned long long id; /* 0 while it is not active. */
};

typedef enum object_kind {
    MEMORY,
    POOLED,
    MANAGED,
    PINNED,
    STREAM,
    EVENT,
    MODULE,
    FUNCTION,
    ARRAY,
    TEXTURE,
    SURFACE
} object_kind;

typedef struct object {
    object_kind kind;
    CUcontext context;
    char *data; /* Its address is the handle. */
    size_t size;
    bool is_live;
    struct object *module; /* Of a function, like the next two. */
    int dynamic_shared_limit, carveout;
    double time;      /* Of an event. */
    bool is_writable; /* Of an array. */
    struct object *next;
} object;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct CUctx_st primary[STAND_IN_GPU_LIMIT], others[STAND_IN_GPU_LIMIT];
static unsigned long long last_context_id;
static object *objects;
static pid_t started_in;
static bool is_shut_down;
static double played_time;
static _Thread_local CUcontext stack[8];
static _Thread_local size_t depth;
static _Thread_local const char *call;
static _Thread_local unsigned capture_mode;
static size_t limits[] = {1024, 1 << 20, 8 << 20};

static void expect(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "stand-in driver: %s: %s\n", call, what);
    abort();
}

static int setting(const char *name, int usual) {
    const char *value = getenv(name);
    return value ? (int)strtol(value, NULL, 10) : usual;
}

static void __attribute__((constructor)) read_settings(void) {
    stand_in.version = setting("STAND_IN_VERSION", 13990); /* As new as any NVRTC 13. */
    stand_in.gpu_count = setting("STAND_IN_GPUS", 1);
    stand_in.arch = setting("STAND_IN_ARCH", 90);
    stand_in.max_block_threads = 1024;
    stand_in.memory_bytes = 1 << 30;
}

typedef enum need { NEEDS_NOTHING, NEEDS_START, NEEDS_CONTEXT } need;

static CUresult begin(const char *name, need needed) {
    call = name;
    pthread_mutex_lock(&lock);
    stand_in.calls++;
    if (is_shut_down) return CUDA_ERROR_DEINITIALIZED;
    expect(needed == NEEDS_NOTHING || started_in == getpid(), "this process did not call cuInit");
    expect(needed != NEEDS_CONTEXT || (depth && stack[depth - 1]->id), "no context is current");
    if (needed == NEEDS_CONTEXT && stand_in.fault) return stand_in.fault;
    return stand_in.verdict ? stand_in.verdict(name) : CUDA_SUCCESS;
}

static void end(const CUresult *unused) {
    (void)unused;
    pthread_mutex_unlock(&lock);
}

/* Holds the lock until the function returns, which it does at once if a failure is due. */
#define BEGIN(needed) \
    __attribute__((cleanup(end))) CUresult begun = begin(__func__, needed); \
    if (begun) return begun

static char *new_handle(object_kind kind, size_t size) {
    const object *last = stand_in.reuses_handles ? objects : NULL;
    while (last && last->kind != kind)
        last = last->next;
    if (last && !last->is_live && last->size == size) return last->data;
    return aligned_alloc(256, size / 256 * 256 + 512);
}

static object *create(object_kind kind, size_t size) {
    object *made = calloc(1, sizeof *made);
    char *data = new_handle(kind, size);
    expect(made && data, "the host is out of memory");
    *made = (object){kind, stack[depth - 1], data, size, true, .next = objects};
    stand_in.live_objects += kind != FUNCTION;
    return objects = made;
}

static object *find(object_kind kind, uintptr_t handle) {
    object *found = objects;
    while (found && (uintptr_t)found->data != handle)
        found = found->next;
    expect(found && found->kind == kind, "the handle is not one of that kind");
    expect(found->is_live && (!found->module || found->module->is_live), "the handle is dead");
    expect(found->context == stack[depth - 1], "the handle belongs to another context");
    return found;
}

static CUresult destroy(object_kind kind, uintptr_t handle) {
    find(kind, handle)->is_live = false;
    stand_in.live_objects--;
    return CUDA_SUCCESS;
}

static void check_stream(CUstream stream) {
    enum { PER_THREAD_STREAM = 2 };
    if ((uintptr_t)stream > PER_THREAD_STREAM) find(STREAM, (uintptr_t)stream);
}

static const object *memory_at(CUdeviceptr address) {
    for (const object *o = objects; o; o = o->next)
        if (o->is_live && address - (uintptr_t)o->data < o->size) return o;
    return NULL;
}

static bool overruns(CUdeviceptr address, size_t bytes) {
    const object *memory = memory_at(address);
    return memory && bytes > memory->size - (address - (uintptr_t)memory->data);
}

static void *host_view(CUdeviceptr address) {
    return (void *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}

/* ---- Devices and contexts ---- */

void stand_in_reset(int gpu) {
    for (object *o = objects; o; o = o->next)
        if (o->is_live && o->context == &primary[gpu]) {
            o->is_live = false;
            stand_in.live_objects -= o->kind != FUNCTION;
        }
    primary[gpu].id = 0;
}

size_t stand_in_context_depth(void) {
    return depth;
}

CUcontext stand_in_enter_other_context(int gpu) {
    pthread_mutex_lock(&lock);
    others[gpu] = (struct CUctx_st){gpu, ++last_context_id};
    pthread_mutex_unlock(&lock);
    return stack[depth++] = &others[gpu];
}

CUresult cuDriverGetVersion(int *version) {
    BEGIN(NEEDS_NOTHING);
    *version = stand_in.version;
    return CUDA_SUCCESS;
}

static void shut_down(void) {
    is_shut_down = true;
}

CUresult cuInit(unsigned flags) {
    BEGIN(NEEDS_NOTHING);
    expect(flags == 0, "the flags must be 0");
    if (started_in) return started_in == getpid() ? CUDA_SUCCESS : CUDA_ERROR_NOT_INITIALIZED;
    if (stand_in.gpu_count == 0) return CUDA_ERROR_NO_DEVICE;
    if (getenv("STAND_IN_START_ERROR")) return (CUresult)setting("STAND_IN_START_ERROR", 0);
    expect(atexit(shut_down) == 0, "atexit failed");
    started_in = getpid();
    stand_in.starts++;
    return CUDA_SUCCESS;
}

CUresult cuGetErrorName(CUresult result, const char **name) {
    (void)result;
    *name = "STAND_IN_ERROR";
    return CUDA_SUCCESS;
}

CUresult cuGetErrorString(CUresult result, const char **meaning) {
    *meaning = result == CUDA_ERROR_OUT_OF_MEMORY ? "out of memory" : "refused";
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int *count) {
    BEGIN(NEEDS_START);
    *count = stand_in.gpu_count;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGet(CUdevice *device, int index) {
    BEGIN(NEEDS_START);
    expect(index >= 0 && index < stand_in.gpu_count, "there is no such GPU");
    *device = index;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetName(char *name, int room, CUdevice device) {
    BEGIN(NEEDS_START);
    snprintf(name, (size_t)room, "Stand-in %d", device);
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *value, unsigned attribute, CUdevice device) {
    BEGIN(NEEDS_START);
    expect(device < stand_in.gpu_count, "there is no such GPU");
    const int values[] = {
        [CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK] = 1024,
        [CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT] = 132,
        [CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE] = 50 << 20,
        [CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR] = 2048,
        [CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR] = stand_in.arch / 10,
        [CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR] = stand_in.arch % 10,
        [CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR] = STAND_IN_MOST_SHARED + 1024,
        [CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS] = stand_in.reaches_pageable,
        [CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN] = STAND_IN_MOST_SHARED,
        [CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED] = !stand_in.lacks_pools};
    expect(attribute < sizeof values / sizeof *values, "the attribute is unknown");
    *value = values[attribute];
    return CUDA_SUCCESS;
}

CUresult cuDeviceTotalMem_v2(size_t *bytes, CUdevice device) {
    BEGIN(NEEDS_START);
    expect(device < stand_in.gpu_count, "there is no such GPU");
    *bytes = stand_in.memory_bytes;
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
    BEGIN(NEEDS_START);
    *context = &primary[device];
    if (!primary[device].id) primary[device] = (struct CUctx_st){device, ++last_context_id};
    return CUDA_SUCCESS;
}

CUresult cuCtxGetCurrent(CUcontext *context) {
    BEGIN(NEEDS_START);
    *context = depth ? stack[depth - 1] : NULL;
    return CUDA_SUCCESS;
}

CUresult cuCtxGetDevice(CUdevice *device) {
    BEGIN(NEEDS_CONTEXT);
    *device = stack[depth - 1]->gpu;
    return CUDA_SUCCESS;
}

CUresult cuCtxGetId(CUcontext context, unsigned long long *id) {
    BEGIN(NEEDS_START);
    *id = context->id;
    return *id ? CUDA_SUCCESS : CUDA_ERROR_CONTEXT_IS_DESTROYED;
}

CUresult cuCtxPushCurrent_v2(CUcontext context) {
    BEGIN(NEEDS_START);
    expect(context && context->id, "the context is dead");
    expect(depth < sizeof stack / sizeof *stack, "contexts are pushed and not popped");
    stack[depth++] = context;
    return CUDA_SUCCESS;
}

/* This cannot be made to fail, since no caller could recover. */
CUresult cuCtxPopCurrent_v2(CUcontext *context) {
    call = __func__;
    expect(depth > 0, "no context is current");
    *context = stack[--depth];
    return CUDA_SUCCESS;
}

CUresult cuCtxSynchronize(void) {
    BEGIN(NEEDS_CONTEXT);
    stand_in.waits++;
    return CUDA_SUCCESS;
}

CUresult cuCtxGetLimit(size_t *bytes, unsigned limit) {
    BEGIN(NEEDS_CONTEXT);
    *bytes = limits[limit];
    return CUDA_SUCCESS;
}

/* Every kernel counts as one that prints and allocates. */
CUresult cuCtxSetLimit(unsigned limit, size_t bytes) {
    BEGIN(NEEDS_CONTEXT);
    if (limit != CU_LIMIT_STACK_SIZE && stand_in.launches) return CUDA_ERROR_INVALID_VALUE;
    limits[limit] = bytes;
    return CUDA_SUCCESS;
}

/* ---- Memory ---- */

static size_t free_bytes(void) {
    size_t left = stand_in.memory_bytes;
    for (const object *o = objects; o; o = o->next)
        if (o->is_live && o->kind <= POOLED) left -= o->size;
    return left;
}

static CUresult allocate(object_kind kind, CUdeviceptr *address, size_t bytes) {
    if (bytes == 0 || bytes >> 60) return CUDA_ERROR_INVALID_VALUE;
    if (bytes > free_bytes()) return CUDA_ERROR_OUT_OF_MEMORY;
    *address = (uintptr_t)create(kind, bytes)->data;
    return CUDA_SUCCESS;
}

CUresult cuMemGetInfo_v2(size_t *left, size_t *total) {
    BEGIN(NEEDS_CONTEXT);
    *left = free_bytes();
    *total = stand_in.memory_bytes;
    return CUDA_SUCCESS;
}

CUresult cuMemAlloc_v2(CUdeviceptr *address, size_t bytes) {
    BEGIN(NEEDS_CONTEXT);
    return allocate(MEMORY, address, bytes);
}

CUresult cuMemAllocManaged(CUdeviceptr *address, size_t bytes, unsigned flags) {
    BEGIN(NEEDS_CONTEXT);
    expect(flags == CU_MEM_ATTACH_GLOBAL, "not every stream could use this memory");
    return allocate(MANAGED, address, bytes);
}

CUresult cuMemFree_v2(CUdeviceptr address) {
    BEGIN(NEEDS_CONTEXT);
    const object *memory = memory_at(address);
    return destroy(memory && memory->kind == MANAGED ? MANAGED : MEMORY, address);
}

CUresult cuMemHostAlloc(void **pointer, size_t bytes, unsigned flags) {
    BEGIN(NEEDS_CONTEXT);
    expect(flags & CU_MEMHOSTALLOC_PORTABLE, "other GPUs could not use this memory");
    CUdeviceptr address = 0;
    CUresult result = allocate(PINNED, &address, bytes);
    *pointer = host_view(address);
    return result;
}

CUresult cuMemFreeHost(void *pointer) {
    BEGIN(NEEDS_CONTEXT);
    return destroy(PINNED, (uintptr_t)pointer);
}

CUresult cuMemAllocAsync(CUdeviceptr *address, size_t bytes, CUstream stream) {
    BEGIN(NEEDS_CONTEXT);
    expect(!stand_in.lacks_pools, "this GPU has no memory pools");
    check_stream(stream);
    return allocate(POOLED, address, bytes);
}

CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
    BEGIN(NEEDS_CONTEXT);
    check_stream(stream);
    return destroy(POOLED, address);
}

CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream) {
    BEGIN(NEEDS_CONTEXT);
    check_stream(stream);
    if (overruns(to, bytes) || overruns(from, bytes)) return CUDA_ERROR_INVALID_VALUE;
    memmove(host_view(to), host_view(from), bytes);
    return CUDA_SUCCESS;
}

CUresult cuMemsetD8Async(CUdeviceptr to, unsigned char value, size_t bytes, CUstream stream) {
    BEGIN(NEEDS_CONTEXT);
    check_stream(stream);
    if (!memory_at(to) || overruns(to, bytes)) return CUDA_ERROR_INVALID_VALUE;
    memset(host_view(to), value, bytes);
    return CUDA_SUCCESS;
}

CUresult cuPointerGetAttribute(void *answer, unsigned attribute, CUdeviceptr address) {
    BEGIN(NEEDS_CONTEXT);
    expect(attribute == CU_POINTER_ATTRIBUTE_DEVICE_POINTER, "the attribute is unknown");
    const object *memory = memory_at(address);
    bool is_reached = memory ? memory->kind == PINNED || memory->kind == MANAGED ||
                                   memory->context->gpu == stack[depth - 1]->gpu
                             : stand_in.reaches_pageable;
    if (!is_reached) return CUDA_ERROR_INVALID_VALUE;
    *(CUdeviceptr *)answer = address;
    return CUDA_SUCCESS;
}

CUresult cuPointerGetAttributes(unsigned count, unsigned *attributes, void **answers,
                                CUdeviceptr address) {
    BEGIN(NEEDS_START);
    const object *memory = memory_at(address);
    for (unsigned i = 0; i < count; i++) {
        int *answer = answers[i];
        *answer = 0;
        if (attributes[i] == CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL)
            *answer = memory ? memory->context->gpu : -2;
        if (attributes[i] == CU_POINTER_ATTRIBUTE_IS_MANAGED)
            *answer = memory && memory->kind == MANAGED;
        if (attributes[i] == CU_POINTER_ATTRIBUTE_MEMORY_TYPE && memory)
            *answer = memory->kind == PINNED ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
    }
    return CUDA_SUCCESS;
}

/* ---- Streams and events ---- */

CUresult cuStreamCreate(CUstream *stream, unsigned flags) {
    BEGIN(NEEDS_CONTEXT);
    expect(flags == 0, "the stream would not be ordered against the default one");
    *stream = (CUstream)create(STREAM, 0)->data;
    return CUDA_SUCCESS;
}

CUresult cuStreamDestroy_v2(CUstream stream) {
    BEGIN(NEEDS_CONTEXT);
    return destroy(STREAM, (uintptr_t)stream);
}

CUresult cuStreamSynchronize(CUstream stream) {
    BEGIN(NEEDS_CONTEXT);
    check_stream(stream);
    if (stand_in.is_capturing) return STREAM_CAPTURE_UNSUPPORTED;
    stand_in.waits++;
    return CUDA_SUCCESS;
}

CUresult cuStreamQuery(CUstream stream) {
    BEGIN(NEEDS_CONTEXT);
    check_stream(stream);
    expect(!stand_in.is_capturing, "a query would spoil the capture");
    return CUDA_SUCCESS;
}

CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) {
    expect(flags == 0, "the flags are unknown");
    return cuEventRecord(event, stream);
}

CUresult cuStreamIsCapturing(CUstream stream, unsigned *status) {
    BEGIN(NEEDS_CONTEXT);
    check_stream(stream);
    *status = stand_in.is_capturing;
    return CUDA_SUCCESS;
}

/* This cannot be made to fail, since no caller could recover. */
CUresult cuThreadExchangeStreamCaptureMode(unsigned *mode) {
    unsigned old = capture_mode;
    capture_mode = *mode;
    *mode = old;
    return CUDA_SUCCESS;
}

CUresult cuEventCreate(CUevent *event, unsigned flags) {
    BEGIN(NEEDS_CONTEXT);
    expect(flags == 0, "the event could not be timed");
    *event = (CUevent)create(EVENT, 0)->data;
    return CUDA_SUCCESS;
}

CUresult cuEventDestroy_v2(CUevent event) {
    BEGIN(NEEDS_CONTEXT);
    return destroy(EVENT, (uintptr_t)event);
}

CUresult cuEventRecord(CUevent event, CUstream stream) {
    BEGIN(NEEDS_CONTEXT);
    check_stream(stream);
    find(EVENT, (uintptr_t)event)->time = played_time;
    return CUDA_SUCCESS;
}

CUresult cuEventSynchronize(CUevent event) {
    BEGIN(NEEDS_CONTEXT);
    find(EVENT, (uintptr_t)event);
    stand_in.waits++;
    return CUDA_SUCCESS;
}

CUresult cuEventElapsedTime(float *milliseconds, CUevent start, CUevent stop) {
    BEGIN(NEEDS_CONTEXT);
    double played = find(EVENT, (uintptr_t)stop)->time - find(EVENT, (uintptr_t)start)->time;
    *milliseconds = stand_in.play ? (float)played : 250;
    return CUDA_SUCCESS;
}

/* ---- Modules and launches ---- */

static CUresult check_cubin(const void *code) {
    Elf64_Ehdr header;
    memcpy(&header, code, sizeof header);
    int arch = (int)(header.e_flags >> (header.e_ident[EI_ABIVERSION] < 8 ? 0 : 8) & 255);
    if (arch / 10 != stand_in.arch / 10 || arch > stand_in.arch)
        return CUDA_ERROR_NO_BINARY_FOR_GPU;
    if (arch == setting("STAND_IN_REFUSED_ARCH", 0)) return CUDA_ERROR_NO_BINARY_FOR_GPU;
    stand_in.cubin_loads++;
    return CUDA_SUCCESS;
}

/* CUDA 12 writes PTX 8 and CUDA 13 writes PTX 9, with a minor version that is at most its own. */
static CUresult check_ptx(const char *code) {
    const char *version = strstr(code, ".version "), *target = strstr(code, ".target sm_");
    if (!version || !target) return INVALID_IMAGE;
    char *dot;
    long major = strtol(version + strlen(".version "), &dot, 10) + 4;
    if (major * 1000 + strtol(dot + 1, NULL, 10) * 10 > stand_in.version)
        return CUDA_ERROR_UNSUPPORTED_PTX_VERSION;
    if (strtol(target + strlen(".target sm_"), NULL, 10) > stand_in.arch)
        return CUDA_ERROR_NO_BINARY_FOR_GPU;
    stand_in.ptx_loads++;
    return CUDA_SUCCESS;
}

CUresult cuModuleLoadData(CUmodule *module, const void *code) {
    BEGIN(NEEDS_CONTEXT);
    CUresult result = strncmp(code, ELFMAG, SELFMAG) == 0 ? check_cubin(code) : check_ptx(code);
    if (!result) *module = (CUmodule)create(MODULE, sizeof(int))->data;
    return result;
}

CUresult cuModuleUnload(CUmodule module) {
    BEGIN(NEEDS_CONTEXT);
    stand_in.has_spoilt_capture |=
        stand_in.is_capturing && capture_mode != CU_STREAM_CAPTURE_MODE_RELAXED;
    return destroy(MODULE, (uintptr_t)module);
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *symbol) {
    BEGIN(NEEDS_CONTEXT);
    expect(*symbol, "the symbol is empty");
    object *owner = find(MODULE, (uintptr_t)module), *made = create(FUNCTION, 0);
    made->module = owner;
    made->carveout = CU_SHAREDMEM_CARVEOUT_DEFAULT;
    made->dynamic_shared_limit = STAND_IN_USUAL_SHARED - stand_in.static_shared_bytes;
    *function = (CUfunction)made->data;
    return CUDA_SUCCESS;
}

/* All of a module's variables are one int. */
CUresult cuModuleGetGlobal_v2(CUdeviceptr *address, size_t *bytes, CUmodule module,
                              const char *symbol) {
    BEGIN(NEEDS_CONTEXT);
    expect(*symbol, "the symbol is empty");
    *address = (uintptr_t)find(MODULE, (uintptr_t)module)->data;
    *bytes = sizeof(int);
    return CUDA_SUCCESS;
}

CUresult cuFuncGetAttribute(int *value, unsigned attribute, CUfunction function) {
    BEGIN(NEEDS_CONTEXT);
    const int values[] = {[CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK] = stand_in.max_block_threads,
                          [CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES] = stand_in.static_shared_bytes,
                          [CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES] = 8,
                          [CU_FUNC_ATTRIBUTE_NUM_REGS] = 32,
                          [CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES] =
                              find(FUNCTION, (uintptr_t)function)->dynamic_shared_limit};
    expect(attribute < sizeof values / sizeof *values, "the attribute is unknown");
    *value = values[attribute];
    return CUDA_SUCCESS;
}

CUresult cuFuncSetAttribute(CUfunction function, unsigned attribute, int value) {
    BEGIN(NEEDS_CONTEXT);
    object *found = find(FUNCTION, (uintptr_t)function);
    if (attribute == CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) found->carveout = value;
    if (attribute != CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES) return CUDA_SUCCESS;
    expect(value >= found->dynamic_shared_limit, "another thread's launch may need the old limit");
    if (value > STAND_IN_MOST_SHARED - stand_in.static_shared_bytes)
        return CUDA_ERROR_INVALID_VALUE;
    found->dynamic_shared_limit = value;
    return CUDA_SUCCESS;
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, CUfunction function, int threads,
                                                     size_t shared_bytes) {
    BEGIN(NEEDS_CONTEXT);
    find(FUNCTION, (uintptr_t)function);
    int by_threads = 2048 / threads, by_memory = STAND_IN_MOST_SHARED / (int)(shared_bytes + 1);
    *blocks = by_threads < by_memory ? by_threads : by_memory;
    return CUDA_SUCCESS;
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction function, void **args,
                          void **extra) {
    BEGIN(NEEDS_CONTEXT);
    expect(!extra, "the arguments are given twice");
    check_stream(config->stream);
    if ((int)config->shared_bytes > find(FUNCTION, (uintptr_t)function)->dynamic_shared_limit)
        return CUDA_ERROR_INVALID_VALUE;
    stand_in_launch seen = {.shared_bytes = config->shared_bytes,
                            .gpu = stack[depth - 1]->gpu,
                            .stream = config->stream,
                            .carveout = find(FUNCTION, (uintptr_t)function)->carveout};
    for (int i = 0; i < 3; i++) {
        expect(config->grid[i] && config->block[i], "a dimension is zero");
        seen.grid[i] = config->grid[i];
        seen.block[i] = config->block[i];
    }
    for (unsigned i = 0; i < config->attribute_count; i++) {
        const struct cuda_launch_attribute *attribute = &config->attributes[i];
        if (attribute->id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE)
            seen.is_cooperative = attribute->value[0];
        else if (attribute->id == CU_LAUNCH_ATTRIBUTE_PRIORITY)
            seen.priority = (int)attribute->value[0];
        else if (attribute->id == CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION)
            seen.is_dependent = attribute->value[0];
        else
            memcpy(seen.cluster, attribute->value, sizeof seen.cluster);
    }
    uint64_t *place = seen.arguments;
    for (size_t i = 0; i < STAND_IN_ARGUMENT_LIMIT && stand_in.argument_bytes[i]; i++) {
        memcpy(place, args[i], stand_in.argument_bytes[i]);
        place += (stand_in.argument_bytes[i] + sizeof *place - 1) / sizeof *place;
    }
    stand_in.launch = seen;
    stand_in.launches++;
    if (stand_in.play) played_time += stand_in.play(&seen);
    return CUDA_SUCCESS;
}

/* ---- Textures ---- */

CUresult cuArray3DCreate_v2(CUarray *array, const CUDA_ARRAY3D_DESCRIPTOR *shape) {
    BEGIN(NEEDS_CONTEXT);
    expect(shape->width && shape->format && shape->channels, "the array is empty");
    object *made = create(ARRAY, 0);
    made->is_writable = shape->flags & CUDA_ARRAY3D_SURFACE_LDST;
    *array = (CUarray)made->data;
    return CUDA_SUCCESS;
}

CUresult cuMemcpy3DAsync_v2(const CUDA_MEMCPY3D *copy, CUstream stream) {
    BEGIN(NEEDS_CONTEXT);
    check_stream(stream);
    bool is_upload = copy->to.memory_type == CU_MEMORYTYPE_ARRAY;
    find(ARRAY, (uintptr_t)(is_upload ? copy->to.array : copy->from.array));
    size_t pitch = is_upload ? copy->from.pitch : copy->to.pitch;
    expect(pitch >= copy->width_bytes && copy->height && copy->depth, "the copy has no shape");
    return CUDA_SUCCESS;
}

CUresult cuArrayDestroy(CUarray array) {
    BEGIN(NEEDS_CONTEXT);
    return destroy(ARRAY, (uintptr_t)array);
}

CUresult cuTexObjectCreate(CUtexObject *texture, const CUDA_RESOURCE_DESC *texels,
                           const CUDA_TEXTURE_DESC *sampling, const CUDA_RESOURCE_VIEW_DESC *view) {
    BEGIN(NEEDS_CONTEXT);
    expect(!view, "views are unknown");
    stand_in.texels = *texels;
    stand_in.sampling = *sampling;
    *texture = (uintptr_t)create(TEXTURE, 0)->data;
    return CUDA_SUCCESS;
}

CUresult cuTexObjectDestroy(CUtexObject texture) {
    BEGIN(NEEDS_CONTEXT);
    return destroy(TEXTURE, texture);
}

CUresult cuSurfObjectCreate(CUsurfObject *surface, const CUDA_RESOURCE_DESC *texels) {
    BEGIN(NEEDS_CONTEXT);
    expect(find(ARRAY, (uintptr_t)texels->as.array)->is_writable, "the array is not for surfaces");
    *surface = (uintptr_t)create(SURFACE, 0)->data;
    return CUDA_SUCCESS;
}

CUresult cuSurfObjectDestroy(CUsurfObject surface) {
    BEGIN(NEEDS_CONTEXT);
    return destroy(SURFACE, surface);
}

CUresult cuTensorMapEncodeTiled(CUtensorMap *map, unsigned type, uint32_t rank, void *data,
                                const uint64_t *extents, const uint64_t *strides,
                                const uint32_t *box, const uint32_t *steps, unsigned interleave,
                                unsigned swizzle, unsigned l2, unsigned fill) {
    BEGIN(NEEDS_CONTEXT);
    expect((uintptr_t)map % 64 == 0, "the map is misaligned");
    expect(steps[rank - 1] == 1 && !interleave, "steps and interleaving are unknown");
    stand_in_tensor_map seen = {data,        .type = (uint8_t)type, (uint8_t)rank, (uint8_t)swizzle,
                                (uint8_t)l2, (uint8_t)fill};
    memcpy(seen.extents, extents, rank * sizeof *extents);
    memcpy(seen.strides, strides, (rank - 1) * sizeof *strides);
    memcpy(seen.box, box, rank * sizeof *box);
    *map = (CUtensorMap){{0}};
    memcpy(map, &seen, sizeof seen);
    return CUDA_SUCCESS;
}
