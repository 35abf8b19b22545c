#include "record.h"

#include "base/digest.h"

#include <inttypes.h>
#include <stdio.h>

#define TITLE "kiln plot progress "
enum { VERSION = 1 };

/* The numbers have one width, so that an update needs no new space on a disk that is full. */
record_text record_format(plot_range range, uint64_t done) {
    record_text record;
    size_t length = (size_t)snprintf(record.text, sizeof record.text,
                                     TITLE "%d\nid %020" PRIu64 "\nstart %020" PRIu64
                                           "\ncount %020" PRIu64 "\ndone %020" PRIu64 "\n",
                                     VERSION, range.id, range.start, range.count, done);

    digest_hex check = digest_to_hex(digest_of(record.text, length));
    (void)snprintf(record.text + length, sizeof record.text - length, "check %s\n", check.text);
    return record;
}

static bool find_number(string_list lines, const char *key, uint64_t *number) {
    EACH (line, lines)
        if (text_starts(*line, key)) return text_to_u64(*line + strlen(key), number);
    return false;
}

record_state record_parse(arena *a, const char *text, plot_range range, uint64_t *done) {
    string_list lines = text_split(a, text, '\n');
    uint64_t version, claimed;
    if (find_number(lines, TITLE, &version) && version != VERSION) return RECORD_OTHER_VERSION;
    if (!find_number(lines, "done ", &claimed) || claimed > range.count) return RECORD_DAMAGED;

    record_text expected = record_format(range, claimed);
    if (!text_equal(text, expected.text)) return RECORD_DAMAGED;
    *done = claimed;
    return RECORD_GOOD;
}
