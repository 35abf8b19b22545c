#include "base/text.h"

#include <stdio.h>

static char *extend(arena *a, buffer *to, size_t size) {
    if (to->count + size >= to->capacity)
        to->items = arena_grow(a, to->items, &to->capacity, to->count + size + 1, 1);
    char *start = to->items + to->count;
    to->count += size;
    start[size] = '\0';
    return start;
}

void buffer_add(arena *a, buffer *to, const void *data, size_t size) {
    char *start = extend(a, to, size);
    if (size) memcpy(start, data, size);
}

void buffer_text(arena *a, buffer *to, const char *text) {
    buffer_add(a, to, text, strlen(text));
}

static void PRINTF_LIKE(3, 0)
    add_formatted(arena *a, buffer *to, const char *format, va_list args) {
    va_list again;
    va_copy(again, args);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = (size_t)MAX(length, 0);
    (void)vsnprintf(extend(a, to, size), size + 1, format, args);
}

void buffer_format(arena *a, buffer *to, const char *format, ...) {
    va_list args;
    va_start(args, format);
    add_formatted(a, to, format, args);
    va_end(args);
}

void buffer_escape(arena *a, buffer *to, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        unsigned char c = (unsigned char)text[i];
        bool trigraph = c == '?' && i > 0 && text[i - 1] == '?';
        if (c == '"' || c == '\\' || trigraph)
            buffer_format(a, to, "\\%c", c);
        else if (c == '\n')
            buffer_text(a, to, "\\n");
        else if (c < ' ' || c > '~')
            buffer_format(a, to, "\\%03o", c);
        else
            buffer_add(a, to, &c, 1);
    }
}

char *text_copy(arena *a, const char *text) {
    return arena_copy(a, text, strlen(text));
}

char *text_format(arena *a, const char *format, ...) {
    buffer result = {0};
    va_list args;
    va_start(args, format);
    add_formatted(a, &result, format, args);
    va_end(args);
    return result.items;
}

const char *text_join(arena *a, string_list parts, const char *separator) {
    buffer result = {0};
    EACH (part, parts) {
        if (part != parts.items) buffer_text(a, &result, separator);
        buffer_text(a, &result, *part);
    }
    return buffer_string(&result);
}

string_list text_split(arena *a, const char *text, char separator) {
    string_list parts = {0};
    while (text && *text) {
        size_t length = strcspn(text, (const char[]){separator, '\0'});
        if (length) PUSH(a, parts, arena_copy(a, text, length));
        text += length;
        if (*text) text++;
    }
    return parts;
}

bool text_ends(const char *text, const char *suffix) {
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

const char *text_find_line(const char *text, const char *start) {
    const char *line = strchr(text, '\n');
    while (line && (line[1] != start[1] || !text_starts(line, start)))
        line = strchr(line + 1, '\n');
    return line;
}

bool text_among(const char *word, const char *words) {
    if (!*word || *word == ' ') return false;

    /* This is the front end's hottest loop, and most words start otherwise. */
    for (const char *start = words; (start = strchr(start, *word)); start++) {
        if (start > words && start[-1] != ' ') continue;

        size_t same = 1;
        while (word[same] && word[same] != ' ' && word[same] == start[same])
            same++;
        bool at_end = start[same] == ' ' || start[same] == '\0';
        if (at_end ? !word[same] : start[same] == '*') return true;
    }
    return false;
}

bool text_to_u64(const char *text, uint64_t *value) {
    *value = 0;
    for (const char *c = text; *c; c++)
        if (!is_digit(*c) || __builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, (uint64_t)(*c - '0'), value))
            return false;
    return *text != '\0';
}

void words_add(arena *a, string_list *to, string_list more) {
    EACH (word, more)
        PUSH(a, *to, *word);
}
