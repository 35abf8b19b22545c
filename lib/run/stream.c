/* Streams and events. */
#include "run/stream.h"

#include "run/resource.h"

/* The whole of a function that is one driver call with `event`, and nothing on the CPU. */
#define FORWARD(call) \
    TRY(device_resolve(&device)); \
    if (device_is_cpu(device)) return KILN_OK; \
    REQUIRE(event); \
    return ON_DEVICE(device, driver_check(driver.call, __func__))

static CUresult release_stream(const resource *stream) {
    return driver.cuStreamDestroy(device_pointer(stream->handle));
}

static CUresult release_event(const resource *event) {
    return driver.cuEventDestroy(device_pointer(event->handle));
}

static kiln_status create_stream(kiln_device *device, kiln_stream *stream) {
    CUstream made;
    TRY(driver_check(driver.cuStreamCreate(&made, 0), "kiln_stream_create"));
    TRY(resource_adopt(
        (resource){STREAM_RESOURCE, device, device_address(made), .release = release_stream}));
    *stream = made;
    return KILN_OK;
}

static kiln_status create_event(kiln_device *device, kiln_event *event) {
    CUevent made;
    TRY(driver_check(driver.cuEventCreate(&made, 0), "kiln_event_create"));
    TRY(resource_adopt(
        (resource){EVENT_RESOURCE, device, device_address(made), .release = release_event}));
    *event = made;
    return KILN_OK;
}

kiln_status kiln_stream_create(kiln_device *device, kiln_stream *stream) {
    REQUIRE_RESULT(stream);
    TRY(device_resolve(&device));
    return device_is_cpu(device) ? KILN_OK : ON_DEVICE(device, create_stream(device, stream));
}

kiln_status kiln_event_create(kiln_device *device, kiln_event *event) {
    REQUIRE_RESULT(event);
    TRY(device_resolve(&device));
    return device_is_cpu(device) ? KILN_OK : ON_DEVICE(device, create_event(device, event));
}

void kiln_stream_destroy(kiln_stream stream) {
    resource_destroy(STREAM_RESOURCE, NULL, device_address(stream));
}

void kiln_event_destroy(kiln_event event) {
    resource_destroy(EVENT_RESOURCE, NULL, device_address(event));
}

kiln_status stream_is_capturing(kiln_device *device, kiln_stream stream, bool *is_capturing) {
    unsigned capture = CU_STREAM_CAPTURE_STATUS_NONE;
    if (!device_is_cpu(device))
        TRY(ON_DEVICE(device, driver_check(driver.cuStreamIsCapturing(stream, &capture),
                                           "asking whether a stream is being captured")));
    *is_capturing = capture != CU_STREAM_CAPTURE_STATUS_NONE;
    return KILN_OK;
}

static kiln_status wait_for(kiln_device *device, kiln_stream stream, const char *caller) {
    if (device_is_cpu(device)) return KILN_OK;
    return ON_DEVICE(device, driver_check(driver.cuStreamSynchronize(stream), caller));
}

kiln_status stream_finish(kiln_device *device, kiln_stream stream, const char *caller) {
    bool is_capturing;
    TRY(stream_is_capturing(device, stream, &is_capturing));
    return is_capturing ? KILN_OK : wait_for(device, stream, caller);
}

kiln_status kiln_stream_synchronize(kiln_device *device, kiln_stream stream) {
    TRY(device_resolve(&device));
    return wait_for(device, stream, __func__);
}

static kiln_status query(kiln_device *device, kiln_stream stream, CUresult *answer) {
    bool is_capturing;
    TRY(device_resolve(&device));
    TRY(stream_is_capturing(device, stream, &is_capturing));
    if (device_is_cpu(device) || is_capturing) return KILN_OK;
    return ON_DEVICE(device, (*answer = driver.cuStreamQuery(stream), KILN_OK));
}

int32_t kiln_stream_is_done(kiln_device *device, kiln_stream stream) {
    CUresult answer = CUDA_SUCCESS;
    bool was_muted = error_mute(true);
    query(device, stream, &answer);
    error_mute(was_muted);
    return answer != CUDA_ERROR_NOT_READY;
}

kiln_status kiln_stream_wait(kiln_device *device, kiln_stream stream, kiln_event event) {
    FORWARD(cuStreamWaitEvent(stream, event, 0));
}

kiln_status kiln_event_record(kiln_device *device, kiln_event event, kiln_stream stream) {
    FORWARD(cuEventRecord(event, stream));
}

kiln_status kiln_event_synchronize(kiln_device *device, kiln_event event) {
    FORWARD(cuEventSynchronize(event));
}

kiln_status kiln_event_elapsed(kiln_device *device, kiln_event start, kiln_event end,
                               double *seconds) {
    REQUIRE_RESULT(seconds);
    TRY(device_resolve_gpu(&device, "timed events"));
    REQUIRE(start);
    REQUIRE(end);
    TRY(kiln_event_synchronize(device, end));
    float milliseconds = 0;
    TRY(ON_DEVICE(device,
                  driver_check(driver.cuEventElapsedTime(&milliseconds, start, end), __func__)));
    *seconds = milliseconds / 1e3;
    return KILN_OK;
}
