#include "json.h"

#include <stdio.h>

static void begin_value(json *out, const char *key) {
    if (out->needs_comma) printf(", ");
    if (key) printf("\"%s\": ", key);
    out->needs_comma = true;
}

void json_open(json *out, const char *key, char bracket) {
    begin_value(out, key);
    putchar(bracket);
    out->needs_comma = false;
    out->depth++;
}

void json_close(json *out, char bracket) {
    putchar(bracket);
    out->needs_comma = true;
    if (--out->depth == 0) putchar('\n');
}

/* The length of the UTF-8 character at `text`, or 0 if there is no well-formed one. */
static int character_length(const unsigned char *text) {
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    if (*text < 0x80) return 1;
    if (*text < 0xC0 || *text > 0xF4) return 0;

    int length = *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    uint32_t code = *text & 0x7FU >> length;
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }

    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[length] || code > 0x10FFFF || is_surrogate ? 0 : length;
}

void json_text(json *out, const char *key, const char *text) {
    begin_value(out, key);
    if (!text) {
        printf("null");
        return;
    }

    putchar('"');
    while (*text) {
        int length = character_length((const unsigned char *)text);
        if (length == 0)
            printf("\\ufffd");
        else if (*text == '"' || *text == '\\')
            printf("\\%c", *text);
        else if ((unsigned char)*text < ' ')
            printf("\\u%04x", (unsigned)*text);
        else
            printf("%.*s", length, text);
        text += length ? length : 1;
    }
    putchar('"');
}

void json_number(json *out, const char *key, uint64_t number) {
    begin_value(out, key);
    printf("%llu", (unsigned long long)number);
}
