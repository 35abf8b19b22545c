/* Writes one JSON object to standard output. Inside an array, and at the top, `key` is NULL. */
#ifndef KILN_CLI_JSON_H
#define KILN_CLI_JSON_H

#include <stdbool.h>
#include <stdint.h>

typedef struct json {
    unsigned depth;
    bool needs_comma;
} json;

/* `bracket` is '{' or '[', then '}' or ']'. */
void json_open(json *out, const char *key, char bracket);
void json_close(json *out, char bracket);

/* NULL becomes null, and a byte that is not UTF-8 becomes U+FFFD. */
void json_text(json *out, const char *key, const char *text);
void json_number(json *out, const char *key, uint64_t number);

#endif
