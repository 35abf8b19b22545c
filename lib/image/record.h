/* The envelope and the encoding that bundles and cache entries share; docs/cache-and-bundles.md
 * has the format. The same calls read or write, so each layout is stated once. */
#ifndef KILN_IMAGE_RECORD_H
#define KILN_IMAGE_RECORD_H

#include "base/text.h"

typedef struct record {
    arena *memory;
    bool is_reading;
    const char *origin; /* Names the input in messages. */
    span unread;
    buffer written;
} record;

/* `magic` has 8 bytes. */
record record_begin(arena *a, const char *magic);
span record_end(record *r);

/* Checks the record at the start of `input`, which is aligned to 8, and takes it off `input`. What
 * is read from it points into those bytes. */
record record_open(arena *a, span *input, const char *magic, const char *origin);

/* Throws unless `holds`. */
void record_expect(record *r, bool holds, const char *what);

/* These write `value` and return it, or ignore it and return what they read. */
uint64_t record_number(record *r, uint64_t value);
span record_bytes(record *r, span value);
const char *record_text(record *r, const char *value);

/* A count of things that each take some of the record. */
size_t record_count(record *r, size_t value);

#endif
