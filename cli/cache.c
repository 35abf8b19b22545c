#include "cache.h"

#include <stdio.h>

kiln_cache_info cache_examine(arena *a) {
    kiln_cache_info info = {.size = sizeof info};
    command_check(a, kiln_cache_get_info(&info));
    return info;
}

const char *cache_describe(arena *a, const kiln_cache_info *info) {
    const double mib = 1 << 20;
    buffer text = {0};
    if (info->folder)
        buffer_format(a, &text, "%s: %llu %s, %.1f of %.0f MiB", info->folder,
                      (unsigned long long)info->entries, info->entries == 1 ? "entry" : "entries",
                      (double)info->bytes / mib, (double)info->byte_limit / mib);
    if (info->problem) buffer_format(a, &text, "%soff: %s", text.count ? "; " : "", info->problem);
    return buffer_string(&text);
}

void cache_write_json(json *out, const char *key, const kiln_cache_info *info) {
    json_open(out, key, '{');
    json_text(out, "folder", info->folder);
    json_number(out, "entries", info->entries);
    json_number(out, "bytes", info->bytes);
    json_number(out, "byte_limit", info->byte_limit);
    json_text(out, "problem", info->problem);
    json_close(out, '}');
}

static void clear(arena *a, char **words) {
    if (*words) refuse_word(a, *words);
    command_check(a, kiln_cache_clear());
}

static void print_info(arena *a, char **words) {
    bool as_json = take_flag(&words, "--json");
    if (*words) refuse_word(a, *words);

    kiln_cache_info info = cache_examine(a);
    if (as_json)
        cache_write_json(&(json){0}, NULL, &info);
    else
        puts(cache_describe(a, &info));
}

static void cache(arena *a, char **words) {
    if (take_flag(&words, "clear"))
        clear(a, words);
    else if (take_flag(&words, "info"))
        print_info(a, words);
    else
        command_misuse(a, "write `kiln cache info` or `kiln cache clear`");
}

const command cache_command = {
    "cache", "shows or empties the cache of compiled code",
    "usage: kiln cache info [--json]\n"
    "       kiln cache clear\n\n"
    "info prints the cache's folder and size, and why it is off if it is.\n"
    "clear removes Kiln's own files from that folder, and nothing else.\n"
    "KILN_CACHE_DIR names the folder, KILN_CACHE_LIMIT_MIB its size; KILN_CACHE=off turns it off.",
    cache};
