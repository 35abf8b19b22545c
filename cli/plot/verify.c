#include "batches.h"
#include "os/file.h"
#include "os/thread.h"
#include "progress.h"

#include <inttypes.h>
#include <stdio.h>

enum { DEFAULT_SAMPLES = 32 };

typedef struct inspection {
    uint64_t samples; /* 0 for every nonce. */
    hashing how;
    const char *path;
    plot_range range;
    int file;
} inspection;

static void close_plot(void *context) {
    file_close(((inspection *)context)->file);
}

static void open_plot(arena *a, inspection *plot) {
    file_facts facts;
    int error = file_examine(plot->path, &facts);
    if (error) command_fail(a, "cannot read %s: %s", plot->path, strerror(error));
    if (!facts.is_regular) command_fail(a, "%s is not a file; name the plots", plot->path);

    switch (plot_name_read(a, path_name(plot->path), &plot->range)) {
    case PLOT_POC2: break;
    case PLOT_POC1: command_fail(a, "%s is a PoC1 plot; only PoC2 can be checked", plot->path);
    case PLOT_UNFINISHED:
        command_fail(a, "%s is not finished; run its `kiln plot` command again", plot->path);
    case NOT_A_PLOT: command_fail(a, "%s is not named like a plot: ID_START_COUNT", plot->path);
    }
    if (facts.size != plot_bytes(plot->range))
        command_fail(a,
                     "%s has %" PRIu64 " bytes, but its name calls for %" PRIu64 "; plot it again",
                     plot->path, facts.size, plot_bytes(plot->range));

    error = file_open(plot->path, FILE_READ, &plot->file);
    if (error) command_fail(a, "cannot read %s: %s", plot->path, strerror(error));
    arena_defer(a, close_plot, plot);
}

/* Throws the batch's first wrong nonce. `found` has room for one scoop of the whole batch. */
static void compare(arena *a, const inspection *plot, batch wanted, char *found) {
    size_t run_bytes = wanted.count * KILN_SCOOP_BYTES, good = wanted.count, wrong_scoop = 0;
    for (size_t scoop = 0; scoop < KILN_NONCE_SCOOPS && good; scoop++) {
        size_t got;
        int error = file_read_at(plot->file, plot_offset(plot->range, wanted.index, scoop), found,
                                 run_bytes, &got);
        if (error || got < run_bytes)
            command_fail(a, "cannot read %s: %s", plot->path,
                         error ? strerror(error) : "it has become shorter");

        const char *run = batch_scoop(a, &wanted, scoop);
        if (memcmp(found, run, good * KILN_SCOOP_BYTES) == 0) continue;

        size_t same = 0;
        while (found[same] == run[same])
            same++;
        good = same / KILN_SCOOP_BYTES;
        wrong_scoop = scoop;
    }

    if (good < wanted.count)
        command_fail(a, "%s: nonce %" PRIu64 " is wrong, first in scoop %zu; plot it again",
                     plot->path, plot->range.start + wanted.index + good, wrong_scoop);
}

static void check_all(arena *a, const inspection *plot, progress *bar) {
    batches *all = batches_start(a, &plot->how, plot->range, 0);
    char *found = NULL;
    size_t room = 0;
    for (batch next; batches_next(a, all, &next);) {
        found = arena_grow(a, found, &room, next.count, KILN_SCOOP_BYTES);
        compare(a, plot, next, found);
        progress_show(bar, next.index + next.count);
    }
}

/* As many samples as there are cores, each a batch of one nonce. */
typedef struct sample_group {
    plot_range range;
    kiln_device *cpu;
    batch *samples;
    char *nonces;
} sample_group;

static kiln_status hash_sample(void *context, size_t index, unsigned worker) {
    (void)worker;
    const sample_group *group = context;
    batch *sample = &group->samples[index];
    char *out = group->nonces + index * KILN_NONCE_BYTES;
    sample->scoops = out;
    kiln_status status = kiln_nonces(group->cpu, group->range.id,
                                     group->range.start + sample->index, 1, KILN_POC2_PLOT, out);
    return status == KILN_OK ? KILN_OK : fail(status, "%s", kiln_last_error());
}

