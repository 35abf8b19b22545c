#include "image/record.h"

#include "base/digest.h"

enum { FORMAT_VERSION = 1, WORD = 8, HEADER_BYTES = 3 * WORD };

record record_begin(arena *a, const char *magic) {
    record r = {.memory = a};
    buffer_add(a, &r.written, magic, WORD);
    record_number(&r, FORMAT_VERSION);
    record_number(&r, 0); /* The size, once it is known. */
    return r;
}

span record_end(record *r) {
    uint64_t size = r->written.count + sizeof(digest);
    memcpy(r->written.items + HEADER_BYTES - WORD, &size, WORD);
    digest sum = digest_of(r->written.items, r->written.count);
    buffer_add(r->memory, &r->written, &sum, sizeof sum);
    return (span){r->written.items, r->written.count};
}

void record_expect(record *r, bool holds, const char *what) {
    if (!holds)
        arena_throw(r->memory, KILN_ERROR_FORMAT, "%s is damaged: %s. Copy or build it again",
                    r->origin, what);
}

static const char *take(record *r, uint64_t size) {
    record_expect(r, size <= r->unread.size, "it is cut short");
    const char *start = r->unread.data;
    r->unread = (span){start + size, r->unread.size - size};
    return start;
}

record record_open(arena *a, span *input, const char *magic, const char *origin) {
    record r = {.memory = a, .is_reading = true, .origin = origin, .unread = *input};
    if (memcmp(input->data, magic, MIN(input->size, WORD)) != 0)
        arena_throw(a, KILN_ERROR_FORMAT, "%s is not a Kiln bundle; `kiln compile -o` makes one",
                    origin);
    take(&r, WORD);
    uint64_t version = record_number(&r, 0), size = record_number(&r, 0);
    if (version > FORMAT_VERSION)
        arena_throw(a, KILN_ERROR_FORMAT,
                    "%s has format version %llu, and this Kiln reads up to %d. Upgrade Kiln",
                    origin, (unsigned long long)version, FORMAT_VERSION);
    record_expect(&r, version > 0 && size >= HEADER_BYTES + sizeof(digest) && size % WORD == 0,
                  "its header is wrong");
    record_expect(&r, size <= input->size, "it is cut short");
    size_t summed = size - sizeof(digest);
    digest sum = digest_of(input->data, summed);
    record_expect(&r, memcmp(&sum, input->data + summed, sizeof sum) == 0,
                  "its checksum does not match");
    r.unread.size = summed - HEADER_BYTES;
    *input = (span){input->data + size, input->size - size};
    return r;
}

uint64_t record_number(record *r, uint64_t value) {
    if (r->is_reading)
        memcpy(&value, take(r, WORD), WORD);
    else
        buffer_add(r->memory, &r->written, &value, WORD);
    return value;
}

size_t record_count(record *r, size_t value) {
    value = record_number(r, value);
    if (r->is_reading) record_expect(r, value <= r->unread.size / WORD, "a count is too large");
    return value;
}

span record_bytes(record *r, span value) {
    value.size = record_number(r, value.size);
    size_t padding = WORD - value.size % WORD; /* At least one NUL, which ends a text. */
    if (r->is_reading) {
        value.data = take(r, value.size);
        record_expect(r, *take(r, padding) == '\0', "a text has no end");
    } else {
        buffer_add(r->memory, &r->written, value.data, value.size);
        buffer_add(r->memory, &r->written, (const char[WORD]){0}, padding);
    }
    return value;
}

const char *record_text(record *r, const char *value) {
    return record_bytes(r, (span){value, value ? strlen(value) : 0}).data;
}
