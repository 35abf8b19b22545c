#include "launches.h"

static bool is_name(const syntax *s, size_t i) {
    return at_word(s, i) &&
           !at_any(s, i, EXPRESSION_KEYWORDS " if while for switch constexpr co_return");
}

/* The '<' that the '>' or '>>' at `close` ends; `close` itself if there is none. */
static size_t angles_start(const syntax *s, size_t close) {
    int depth = 0;
    for (size_t i = close; i > 0 && !at_any(s, i, "; ( [ {"); i--) {
        if (at_any(s, i, ") ] }")) i = s->opening[i];
        depth += at(s, i, ">") + 2 * at(s, i, ">>") - at(s, i, "<");
        if (depth == 0) return i;
    }
    return close;
}

/* Where the name, or the bracketed group, starts that ends just before `end`. */
static size_t part_start(const syntax *s, size_t end) {
    size_t last = end - 1;
    if (at_any(s, last, ") ]")) return s->opening[last];
    if (at_any(s, last, "> >>")) return angles_start(s, last) - 1;
    return last;
}

/* In `if (ready) (*kernel)<<<1, 1>>>()`, the first group is not called. */
static bool ends_operand(const syntax *s, size_t i) {
    if (at(s, i, ")")) {
        size_t open = s->opening[i];
        bool is_cast = at(s, open + 1, "void") && open + 2 == i;
        return !is_cast && (!at_word(s, open - 1) || is_name(s, open - 1));
    }
    return at_any(s, i, "] > >>") || is_name(s, i);
}

/* Goes back over a postfix expression such as `ns::table<int>()[i].kernel`. */
static size_t callee_start(const syntax *s, size_t launch) {
    size_t start = part_start(s, launch);
    while (start > 1 && start < launch) {
        size_t before = start - 1 - at(s, start - 1, "template");
        bool is_joined = at_any(s, before, ":: . ->");
        if (is_joined && ends_operand(s, before - 1))
            start = part_start(s, before);
        else if (at(s, before, "::"))
            return before;
        else if (at_any(s, start, "( [") && ends_operand(s, before))
            start = part_start(s, start);
        else
            break;
    }
    return start;
}

static size_t closing_count(const syntax *s, size_t i) {
    return at(s, i, ">") + 2 * at(s, i, ">>");
}

/* The parenthesis after ">>>", however that is spaced; 0 if there is none. */
static size_t arguments_start(const syntax *s, size_t launch) {
    size_t found = 0, closers = 0;
    for (size_t i = launch + 2; i < group_end(s, launch); i = step(s, i)) {
        if (at(s, i, ";") || at_launch(s, i)) break;
        if (at(s, i, "(") && closers >= 3) found = i;
        closers = closing_count(s, i) ? closers + closing_count(s, i) : 0;
    }
    return found;
}

/* In `k<<<1, size<int>>>>()`, the first '>' belongs to the shape. */
static const char *shape_text(const host_text *h, size_t launch, size_t arguments) {
    const syntax *s = &h->outline.code;
    size_t end = arguments, closers = 0;
    while (closers < 3)
        closers += closing_count(s, --end);

    buffer text = {0};
    for (size_t i = launch + 2; i < end; i++)
        if (!at_any(s, i, SPACE_WORDS))
            buffer_format(h->memory, &text, "%s%s", s->tokens[i].follows_space ? " " : "",
                          symbol_at(s, i)->text);
    if (closers > 3) buffer_text(h->memory, &text, ">");
    return buffer_string(&text);
}

static void rewrite(host_text *h, size_t launch) {
    const syntax *s = &h->outline.code;
    size_t callee = callee_start(s, launch), arguments = arguments_start(s, launch);
    if (callee >= launch || !arguments)
        throw_at(h->memory, KILN_ERROR_COMPILE, &s->tokens[launch],
                 "a launch is written kernel<<<grid, block>>>(arguments)");

    insert_before(h, callee,
                  text_format(h->memory, " (::kiln_cc::push_shape(%s) ? void() : ",
                              shape_text(h, launch, arguments)));
    hide(h, launch, arguments);
    insert_after(h, s->partner[arguments], ")");
}

void launches_rewrite(host_text *h) {
    const syntax *s = &h->outline.code;
    for (size_t i = 1; i < s->count; i++)
        if (at_launch(s, i) && !is_hidden(h, i)) rewrite(h, i);
}
