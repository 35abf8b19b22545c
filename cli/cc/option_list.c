#include "option_list.h"

/* A "<" that is not closed before the next definition is an operator. */
static bool opens_bracket(const char *c) {
    return *c == '(' || *c == '{' || (*c == '<' && c[strcspn(c, ">=")] == '>');
}

/* Where the next item of an option's list starts; NULL after the last. nvcc splits "-DA=1,B=2" into
 * two, but no reading of "-DPAIR=1,2" or "-DF(a,b)" does that. */
static const char *next_item(const char *c, bool is_macro) {
    int depth = 0;
    for (bool is_quoted = false; *c; c++) {
        bool starts_name = is_word_char(c[1]) && !is_digit(c[1]);
        if (*c == ',' && (!is_macro || (!depth && !is_quoted && starts_name))) return c + 1;

        is_quoted ^= *c == '"';
        if (!is_quoted && opens_bracket(c)) depth++;
        if (!is_quoted && depth && strchr(")>}", *c)) depth--;
        c += *c == '\\' && c[1] == ',';
    }
    return NULL;
}

/* nvcc passes a value through a shell, which takes one more backslash off. */
static const char *unescaped(arena *a, const char *c, size_t length) {
    buffer text = {0};
    bool is_quoted = false;
    for (const char *end = c + length; c < end; c++) {
        bool is_escape = *c == '\\' && c + 1 < end && (c[1] == ',' || (c[1] == '"' && !is_quoted));
        is_quoted ^= *c == '"' && !is_escape;
        c += is_escape;
        buffer_add(a, &text, c, 1);
    }
    return buffer_string(&text);
}

string_list option_list_items(arena *a, const char *list, bool has_macros) {
    string_list items = {0};
    for (const char *c = list, *next; c; c = next) {
        next = next_item(c, has_macros);
        size_t length = next ? (size_t)(next - 1 - c) : strlen(c);
        if (length) PUSH(a, items, unescaped(a, c, length));
    }
    return items;
}
