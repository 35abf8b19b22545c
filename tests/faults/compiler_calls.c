/* Stands between Kiln and the real NVRTC and nvJitLink. A sweep builds one program thousands of
 * times, so each compilation and link is done once and its handle then lent to every repeat. */
#include "fault.h"

#include "base/digest.h"
#include "base/text.h"
#include "nvidia/cuda_api.h"

#include <stdlib.h>

enum { NVJITLINK_ERROR_INTERNAL = 6 };

static struct {
    NVRTC_FUNCTIONS(NVIDIA_POINTER)
    NVJITLINK_FUNCTIONS(NVIDIA_POINTER)
} real;

typedef struct job {
    void *handle;
    hasher given;
    digest key;
    unsigned result;
    bool is_in_use, is_finished;
} job;

static job jobs[4], finished[64];

static job *job_begin(void *handle) {
    job *j = jobs;
    while (j->is_in_use)
        if (++j == jobs + COUNT_OF(jobs)) abort();
    *j = (job){.is_in_use = true, .handle = handle, .given = hasher_start()};
    live_compilers++;
    return j;
}

static job *job_of(void *handle) {
    return handle;
}

static void job_give(job *j, size_t count, const char *const *texts) {
    for (size_t i = 0; i < count; i++)
        hasher_text(&j->given, texts[i]);
}

/* The finished job that was given the same, or an unused place for this one. */
static job *finished_like(job *j) {
    j->key = hasher_finish(&j->given);
    for (job *old = finished; old < finished + COUNT_OF(finished); old++)
        if (!old->is_finished || memcmp(&j->key, &old->key, sizeof j->key) == 0) return old;
    abort();
}

/* Whether the caller must destroy the real handle. */
static bool job_end(job *j) {
    j->is_in_use = false;
    live_compilers--;
    return !j->is_finished;
}

