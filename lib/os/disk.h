/* What a long job that fills a disk needs. Functions that return an int give 0 or an errno value.
 */
#ifndef KILN_OS_DISK_H
#define KILN_OS_DISK_H

#include "os/file.h"

/* The bytes that this user can still store in `folder`. */
int disk_free_bytes(const char *folder, uint64_t *bytes);

/* From now on, passing the user's limit on file sizes is EFBIG, and does not end the process. */
void file_size_limit_as_error(void);

/* Grows the file to `size` bytes that the disk sets aside. What it holds stays. */
int file_reserve(int file, uint64_t size);

/* Whether that takes as long as writing the whole file. Ask it of an empty one. */
bool file_reserves_by_filling(int file);

int file_empty(int file);

/* Fails with EAGAIN unless `path` still names the open file. */
int file_check_place(int file, const char *path);

/* Fails with EEXIST if `to` is there. */
int file_rename_new(const char *from, const char *to);

/* Makes the names in a folder survive a power cut. */
int folder_sync(const char *path);

/* From now on, the first Ctrl-C or request to end is only noted; a second ends the process. */
void interrupt_catch(void);
bool interrupt_is_pending(void);

/* Ends the process as the noted request would have, so that a calling script stops too. */
_Noreturn void interrupt_obey(void);

bool standard_error_is_terminal(void);

#endif
