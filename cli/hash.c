#include "base/digest.h"
#include "command.h"
#include "os/file.h"

#include <stdio.h>

enum { STANDARD_INPUT = 0, CHUNK_BYTES = 1 << 17 };

static int hash_open_file(int file, digest *result) {
    static char chunk[CHUNK_BYTES];
    hasher h = hasher_start();
    for (size_t count = sizeof chunk; count == sizeof chunk;) {
        int error = file_read(file, chunk, sizeof chunk, &count);
        if (error) return error;
        hasher_add(&h, chunk, count);
    }
    *result = hasher_finish(&h);
    return 0;
}

static int hash_path(const char *path, digest *result) {
    if (text_equal(path, "-")) return hash_open_file(STANDARD_INPUT, result);

    int file, error = file_open(path, FILE_READ, &file);
    if (error) return error;
    error = hash_open_file(file, result);
    file_close(file);
    return error;
}

/* As in sha256sum, a line that starts with a backslash has escapes in its name. */
static void print_line(digest value, const char *path) {
    printf("%s%s  ", strpbrk(path, "\\\n\r") ? "\\" : "", digest_to_hex(value).text);
    for (; *path; path++) {
        switch (*path) {
        case '\\': printf("\\\\"); break;
        case '\n': printf("\\n"); break;
        case '\r': printf("\\r"); break;
        default: putchar(*path);
        }
    }
    putchar('\n');
}

static void hash(arena *a, char **words) {
    string_list paths = {0};
    for (bool options_ended = false; *words; words++) {
        if (options_ended || **words != '-' || text_equal(*words, "-"))
            PUSH(a, paths, *words);
        else if (text_equal(*words, "--"))
            options_ended = true;
        else
            refuse_word(a, *words);
    }
    if (!paths.count) PUSH(a, paths, "-");

    bool failed = false;
    EACH (path, paths) {
        digest value;
        int error = hash_path(*path, &value);
        if (error) {
            command_say(KILN_LOG_ERROR, "cannot read %s: %s", *path, strerror(error));
            failed = true;
        } else {
            print_line(value, *path);
        }
    }
    if (failed) command_fail(a, "%s", "");
}

const command hash_command = {
    "hash", "prints the Shabal-256 digests of files",
    "usage: kiln hash [FILE...]\n\n"
    "Prints the Shabal-256 digest of each file, in the format of sha256sum.\n"
    "With no FILE, or for '-', reads standard input.",
    hash};
