#include "os/spawn.h"

#include "os/file.h"
#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int program_start(arena *a, string_list words, const char *log) {
    char **arguments = NEW_ARRAY(a, char *, words.count + 1);
    memcpy(arguments, words.items, words.count * sizeof *arguments);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (log) {
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                         S_IRUSR | S_IWUSR);
        posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    }

    pid_t child;
    int error = posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error) arena_throw(a, KILN_ERROR_FILE, "cannot run %s: %s", arguments[0], strerror(error));
    return child;
}

bool program_wait(arena *a, int started, const char *name) {
    int status;
    while (waitpid(started, &status, 0) < 0)
        if (errno != EINTR)
            arena_throw(a, KILN_ERROR_FILE, "cannot wait for %s: %s", name, strerror(errno));

    if (WIFSIGNALED(status))
        arena_throw(a, KILN_ERROR_FILE, "%s was ended by a signal: %s", name,
                    strsignal(WTERMSIG(status)));
    return WEXITSTATUS(status) == 0;
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *place) {
    (void)facts, (void)type, (void)place;
    return remove(path);
}

static void remove_folder(void *path) {
    nftw(path, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

/* A child that removes a folder when a pipe closes, which it does however this process ends. */
typedef struct janitor {
    pid_t process;
    int pipe;
} janitor;

static void dismiss(void *context) {
    const janitor *j = context;
    close(j->pipe);
    if (j->process > 0) waitpid(j->process, NULL, 0);
}

static void remove_after_a_signal(arena *a, char *path) {
    janitor *j = NEW(a, janitor);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC)) return;

    *j = (janitor){fork(), ends[1]};
    if (j->process == 0) {
        setsid(); /* Ctrl-C goes to the whole group. */
        close(ends[1]);
        char nothing;
        if (read(ends[0], &nothing, 1) == 0) remove_folder(path);
        _exit(EXIT_SUCCESS);
    }
    close(ends[0]);
    arena_defer(a, dismiss, j);
}

const char *temporary_folder(arena *a) {
    const char *parent = environment_get(a, "TMPDIR");
    if (!parent) parent = P_tmpdir;

    char *path = text_format(a, "%s/kiln-XXXXXX", path_absolute(a, parent));
    if (!mkdtemp(path))
        arena_throw(a, KILN_ERROR_FILE, "cannot make a folder in %s: %s", parent, strerror(errno));
    arena_defer(a, remove_folder, path);
    remove_after_a_signal(a, path);
    return path;
}
