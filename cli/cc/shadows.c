#include "shadows.h"

static bool is_only_declared(const host_text *h, const declaration *d) {
    EACH (other, namesakes_of(&h->outline, name_of(d))->declarations) {
        bool is_same = (*other)->scope == d->scope || (*other)->owner;
        if (is_same && (!(*other)->at.has.is_extern || (*other)->at.initialiser)) return false;
    }
    return true;
}

/* Without -rdc, nvcc gives the file an `extern __device__` variable of its own. */
static void define_here(host_text *h, const declaration *d) {
    const syntax *s = &h->outline.code;
    if (at(s, d->name_at + 1, "[") && at(s, d->name_at + 2, "]")) return;
    for (size_t i = d->at.start; i < d->name_at; i++)
        if (at(s, i, "extern") && s->tokens[i + 1].kind != LITERAL_TOKEN) hide(h, i, i + 1);
}

/* "<T, N>" for `template <class T, int N = 4>`; empty for what is no template. */
static const char *own_arguments(const host_text *h, const declaration *d) {
    const syntax *s = &h->outline.code;
    if (!d->at.is_template) return "";

    string_list names = {0};
    size_t close = d->at.header_end - 1;
    for (size_t i = d->at.begin + 2; i < close; i = item_end(s, i, close) + 1) {
        size_t end = item_end(s, i, close);
        const char *name = symbol_at(s, declared_name(s, i, end, false))->text;
        PUSH(h->memory, names,
             text_format(h->memory, "%s%s", name, has_word(s, i, end, "...") ? "..." : ""));
    }
    return text_format(h->memory, "<%s>", text_join(h->memory, names, ", "));
}

/* The memory is there only once the code is loaded. A thread_local reference is bound at its first
 * use, so the program does not start CUDA before it asks to. */
static void refer_to_memory(host_text *h, const declaration *d, const char *name) {
    const char *header = spelling_between(h->memory, &h->outline.code, d->at.begin, d->at.start);
    const char *shadow = text_format(h->memory, MANAGED_SHADOW "%s%s", name, own_arguments(h, d));
    insert_after(h, d->at.end - 1,
                 text_format(h->memory,
                             " %s static thread_local __attribute__((unused)) decltype(%s) &%s = "
                             "::kiln_cc::managed(%s);",
                             header, shadow, name, shadow));
}

static void rename_to_shadow(host_text *h, const declaration *d, const symbol *name) {
    const syntax *s = &h->outline.code;
    size_t i = d->at.class_body ? step(s, d->at.class_body) : d->name_at;
    while (i < d->at.end && symbol_at(s, i) != name)
        i++;
    insert_before(h, i, MANAGED_SHADOW);
}

static void make_shadow(host_text *h, const declaration *d, map *known, bool is_relocatable) {
    arena *a = h->memory;
    if (d->at.has.is_static || d->is_in_anonymous_namespace)
        insert_specifier(h, d, "__attribute__((unused))");

    /* In `__device__ struct point { ... } origin;`, the first name is the class's. */
    for (size_t i = d->name_at < d->at.class_body; i < d->names.count; i++) {
        const symbol *name = d->names.items[i];
        const char *whole = text_format(a, "%s%s", d->scope->path, name->text);
        bool is_first = !d->owner && !map_get(known, whole);
        if (is_first) map_put(a, known, whole, d);

        if (d->at.has.managed) rename_to_shadow(h, d, name);
        if (d->at.has.managed && is_first) refer_to_memory(h, d, name->text);
        if (is_first && !is_relocatable && !d->at.has.shared && is_only_declared(h, d))
            define_here(h, d);
    }
}

map shadows_make(host_text *h, bool is_relocatable) {
    map known = {0};
    EACH (each, h->outline.declarations) {
        const declaration *d = *each;
        if (d->role == DEVICE_VARIABLE && !d->parent && d->name_at &&
            !file_at(h, d->name_at)->is_toolkits)
            make_shadow(h, d, &known, is_relocatable);
    }
    return known;
}
