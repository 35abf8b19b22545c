#include "file.h"
#include "os/disk.h"
#include "progress.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct order {
    plot_range range;
    const char *folder;
    hashing how;
} order;

static void refuse_repeat(arena *a, bool *is_given, const char *name) {
    if (*is_given) command_misuse(a, "%s is given twice", name);
    *is_given = true;
}

static order read_order(arena *a, char **words) {
    order wanted = {0};
    bool has_id = false, has_start = false, has_count = false, has_folder = false;
    while (*words) {
        const char *folder = take_value(a, &words, "--dir");
        if (folder) {
            refuse_repeat(a, &has_folder, "--dir");
            wanted.folder = folder;
        } else if (take_number(a, &words, "--id", 0, &wanted.range.id)) {
            refuse_repeat(a, &has_id, "--id");
        } else if (take_number(a, &words, "--start", 0, &wanted.range.start)) {
            refuse_repeat(a, &has_start, "--start");
        } else if (take_number(a, &words, "--count", 1, &wanted.range.count)) {
            refuse_repeat(a, &has_count, "--count");
        } else if (!hashing_take(a, &wanted.how, &words)) {
            refuse_word(a, *words);
        }
    }

    if (!has_id) command_misuse(a, "give the account's number with --id");
    if (!has_start) command_misuse(a, "give the first nonce's number with --start");
    if (!has_count) command_misuse(a, "give the number of nonces with --count");
    if (!has_folder) command_misuse(a, "give the plot's folder with --dir");

    const char *problem = plot_range_problem(wanted.range);
    if (problem) command_misuse(a, "%s; lower --count", problem);
    return wanted;
}

static void report_overlaps(arena *a, const plot_file *plot) {
    string_list names = {0}, paths = {0};
    PUSH(a, paths, plot->path);
    int error = folder_read(a, plot->folder, &names);
    if (error) command_fail(a, "cannot list %s: %s", plot->folder, strerror(error));
    EACH (name, names) {
        const char *other = path_join(a, plot->folder, *name);
        if (!text_equal(other, plot->path) && !text_equal(other, plot->data_path))
            PUSH(a, paths, other);
    }

    plot_report_overlaps(a, paths, 1);
}

static void fill(arena *a, plot_file *plot, const hashing *how) {
    uint64_t count = plot->range.count;
    if (plot->done)
        command_say(KILN_LOG_WARNING, "resuming %s after %" PRIu64 " of %" PRIu64 " nonces",
                    plot->path, plot->done, count);

    interrupt_catch();
    batches *all = batches_start(a, how, plot->range, plot->done);
    progress *bar = progress_start(a, plot->done, count);
    for (batch next; batches_next(a, all, &next);) {
        plot_file_add(a, plot, next);
        progress_show(bar, plot->done);
        if (interrupt_is_pending() && plot->done < count) {
            progress_end_line(bar);
            command_say(KILN_LOG_WARNING,
                        "stopped after %" PRIu64 " of %" PRIu64 " nonces; the same command resumes",
                        plot->done, count);
            return;
        }
    }
    progress_end_line(bar);
}

static void make_plot(arena *a, char **words) {
    order wanted = read_order(a, words);
    hashing_open_devices(a, &wanted.how);

    plot_file *plot = plot_file_claim(a, wanted.folder, wanted.range);
    report_overlaps(a, plot);
    plot_file_reserve(a, plot);

    fill(a, plot, &wanted.how);
    if (plot->done == plot->range.count) {
        plot_file_finish(a, plot);
        puts(plot->path);
    }

    if (interrupt_is_pending()) {
        (void)fflush(stdout);
        interrupt_obey();
    }
}

const command plot_command = {
    "plot", "writes a proof-of-capacity plot file",
    "usage: kiln plot --id ID --start N --count N --dir DIR [--device NAME]... [--batch N]\n\n"
    "Writes the PoC2 plot DIR/ID_START_COUNT, of 256 KiB a nonce, and prints its path.\n"
    "The file gets that name only once it is whole. If the command stops early for any reason,\n"
    "run it again and it resumes.\n\n"
    "  --id ID         the account's number\n"
    "  --start N       the first nonce's number\n"
    "  --count N       how many nonces\n"
    "  --dir DIR       the folder, which is created if missing\n" HASHING_HELP,
    make_plot};