/* Evenly spread, from the first nonce to the last. A double holds every count exactly. */
static uint64_t sample_index(uint64_t sample, uint64_t samples, uint64_t count) {
    if (sample == 0) return 0;
    return (uint64_t)((double)(count - 1) / (double)(samples - 1) * (double)sample + 0.25);
}

/* The CPU makes one nonce sooner than a GPU does, and is a second opinion on a GPU's plot. */
static void check_samples(arena *a, const inspection *plot, uint64_t samples, progress *bar) {
    unsigned cores = processor_count();
    sample_group group = {.range = plot->range,
                          .samples = NEW_ARRAY(a, batch, cores),
                          .nonces = arena_alloc(a, cores, KILN_NONCE_BYTES)};
    command_check(a, kiln_device_get("cpu", &group.cpu));

    for (uint64_t done = 0; done < samples;) {
        size_t count = (size_t)MIN(cores, samples - done);
        for (size_t i = 0; i < count; i++)
            group.samples[i] =
                (batch){.index = sample_index(done + i, samples, plot->range.count), .count = 1};
        arena_check(a, parallel_for(count, cores, hash_sample, &group));

        char found[KILN_SCOOP_BYTES];
        for (size_t i = 0; i < count; i++)
            compare(a, plot, group.samples[i], found);

        done += count;
        progress_show(bar, done);
    }
}

static void check_plot(arena *a, void *context) {
    inspection *plot = context;
    open_plot(a, plot);

    uint64_t count = plot->range.count, checked = plot->samples ? MIN(plot->samples, count) : count;
    progress *bar = progress_start(a, 0, checked);
    if (plot->samples)
        check_samples(a, plot, checked, bar);
    else
        check_all(a, plot, bar);

    progress_end_line(bar);
    printf("%s: ok, %" PRIu64 " of %" PRIu64 " nonces checked\n", plot->path, checked, count);
    (void)fflush(stdout);
}

static string_list read_words(arena *a, char **words, inspection *plot) {
    string_list paths = {0};
    bool wants_all = false, options_ended = false;
    while (*words) {
        if (options_ended || **words != '-')
            PUSH(a, paths, *words++);
        else if (take_flag(&words, "--"))
            options_ended = true;
        else if (take_flag(&words, "--all"))
            wants_all = true;
        else if (!take_number(a, &words, "--samples", 1, &plot->samples) &&
                 !hashing_take(a, &plot->how, &words))
            refuse_word(a, *words);
    }

    if (!paths.count) command_misuse(a, "name a plot");
    if (wants_all && plot->samples) command_misuse(a, "give --all or --samples, not both");
    if (!wants_all && (plot->how.device_names.count || plot->how.batch_nonces))
        command_misuse(a, "--device and --batch go with --all; samples are hashed on the CPU");
    if (!wants_all && !plot->samples) plot->samples = DEFAULT_SAMPLES;
    return paths;
}

static void verify(arena *a, char **words) {
    inspection plot = {0};
    string_list paths = read_words(a, words, &plot);
    if (!plot.samples) hashing_open_devices(a, &plot.how);
    plot_report_overlaps(a, paths, paths.count);

    bool failed = false;
    EACH (path, paths) {
        plot.path = *path;
        if (arena_scoped(check_plot, &plot) == KILN_OK) continue;
        command_say(KILN_LOG_ERROR, "%s", command_last_error());
        failed = true;
    }
    if (failed) command_fail(a, "%s", "");
}

const command verify_command = {
    "verify", "checks plot files by computing their nonces again",
    "usage: kiln verify PLOT... [--samples N]\n"
    "       kiln verify PLOT... --all [--device NAME]... [--batch N]\n\n"
    "Computes nonces of each PoC2 plot again, and names the first of them that is wrong.\n\n"
    "  --samples N     this many nonces, spread from first to last, on the CPU. Default: 32\n"
    "  --all           every nonce\n" HASHING_HELP,
    verify};
