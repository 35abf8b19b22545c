/* The cache's state, as `kiln cache info` and `kiln doctor` both give it. */
#ifndef KILN_CLI_CACHE_H
#define KILN_CLI_CACHE_H

#include "command.h"
#include "json.h"

kiln_cache_info cache_examine(arena *a);
const char *cache_describe(arena *a, const kiln_cache_info *info);
void cache_write_json(json *out, const char *key, const kiln_cache_info *info);

#endif
