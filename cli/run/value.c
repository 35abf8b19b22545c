#include "value.h"

#include "base/kind.h"
#include "number.h"
#include "os/file.h"

#include <stdio.h>

/* Vectors and arrays are runs of their numbers; a type with no numbers to see is its bytes. */
static kiln_kind number_kind_of(const kiln_type *type) {
    while (type->kind != KILN_KIND_POINTER && type->element)
        type = type->element;
    return kind_is_integer(type->kind) || kind_is_real(type->kind) ? type->kind : KILN_KIND_UINT8;
}

/* The functions below return why a word is refused, or NULL. */

static const char *read_list(arena *a, const char *text, value *array) {
    size_t size = kind_size(array->number_kind);
    buffer bytes = {0};
    do {
        size_t length = strcspn(text, ",");
        const char *item = arena_copy(a, text, length);
        uint64_t number;
        const char *reason = number_read(item, array->number_kind, &number);
        if (reason)
            return text_format(a, "item %zu is '%s', and %s", bytes.count / size + 1, item, reason);
        buffer_add(a, &bytes, &number, size);
        text += length;
    } while (*text++);

    array->data = bytes.items;
    array->bytes = bytes.count;
    return NULL;
}

static const char *read_array(arena *a, const char *word, const kiln_type *element, value *array) {
    size_t element_size = MAX(element->size, 1);
    const char *rest = word + strcspn(word, ":") + 1;
    array->number_kind = number_kind_of(element);

    if (text_starts(word, "zeros:")) {
        uint64_t count;
        if (!text_to_u64(rest, &count)) return "the count is not a whole number under 2^64";
        if (count > PTRDIFF_MAX / element_size) return "no memory holds that many";
        array->bytes = count * element_size;
    } else if (text_starts(word, "list:")) {
        const char *reason = read_list(a, rest, array);
        if (reason) return reason;
    } else if (text_starts(word, "file:")) {
        span content = file_require(a, rest, PTRDIFF_MAX);
        array->data = (char *)content.data;
        array->bytes = content.size;
    } else {
        return "write zeros:COUNT, list:1,2,3 or file:PATH";
    }

    if (array->bytes % element_size == 0) return NULL;
    return text_format(a, "it has %zu bytes, and each '%s' has %zu", array->bytes, element->name,
                       element_size);
}

static const char *read_word(arena *a, const char *word, const kiln_type *type, value *result) {
    bool is_number = kind_is_integer(type->kind) || kind_is_real(type->kind);
    if (type->kind == KILN_KIND_POINTER && !text_equal(word, "null")) {
        result->is_array = true;
        return read_array(a, word, type->element, result);
    }

    if (is_number || type->kind == KILN_KIND_POINTER) {
        result->bytes = type->size;
        result->data = arena_alloc(a, type->size, 1);
        return is_number ? number_read(word, type->kind, result->data) : NULL;
    }

    const char *reason = read_array(a, word, type, result);
    if (reason || result->bytes == type->size) return reason;
    return text_format(a, "it has %zu bytes, not %zu", result->bytes, type->size);
}

value value_read(arena *a, const kiln_kernel_info *kernel, size_t index, const char *word) {
    const kiln_field *param = kernel->params[index];
    value result = {0};
    const char *reason = read_word(a, word, param->type, &result);
    if (!reason) return result;
    command_fail(a, "%s: argument %zu%s is '%s', but was given '%.80s': %s", kernel->name,
                 index + 1, *param->name ? text_format(a, " (%s)", param->name) : "",
                 param->type->name, word, reason);
}

void value_print(const value *array) {
    for (size_t at = 0; at < array->bytes; at += kind_size(array->number_kind)) {
        if (at) putchar(' ');
        number_print(array->number_kind, array->data + at);
    }
    putchar('\n');
}
