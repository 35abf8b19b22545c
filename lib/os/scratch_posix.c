#include "os/scratch.h"

#include "os/disk.h"
#include "os/process.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER_PREFIX "kiln-scratch-"
#define FILE_NAME "file"

typedef struct scratch {
    const char *folder;
    int handle; /* Locked for as long as the folder is in use. */
} scratch;

static bool take(scratch *s) {
    s->handle = open(s->folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);
    if (s->handle < 0) return false;

    struct stat facts;
    if (!fstat(s->handle, &facts) && facts.st_uid == geteuid() &&
        !flock(s->handle, LOCK_EX | LOCK_NB))
        return true;
    close(s->handle);
    return false;
}

static void remove_taken(void *context) {
    const scratch *s = context;
    unlinkat(s->handle, FILE_NAME, 0);
    rmdir(s->folder);
    close(s->handle);
}

static void remove_abandoned(arena *a, const char *parent) {
    string_list names = {0};
    folder_read(a, parent, &names);
    EACH (name, names) {
        if (!text_starts(*name, FOLDER_PREFIX)) continue;
        scratch other = {path_join(a, parent, *name), -1};
        if (take(&other)) remove_taken(&other);
    }
}

/* Passing the limit on file sizes would end the process. */
static bool has_room(const char *folder, uint64_t bytes) {
    uint64_t free_bytes;
    struct rlimit largest;
    return !disk_free_bytes(folder, &free_bytes) && free_bytes >= bytes &&
           !getrlimit(RLIMIT_FSIZE, &largest) && largest.rlim_cur >= bytes;
}

const char *scratch_file_path(arena *a, uint64_t bytes) {
    const char *chosen = environment_get(a, "TMPDIR");
    const char *parent = path_absolute(a, chosen ? chosen : "/tmp");
    remove_abandoned(a, parent);
    if (!has_room(parent, bytes)) return NULL;

    scratch *own = NEW(a, scratch);
    own->folder = mkdtemp(text_format(a, "%s/" FOLDER_PREFIX "XXXXXX", parent));
    if (!own->folder) return NULL;
    if (!take(own)) {
        rmdir(own->folder);
        return NULL;
    }
    arena_defer(a, remove_taken, own);
    return path_join(a, own->folder, FILE_NAME);
}

const char *path_of_open_file(arena *a, int file) {
    return text_format(a, "/proc/self/fd/%d", file);
}
