#include "file.h"

#include "os/disk.h"
#include "record.h"

#include <errno.h>
#include <inttypes.h>

static void require(arena *a, int error, const char *action, const char *path) {
    if (error) command_fail(a, "cannot %s %s: %s", action, path, strerror(error));
}

static void require_written(arena *a, const plot_file *plot, int error, const char *path) {
    if (error)
        command_fail(a,
                     "cannot write %s: %s. Once that is mended, the same command carries on "
                     "after %" PRIu64 " of %" PRIu64 " nonces",
                     path, strerror(error), plot->done, plot->range.count);
}

static _Noreturn void refuse_to_replace(arena *a, const plot_file *plot) {
    command_fail(a,
                 "%s exists already, and is left as it is. Check it with `kiln verify`, or "
                 "move it away",
                 plot->path);
}

/* The files go while the lock is still held. */
static void release(void *context) {
    plot_file *plot = context;
    if (plot->data >= 0) file_close(plot->data);
    if (plot->stage == STAGE_EMPTY) file_remove(plot->data_path);
    if (plot->stage != STAGE_KEPT) file_remove(plot->record_path);
    if (plot->record >= 0) file_close(plot->record);
}

static void lock_record(arena *a, plot_file *plot) {
    require(a, file_open(plot->record_path, FILE_UPDATE, &plot->record), "create",
            plot->record_path);

    int error = file_lock(plot->record, false);
    if (error == ENOLCK || error == ENOSYS || error == EOPNOTSUPP) {
        command_say(KILN_LOG_WARNING, "%s has no locks; see that no other process writes %s",
                    plot->folder, plot->path);
        return;
    }

    /* A lock on a record that its last holder has just removed keeps nobody out. */
    if (!error) error = file_check_place(plot->record, plot->record_path);
    if (error == EAGAIN)
        command_fail(a, "another process is writing %s; wait for it, or stop it", plot->path);
    require(a, error, "lock", plot->record_path);
}

static uint64_t read_record(arena *a, const plot_file *plot, uint64_t data_bytes) {
    char text[RECORD_LIMIT] = "";
    size_t length;
    uint64_t done = 0;
    require(a, file_read_at(plot->record, 0, text, sizeof text - 1, &length), "read",
            plot->record_path);

    record_state state = record_parse(a, text, plot->range, &done);
    if (state == RECORD_OTHER_VERSION)
        command_fail(a,
                     "%s is from another version of Kiln. Finish the plot with that one, or "
                     "delete this file to start again",
                     plot->record_path);
    if (state == RECORD_DAMAGED && length)
        command_say(KILN_LOG_WARNING, "%s is damaged; starting again", plot->record_path);
    else if (!length && data_bytes)
        command_say(KILN_LOG_WARNING,
                    "%s is missing or empty, so %s cannot be trusted; starting again",
                    plot->record_path, plot->data_path);
    return done;
}

static void write_record(arena *a, plot_file *plot, uint64_t done) {
    record_text record = record_format(plot->range, done);
    require_written(a, plot, file_write_at(plot->record, 0, record.text, strlen(record.text)),
                    plot->record_path);
    require_written(a, plot, file_sync(plot->record), plot->record_path);
    plot->done = done;
}

static bool name_is_taken(arena *a, const plot_file *plot) {
    file_facts facts;
    return file_found(a, file_examine(plot->path, &facts), plot->path) || path_is_link(plot->path);
}