#define MAY_FAIL(name, failure) \
    if (fault_is_due(COMPILER_CALL, #name)) return failure
#define NVRTC_MAY_FAIL(name) MAY_FAIL(name, NVRTC_ERROR_OUT_OF_MEMORY)
#define LINKER_MAY_FAIL(name) MAY_FAIL(name, NVJITLINK_ERROR_INTERNAL)

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FORWARD(name, failure, parameters, ...) \
    static unsigned faulty_##name parameters { \
        MAY_FAIL(name, failure); \
        return real.name(__VA_ARGS__); \
    }
#define NVRTC_FORWARD(name, ...) FORWARD(name, NVRTC_ERROR_OUT_OF_MEMORY, __VA_ARGS__)
#define NVRTC_GET(name, type) \
    NVRTC_FORWARD(name, (nvrtcProgram p, type * to), job_of(p)->handle, to)
#define LINKER_GET(name, type) \
    FORWARD(name, NVJITLINK_ERROR_INTERNAL, (nvJitLinkHandle h, type * to), job_of(h)->handle, to)
/* NOLINTEND(bugprone-macro-parentheses) */

/* ---- NVRTC ---- */

NVRTC_FORWARD(nvrtcVersion, (int *major, int *minor), major, minor)
NVRTC_FORWARD(nvrtcGetNumSupportedArchs, (int *count), count)
NVRTC_FORWARD(nvrtcGetSupportedArchs, (int *archs), archs)
NVRTC_FORWARD(nvrtcGetLoweredName, (nvrtcProgram p, const char *name, const char **lowered),
              job_of(p)->handle, name, lowered)
NVRTC_GET(nvrtcGetProgramLogSize, size_t)
NVRTC_GET(nvrtcGetProgramLog, char)
NVRTC_GET(nvrtcGetCUBINSize, size_t)
NVRTC_GET(nvrtcGetCUBIN, char)
NVRTC_GET(nvrtcGetPTXSize, size_t)
NVRTC_GET(nvrtcGetPTX, char)
NVRTC_GET(nvrtcGetLTOIRSize, size_t)
NVRTC_GET(nvrtcGetLTOIR, char)

static const char *faulty_nvrtcGetErrorString(nvrtcResult result) {
    return real.nvrtcGetErrorString(result);
}

static nvrtcResult faulty_nvrtcCreateProgram(nvrtcProgram *made, const char *source,
                                             const char *name, int count, const char *const *texts,
                                             const char *const *names) {
    NVRTC_MAY_FAIL(nvrtcCreateProgram);
    nvrtcResult result = real.nvrtcCreateProgram(made, source, name, count, texts, names);
    if (result) return result;
    job *j = job_begin(*made);
    job_give(j, 2, (const char *[]){source, name});
    job_give(j, (size_t)count, names);
    *made = (nvrtcProgram)j;
    return result;
}

static nvrtcResult faulty_nvrtcAddNameExpression(nvrtcProgram p, const char *name) {
    NVRTC_MAY_FAIL(nvrtcAddNameExpression);
    job_give(job_of(p), 1, &name);
    return real.nvrtcAddNameExpression(job_of(p)->handle, name);
}

static nvrtcResult faulty_nvrtcCompileProgram(nvrtcProgram p, int count, const char *const *flags) {
    NVRTC_MAY_FAIL(nvrtcCompileProgram);
    job *j = job_of(p);
    job_give(j, (size_t)count, flags);
    job *done = finished_like(j);
    if (done->is_finished) {
        real.nvrtcDestroyProgram((nvrtcProgram *)&j->handle);
    } else {
        *done = *j;
        done->result = real.nvrtcCompileProgram(j->handle, count, flags);
        done->is_finished = true;
    }
    *j = *done;
    return j->result;
}

static nvrtcResult faulty_nvrtcDestroyProgram(nvrtcProgram *p) {
    job *j = job_of(*p);
    return job_end(j) ? real.nvrtcDestroyProgram((nvrtcProgram *)&j->handle) : NVRTC_SUCCESS;
}

/* ---- nvJitLink ---- */

LINKER_GET(nvJitLinkGetErrorLogSize, size_t)
LINKER_GET(nvJitLinkGetErrorLog, char)
LINKER_GET(nvJitLinkGetLinkedCubinSize, size_t)
LINKER_GET(nvJitLinkGetLinkedCubin, void)
LINKER_GET(nvJitLinkGetLinkedPtxSize, size_t)
LINKER_GET(nvJitLinkGetLinkedPtx, char)

static nvJitLinkResult faulty_nvJitLinkCreate(nvJitLinkHandle *made, uint32_t count,
                                              const char **flags) {
    static bool refuses_no_cache;
    /* With its cache on, nvJitLink starts the real driver. */
    if (!refuses_no_cache && !text_equal(flags[count - 1], "-no-cache")) abort();
    LINKER_MAY_FAIL(nvJitLinkCreate);
    nvJitLinkResult result = real.nvJitLinkCreate(made, count, flags);
    refuses_no_cache |= result == NVJITLINK_ERROR_UNRECOGNIZED_OPTION;
    if (result) return result;
    job *j = job_begin(*made);
    job_give(j, count, flags);
    *made = (nvJitLinkHandle)j;
    return result;
}

static nvJitLinkResult faulty_nvJitLinkAddData(nvJitLinkHandle h, unsigned kind, const void *data,
                                               size_t size, const char *name) {
    LINKER_MAY_FAIL(nvJitLinkAddData);
    hasher_add(&job_of(h)->given, data, size);
    return real.nvJitLinkAddData(job_of(h)->handle, kind, data, size, name);
}

static nvJitLinkResult faulty_nvJitLinkComplete(nvJitLinkHandle h) {
    LINKER_MAY_FAIL(nvJitLinkComplete);
    job *j = job_of(h), *done = finished_like(j);
    if (done->is_finished) {
        real.nvJitLinkDestroy((nvJitLinkHandle *)&j->handle);
    } else {
        *done = *j;
        done->result = real.nvJitLinkComplete(j->handle);
        done->is_finished = true;
    }
    *j = *done;
    return j->result;
}

static nvJitLinkResult faulty_nvJitLinkDestroy(nvJitLinkHandle *h) {
    job *j = job_of(*h);
    return job_end(j) ? real.nvJitLinkDestroy((nvJitLinkHandle *)&j->handle) : NVJITLINK_SUCCESS;
}

WRAP(void *, dlsym, (void *library, const char *symbol)) {
    void *address = REAL(dlsym)(library, symbol);
#define DIVERT(result, name, suffix, parameters) \
    if (address && text_equal(symbol, #name)) { \
        real.name = (__typeof__(real.name))address; \
        return (void *)faulty_##name; \
    }
    NVRTC_FUNCTIONS(DIVERT)
    NVJITLINK_FUNCTIONS(DIVERT)
    return address;
}
