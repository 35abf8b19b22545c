/* Strings, in an arena. */
#ifndef KILN_BASE_TEXT_H
#define KILN_BASE_TEXT_H

#include "base/arena.h"

#include <string.h>

typedef LIST(const char *) string_list;

/* Bytes that grow, always followed by a NUL; all zeros is empty. */
typedef LIST(char) buffer;

typedef struct span {
    const char *data;
    size_t size;
} span;

void buffer_add(arena *a, buffer *to, const void *data, size_t size);
void buffer_text(arena *a, buffer *to, const char *text);
void buffer_format(arena *a, buffer *to, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds `text` as the inside of a C string literal. */
void buffer_escape(arena *a, buffer *to, const char *text, size_t size);

static inline const char *buffer_string(const buffer *from) {
    return from->items ? from->items : "";
}

char *text_copy(arena *a, const char *text) __attribute__((returns_nonnull));
char *text_format(arena *a, const char *format, ...) PRINTF_LIKE(2, 3)
    __attribute__((returns_nonnull));
const char *text_join(arena *a, string_list parts, const char *separator);

/* The parts between separators, without the empty ones. NULL has none. */
string_list text_split(arena *a, const char *text, char separator);

void words_add(arena *a, string_list *to, string_list more);
#define WORDS(a, list, ...) \
    words_add(a, &(list), \
              (string_list){(const char *[]){__VA_ARGS__}, \
                            sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *), 0})

static inline bool text_equal(const char *left, const char *right) {
    return strcmp(left, right) == 0;
}

static inline bool text_starts(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends(const char *text, const char *suffix);

/* The first line break that `start`, which begins with one, fits; else NULL. Unlike strstr() under
 * AddressSanitizer, it reads no further than that. */
const char *text_find_line(const char *text, const char *start);

/* Whether `word` is one of the space-separated `words`, where a final '*' matches any ending. */
bool text_among(const char *word, const char *words);

/* Reads a whole string of decimal digits that fits 64 bits. */
bool text_to_u64(const char *text, uint64_t *value);

/* ASCII only, whatever the locale. Other bytes count as letters, as they do in identifiers. */
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_word_char(char c) {
    return is_digit(c) || ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_' || c == '$' || c & 0x80;
}

/* Of text that ends with a NUL. Editors on Windows put the mark before UTF-8. */
static inline span without_byte_order_mark(span text) {
    return text_starts(text.data, "\xEF\xBB\xBF") ? (span){text.data + 3, text.size - 3} : text;
}

/* Of the word that the text starts with; 0 if none. */
static inline size_t word_length(const char *text) {
    size_t length = 0;
    while (is_word_char(text[length]))
        length++;
    return length;
}

#endif
