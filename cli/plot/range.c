#include "range.h"

#include "os/file.h"

#include <inttypes.h>

const char *plot_range_problem(plot_range range) {
    if (range.count == 0) return "a plot holds at least one nonce";
    if (range.count - 1 > UINT64_MAX - range.start)
        return "the range runs past the last nonce number, 18446744073709551615";
    if (range.count > INT64_MAX / KILN_NONCE_BYTES)
        return "a file holds at most 35184372088831 nonces";
    return NULL;
}

static const char *join_numbers(arena *a, plot_range range, char separator) {
    return text_format(a, "%" PRIu64 "%c%" PRIu64 "%c%" PRIu64, range.id, separator, range.start,
                       separator, range.count);
}

const char *plot_name(arena *a, plot_range range) {
    return join_numbers(a, range, '_');
}

const char *plot_unfinished_name(arena *a, plot_range range) {
    return text_format(a, "kiln-%s.unfinished", join_numbers(a, range, '-'));
}

const char *plot_record_name(arena *a, plot_range range) {
    return text_format(a, "kiln-%s.progress", join_numbers(a, range, '-'));
}

plot_kind plot_name_read(arena *a, const char *name, plot_range *range) {
    char *digits = text_copy(a, name);
    for (char *c = digits; *c; c++)
        if (!is_digit(*c)) *c = ' ';
    string_list numbers = text_split(a, digits, ' ');
    if (numbers.count < 3 || !text_to_u64(numbers.items[0], &range->id) ||
        !text_to_u64(numbers.items[1], &range->start) ||
        !text_to_u64(numbers.items[2], &range->count) || plot_range_problem(*range))
        return NOT_A_PLOT;

    const char *usual = plot_name(a, *range);
    if (text_equal(name, usual)) return PLOT_POC2;
    if (numbers.count == 4 && text_equal(name, text_format(a, "%s_%s", usual, numbers.items[3])))
        return PLOT_POC1;
    return text_equal(name, plot_unfinished_name(a, *range)) ? PLOT_UNFINISHED : NOT_A_PLOT;
}

typedef struct named_plot {
    const char *path;
    plot_range range;
    bool is_plot;
} named_plot;

static void report_overlap(const named_plot *one, const named_plot *other) {
    if (!one->is_plot || !other->is_plot || one->range.id != other->range.id) return;

    uint64_t first = MAX(one->range.start, other->range.start);
    uint64_t last = MIN(one->range.start + (one->range.count - 1),
                        other->range.start + (other->range.count - 1));
    if (first <= last)
        command_say(KILN_LOG_WARNING,
                    "%s overlaps %s in nonces %" PRIu64 " to %" PRIu64
                    "; a second copy of a nonce adds nothing to mining",
                    one->path, other->path, first, last);
}

void plot_report_overlaps(arena *a, string_list paths, size_t subjects) {
    named_plot *plots = NEW_ARRAY(a, named_plot, paths.count);
    for (size_t i = 0; i < paths.count; i++) {
        plots[i].path = paths.items[i];
        plots[i].is_plot =
            plot_name_read(a, path_name(plots[i].path), &plots[i].range) != NOT_A_PLOT;
    }

    for (size_t i = 0; i < subjects; i++)
        for (size_t later = i + 1; later < paths.count; later++)
            report_overlap(&plots[i], &plots[later]);
}
