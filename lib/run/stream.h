#ifndef KILN_RUN_STREAM_H
#define KILN_RUN_STREAM_H

#include <kiln/kiln.h>

#include <stdbool.h>

/* Whether the stream is being captured into a graph. What a graph allocates has no memory behind it
 * until the graph runs, so it looks like host memory. Never on the CPU. */
kiln_status stream_is_capturing(kiln_device *device, kiln_stream stream, bool *is_capturing);

/* How a call on pageable memory ends: it waits for the stream, unless that would break a capture.
 */
kiln_status stream_finish(kiln_device *device, kiln_stream stream, const char *caller);

#endif
