/* Launches as XLA's custom calls. A handler in Python would have to wait for the interpreter. */
#include "base/error.h"
#include "os/thread.h"
#include "run/launch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- The part of xla/ffi/api/c_api.h that a launch needs ---- */

enum { METADATA_EXTENSION = 1, INVALID_ARGUMENT = 3, SCALAR_ATTRIBUTE = 3, INT64_TYPE = 5 };

typedef struct xla_head {
    size_t size;
    void *extension;
} xla_head;

typedef struct xla_version {
    xla_head head;
    int major, minor;
} xla_version;

typedef struct xla_metadata_extension {
    size_t size;
    int type;
    void *next;
    struct {
        size_t size;
        xla_version version;
    } * metadata;
} xla_metadata_extension;

typedef struct xla_error_request {
    xla_head head;
    const char *message;
    int code;
} xla_error_request;

typedef struct xla_stream_request {
    xla_head head;
    void *context;
    kiln_stream stream;
} xla_stream_request;

typedef struct xla_api {
    xla_head head;
    xla_version version;
    void *internal;
    void *(*create_error)(xla_error_request *request);
    void *unused[3];
    void *(*get_stream)(xla_stream_request *request);
} xla_api;

typedef struct xla_buffer {
    xla_head head;
    int type;
    void *data;
} xla_buffer;

typedef struct xla_buffers {
    xla_head head;
    size_t count;
    void *types;
    const xla_buffer *const *items;
} xla_buffers;

typedef struct xla_scalar {
    int type;
    const int64_t *value;
} xla_scalar;

typedef struct xla_frame {
    xla_head head;
    const xla_api *api;
    void *context;
    int stage;
    xla_buffers inputs, outputs;
    struct {
        xla_head head;
        size_t count;
        const int *types;
        void *names;
        const xla_scalar *const *items;
    } attributes;
} xla_frame;

/* ---- The launches ---- */

typedef struct site {
    int64_t id;
    const kiln_flat_launch *flat;
    const size_t *offsets;
    size_t offset_count;
} site;

/* LOCK_XLA guards these. */
static site *sites;
static size_t site_count;
static int version_major, version_minor;

kiln_status kiln_xla_add(int64_t id, const kiln_flat_launch *flat, const size_t *offsets,
                         size_t count) {
    REQUIRE(flat);
    REQUIRE(offsets);
    TRY(launch_check_flat(flat));
    for (size_t i = 0; i < count; i++)
        if (flat->args_bytes < sizeof(void *) || offsets[i] > flat->args_bytes - sizeof(void *))
            return fail(KILN_ERROR_ARGUMENT, "the offset %zu is past the arguments", offsets[i]);

    lock_take(LOCK_XLA);
    site *grown = realloc(sites, (site_count + 1) * sizeof *sites);
    if (grown) {
        sites = grown;
        sites[site_count++] = (site){id, flat, offsets, count};
    }
    lock_drop(LOCK_XLA);
    return grown ? KILN_OK : fail_out_of_memory();
}

static site site_of(const xla_frame *frame) {
    site found = {0};
    if (frame->attributes.count != 1 || frame->attributes.types[0] != SCALAR_ATTRIBUTE)
        return found;
    const xla_scalar *id = frame->attributes.items[0];
    if (id->type != INT64_TYPE) return found;

    lock_take(LOCK_XLA);
    for (size_t i = site_count; i-- && !found.flat;)
        if (sites[i].id == *id->value) found = sites[i];
    lock_drop(LOCK_XLA);
    return found;
}

static kiln_status find_site(const xla_frame *frame, site *found) {
    *found = site_of(frame);
    if (found->flat && found->offset_count == frame->inputs.count + frame->outputs.count)
        return KILN_OK;
    return fail(KILN_ERROR_ARGUMENT, "this launch was not traced in this process");
}

static kiln_status launch(const xla_frame *frame, kiln_stream stream, const site *s) {
    const kiln_flat_launch *flat = s->flat;
    char *args = malloc(flat->args_bytes + 1);
    if (!args) return fail_out_of_memory();
    memcpy(args, (const char *)flat + flat->args_offset, flat->args_bytes);

    const size_t *offset = s->offsets;
    for (size_t i = 0; i < frame->inputs.count; i++)
        memcpy(args + *offset++, &frame->inputs.items[i]->data, sizeof(void *));
    for (size_t i = 0; i < frame->outputs.count; i++)
        memcpy(args + *offset++, &frame->outputs.items[i]->data, sizeof(void *));

    kiln_shape shape;
    kiln_status status = sized_read(&shape, sizeof shape, SIZE_THROUGH(kiln_shape, device),
                                    &flat->shape, "kiln_shape");
    shape.stream = stream;
    if (status == KILN_OK)
        status = kiln_launch_packed(flat->kernel, &shape, args, flat->args_bytes);
    free(args);
    return status;
}

/* ---- What XLA calls ---- */

static void *last_error_for(const xla_frame *frame) {
    char message[2048];
    (void)snprintf(message, sizeof message, "kiln: %s", kiln_last_error());
    xla_error_request request = {{sizeof request, NULL}, message, INVALID_ARGUMENT};
    return frame->api->create_error(&request);
}

/* Gives XLA's error, or NULL. */
static void *handle(void *call_frame) {
    const xla_frame *frame = call_frame;
    const xla_metadata_extension *question = frame->head.extension;
    if (question && question->type == METADATA_EXTENSION) {
        lock_take(LOCK_XLA);
        question->metadata->version.major = version_major;
        question->metadata->version.minor = version_minor;
        lock_drop(LOCK_XLA);
        return NULL;
    }

    site s;
    if (find_site(frame, &s) != KILN_OK) return last_error_for(frame);

    xla_stream_request request = {{sizeof request, NULL}, frame->context, s.flat->shape.stream};
    void *error = request.stream ? NULL : frame->api->get_stream(&request);
    if (error) return error;
    return launch(frame, request.stream, &s) == KILN_OK ? NULL : last_error_for(frame);
}

kiln_xla_fn kiln_xla_handler(int32_t major, int32_t minor) {
    lock_take(LOCK_XLA);
    version_major = major;
    version_minor = minor;
    lock_drop(LOCK_XLA);
    return handle;
}
