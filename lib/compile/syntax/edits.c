#include "compile/syntax/edits.h"

edits edits_for(arena *a, size_t token_count) {
    return (edits){a, NEW_ARRAY(a, edit, token_count + 1)};
}

void edits_hide(edits *e, size_t begin, size_t end) {
    for (size_t i = begin; i < end; i++)
        e->at[i].is_hidden = true;
}

void edits_show(edits *e, size_t begin, size_t end) {
    for (size_t i = begin; i < end; i++)
        e->at[i].is_hidden = false;
}

void edits_tag(edits *e, size_t begin, size_t end, uint32_t tag) {
    for (size_t i = begin; i < end; i++)
        e->at[i].tag = tag;
}

void edits_insert(edits *e, size_t index, const char *text) {
    const char *earlier = e->at[index].before;
    e->at[index].before = earlier ? text_format(e->memory, "%s %s", earlier, text) : text;
}

void edits_insert_first(edits *e, size_t index, const char *text) {
    const char *later = e->at[index].before;
    e->at[index].before = later ? text_format(e->memory, "%s %s", text, later) : text;
}

void edits_replace(edits *e, size_t begin, size_t end, const char *text) {
    edits_hide(e, begin, end);
    edits_insert(e, begin, text);
}