plot_file *plot_file_claim(arena *a, const char *folder, plot_range range) {
    plot_file *plot = NEW(a, plot_file);
    *plot = (plot_file){.range = range,
                        .folder = folder,
                        .path = path_join(a, folder, plot_name(a, range)),
                        .data_path = path_join(a, folder, plot_unfinished_name(a, range)),
                        .record_path = path_join(a, folder, plot_record_name(a, range)),
                        .data = -1,
                        .record = -1,
                        .stage = STAGE_KEPT};

    if (name_is_taken(a, plot) && !file_is_there(a, plot->record_path)) refuse_to_replace(a, plot);

    require(a, folder_create_all(a, folder, false), "create the folder", folder);
    file_size_limit_as_error();
    arena_defer(a, release, plot);
    lock_record(a, plot);

    file_facts data;
    int error = file_examine(plot->data_path, &data);
    if (error != ENOENT) require(a, error, "examine", plot->data_path);
    bool has_data = !error;
    plot->done = read_record(a, plot, data.size);

    if (name_is_taken(a, plot)) {
        /* The last run may have died between naming the plot and removing the record. */
        if (!has_data && plot->done == range.count) {
            plot->stage = STAGE_NAMED;
            return plot;
        }
        if (!has_data) plot->stage = STAGE_EMPTY;
        refuse_to_replace(a, plot);
    }

    if (plot->done && data.size != plot_bytes(range)) {
        command_say(KILN_LOG_WARNING, "%s %s; starting again", plot->data_path,
                    has_data ? "has the wrong size" : "is gone");
        plot->done = 0;
    }
    if (plot->done == 0) plot->stage = STAGE_EMPTY;
    return plot;
}

static const char *describe_bytes(arena *a, uint64_t bytes) {
    return text_format(a, "%" PRIu64 " bytes (%.2f GiB)", bytes, (double)bytes / (1 << 30));
}

static void start_afresh(arena *a, plot_file *plot) {
    /* An old record must be off the disk before there is new data that it could be taken for. */
    require(a, file_empty(plot->record), "empty", plot->record_path);
    require(a, file_sync(plot->record), "sync", plot->record_path);
    require(a, file_empty(plot->data), "empty", plot->data_path);

    uint64_t needed = plot_bytes(plot->range), available;
    require(a, disk_free_bytes(plot->folder, &available), "find the free space in", plot->folder);
    if (needed <= available && file_reserves_by_filling(plot->data))
        command_say(KILN_LOG_WARNING, "this disk cannot set space aside, so %s of zeros come first",
                    describe_bytes(a, needed));

    /* An attempt that cannot succeed would fill the disk for everyone while it lasts. */
    int error = needed > available ? ENOSPC : file_reserve(plot->data, needed);
    if (error)
        command_fail(a,
                     "cannot reserve space for %s: %s. It needs %s, and %s are free. Lower "
                     "--count, or choose another --dir",
                     plot->path, strerror(error), describe_bytes(a, needed),
                     describe_bytes(a, available));

    write_record(a, plot, 0);
    require(a, folder_sync(plot->folder), "sync", plot->folder);
}

void plot_file_reserve(arena *a, plot_file *plot) {
    if (plot->stage == STAGE_NAMED) return;
    require(a, file_open(plot->data_path, FILE_UPDATE, &plot->data), "open", plot->data_path);
    if (plot->done == 0) start_afresh(a, plot);
}

void plot_file_add(arena *a, plot_file *plot, batch next) {
    size_t run_bytes = next.count * KILN_SCOOP_BYTES;
    int error = 0;
    for (size_t scoop = 0; scoop < KILN_NONCE_SCOOPS && !error; scoop++)
        error = file_write_at(plot->data, plot_offset(plot->range, next.index, scoop),
                              batch_scoop(a, &next, scoop), run_bytes);
    require_written(a, plot, error ? error : file_sync(plot->data), plot->data_path);

    write_record(a, plot, next.index + next.count);
    plot->stage = STAGE_KEPT;
}

void plot_file_finish(arena *a, plot_file *plot) {
    if (plot->stage != STAGE_NAMED) {
        int error = file_close(plot->data);
        plot->data = -1;
        require_written(a, plot, error, plot->data_path);

        error = file_rename_new(plot->data_path, plot->path);
        if (error == EEXIST) refuse_to_replace(a, plot);
        require(a, error, "rename", plot->data_path);
    }

    require(a, folder_sync(plot->folder), "sync", plot->folder);
    plot->stage = STAGE_NAMED;
}
