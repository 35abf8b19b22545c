#include "compile/syntax/declarations.h"

#include "compile/preprocess/host_headers.h"

enum { SCOPE_LIMIT = 1024 };

typedef struct walker {
    arena *memory;
    outline *out;
    const syntax *code;
} walker;

/* What a pass over one declaration sees outside its brackets. */
typedef struct marks {
    bool global, device, variable_space, constexpr, constant, is_typedef, is_friend;
    size_t class_key, class_body, initialiser;
} marks;

static void add_name(walker *w, piece *p, size_t index) {
    if (!at_word(w->code, index)) return;
    symbol *name = w->code->tokens[index].symbol;
    declared *link = NEW(w->memory, declared);
    *link = (declared){name, p, name->declarations};
    name->declarations = link;
    PUSH(w->memory, p->names, name);
}

static void note_word(const syntax *s, size_t i, piece *p, marks *m) {
    const char *word = s->tokens[i].symbol->text;
    if (word[0] == '_' || word[0] == 'C' || word[0] == 'T') {
        m->global |= at(s, i, "__global__");
        m->variable_space |= at_any(s, i, "__constant__ __shared__ __managed__");
        p->is_shared |= at(s, i, "__shared__");
        p->is_managed |= at(s, i, "__managed__");
        /* The toolkit's macros are not expanded here. */
        m->device |=
            at(s, i, "__device__") ||
            (at_any(s, i, "_CCCL_* __CUDA_* _CG_* CUB_* THRUST_*") && strstr(word, "DEVICE"));
        if (at(s, i, "__attribute__")) {
            m->global |= has_word(s, i, step(s, i + 1), "global");
            m->device |= has_word(s, i, step(s, i + 1), "device");
        }
        return;
    }
    m->constexpr |= at_any(s, i, "constexpr consteval");
    m->constant |= at(s, i, "const");
    m->is_typedef |= at(s, i, "typedef");
    p->is_static |= at(s, i, "static");
    m->is_friend |= at(s, i, "friend");
    p->is_virtual |= at_any(s, i, "virtual override") && !m->class_key;
    p->is_extern |= at(s, i, "extern");
    if (!m->class_key && !p->params && at_any(s, i, CLASS_KEYS)) m->class_key = i + 1;
}

/* Past "operator" and its sign or type. */
static size_t operator_params(const syntax *s, size_t i, size_t end) {
    i += at(s, i + 1, "(") ? 3 : 1;
    while (i < end && !at_any(s, i, "( ;"))
        i = step_over_name(s, i);
    return i;
}

static bool opens_parameters(const syntax *s, size_t name, size_t open) {
    if (at_any(s, name, ATTRIBUTE_WORDS " " TYPE_KEYWORDS " " QUALIFIERS)) return false;
    const token *first = &s->tokens[open + 1];
    if (first->kind != WORD_TOKEN && !is_any(first, ") :: ... [")) return false;
    /* Otherwise it is a macro of the toolkit's, with the real declaration still to come. */
    size_t next = step(s, open);
    return !at_word(s, next) ||
           at_any(s, next, ATTRIBUTE_WORDS " " QUALIFIERS " override final try __* _CCCL_*");
}

/* Finds the end of the declaration that continues at `i`, with its parameters and body. */
static void scan(const syntax *s, size_t i, size_t end, piece *p, marks *m) {
    for (; i < end && !at(s, i, ";");) {
        size_t next = step(s, i);
        if (m->initialiser) {
            i = next;
            continue;
        }
        if (at(s, i, "operator") && !p->params) {
            p->is_operator = true;
            p->name_at = i;
            p->params = operator_params(s, i, end);
            next = at(s, p->params, "(") ? step(s, p->params) : p->params;
            if (next == p->params) p->params = 0;
        } else if (at(s, i, "requires") && at_any(s, i - 1, "requires && ||")) {
            next = step(s, at(s, next, "(") ? step(s, next) : next); /* Its braces are no body. */
        } else if (at_word(s, i)) {
            note_word(s, i, p, m);
            next = step_over_name(s, i);
            if (!p->params && at(s, next, "(") && opens_parameters(s, i, next)) {
                p->name_at = i;
                p->params = next;
                next = step(s, next);
            }
        } else if (at(s, i, "=")) {
            m->initialiser = i;
        } else if (at(s, i, ":") && p->params && !p->body) {
            p->body = i;
        } else if (at(s, i, "{") && p->params) {
            bool initialises_member = p->body && !at_any(s, i - 1, ") } ...");
            if (!p->body) p->body = i;
            if (!initialises_member && !at(s, next, "catch")) {
                p->end = next;
                return;
            }
        } else if (at(s, i, "{") && m->class_key && !m->class_body) {
            m->class_body = i;
        }
        i = next;
    }
    p->end = MIN(i + 1, end);
}

static void note_arguments(const syntax *s, piece *p, size_t name) {
    p->is_qualified = at(s, name - 1, "::") || (at(s, name - 1, "~") && at(s, name - 2, "::"));
    if (!p->header_end || p->is_operator || !at(s, name + 1, "<")) return;
    p->arguments = name + 1;
    p->arguments_end = skip_angles(s, name + 1);
    p->is_specialisation |= !p->is_instantiation;
}

/* The class that a member defined outside it belongs to. */
static symbol *owner_of(const syntax *s, const piece *p) {
    if (p->parent) return name_of(p->parent);
    symbol *owner = NULL;
    for (size_t i = MAX(p->begin, p->header_end); i < p->name_at; i = step_over_name(s, i))
        if (at_word(s, i) && at(s, step_over_name(s, i), "::")) owner = s->tokens[i].symbol;
    return p->is_qualified ? owner : NULL;
}

static bool defines_device_function(walker *w, const piece *p) {
    symbol *name = name_of(p);
    if (!name || !name->is_on_device || p->parent) return false;
    if (p->is_specialisation || p->is_instantiation) return true;
    EACH_NAMESAKE (other, name)
        if (other->role <= DEVICE_FUNCTION_PIECE && !other->body && p->body &&
            (other->parent ? owner_of(w->code, other) == owner_of(w->code, p) : true) &&
            param_count(w->out, other) == param_count(w->out, p))
            return true;
    return false;
}

static void describe_function(walker *w, piece *p, const marks *m) {
    const syntax *s = w->code;
    add_name(w, p, p->name_at);
    note_arguments(s, p, p->name_at);
    symbol *name = name_of(p);
    p->is_destructor = at(s, p->name_at - 1, "~");
    p->is_constructor = !p->is_destructor && name == owner_of(s, p);
    p->role = m->global                        ? KERNEL_PIECE
              : m->device || m->variable_space ? DEVICE_FUNCTION_PIECE
              : m->constexpr                   ? CONSTEXPR_FUNCTION_PIECE
                                               : HOST_FUNCTION_PIECE;
    if (p->role == HOST_FUNCTION_PIECE) p->is_presumed_device = defines_device_function(w, p);
    name->is_virtual |= p->is_virtual && !p->is_destructor;
    name->is_on_device |= p->role <= DEVICE_FUNCTION_PIECE;
    name->is_template_kernel |= p->role == KERNEL_PIECE && p->is_template;
}

static void add_declarators(walker *w, piece *p, size_t begin, bool has_type) {
    const syntax *s = w->code;
    for (size_t i = begin; i < p->end; has_type = false) {
        size_t end = item_end(s, i, p->end), name = declared_name(s, i, end, has_type);
        if (name < end && !p->names.count) note_arguments(s, p, p->name_at = name);
        if (name < end) add_name(w, p, name);
        i = end + 1;
    }
}

static void walk(walker *w, size_t begin, size_t end, const char *scope, piece *parent);

static void describe_class(walker *w, piece *p, const marks *m) {
    const syntax *s = w->code;
    size_t name = 0, body = m->class_body;
    for (size_t i = m->class_key; i < (body ? body : p->end) && !at(s, i, ":");
         i = step_over_name(s, i))
        if (at_word(s, i) && !at_any(s, i, CLASS_KEYS " final") && !at(s, i + 1, "(")) name = i;
    if (name) add_name(w, p, p->name_at = name), note_arguments(s, p, name);
    if (!body) return;
    for (size_t i = m->class_key; i < body; i = step(s, i))
        p->has_bases |= at(s, i, ":");
    if (!at(s, m->class_key - 1, "enum"))
        walk(w, body + 1, s->partner[body], p->scope, p);
    else
        for (size_t i = body + 1; i < s->partner[body]; i = step(s, i))
            if (at_any(s, i - 1, "{ ,")) add_name(w, p, i);
}

/* False for a data member, which goes with its class whatever it is. */
static bool describe_object(walker *w, piece *p, const marks *m, size_t start) {
    const syntax *s = w->code;
    size_t declarators = m->class_body ? step(s, m->class_body) : start;
    bool is_class = m->class_body ||
                    (m->class_key && declared_name(s, start, p->end, true) == p->end) ||
                    (m->class_key && p->is_instantiation);
    bool has_objects =
        !is_class || (m->class_body && declared_name(s, declarators, p->end, false) < p->end);
    if (is_class) describe_class(w, p, m);
    if (p->parent && !m->is_typedef && !p->is_static && !m->is_friend &&
        (has_objects || !p->name_at)) {
        p->role = GENERAL_PIECE;
        return false;
    }
    bool on_device = m->device || m->variable_space, is_constant = m->constant || m->constexpr;
    p->role = m->is_typedef || !has_objects ? TYPE_PIECE
              : on_device                   ? DEVICE_VARIABLE_PIECE
              : is_constant                 ? CONSTANT_PIECE
              : is_class                    ? TYPE_PIECE
                                            : HOST_VARIABLE_PIECE;
    if (p->role == TYPE_PIECE && has_objects && !m->is_typedef)
        p->objects = declarators;
    else if (has_objects)
        add_declarators(w, p, declarators, !m->class_body);
    return true;
}

static void describe_using(walker *w, piece *p, size_t start) {
    const syntax *s = w->code;
    bool is_alias = at_word(s, start + 1) && at_any(s, start + 2, "= [ __attribute__");
    p->role = is_alias ? TYPE_PIECE : USING_PIECE;
    if (is_alias)
        add_name(w, p, start + 1);
    else if (at_any(s, start + 1, "namespace enum") || p->parent ||
             has_word(s, start, p->end, "operator"))
        p->role = GENERAL_PIECE;
    else
        for (size_t i = start; i < p->end; i = step(s, i))
            if (at_any(s, i + 1, ", ;")) add_name(w, p, i);
}

static size_t read_template_headers(const syntax *s, piece *p) {
    size_t i = p->begin;
    while (at(s, i, "_Pragma"))
        i = step(s, i + 1);
    if (at(s, i, "extern") && at(s, i + 1, "template")) p->is_extern = true, i++;
    for (; at(s, i, "template"); p->header_end = i) {
        size_t open = i + 1;
        i = skip_angles(s, open);
        p->template_params = i > open ? item_count(s, open + 1, i - 1) : 0;
        p->is_instantiation = i == open;
        p->is_template |= i > open + 2;
        p->is_specialisation |= i == open + 2;
    }
    return i;
}

static size_t add_piece(walker *w, size_t begin, size_t end, const char *scope, piece *parent) {
    const syntax *s = w->code;
    piece *p = NEW(w->memory, piece);
    *p = (piece){.number = (uint32_t)w->out->pieces.count + 1,
                 .role = GENERAL_PIECE,
                 .parent = parent,
                 .scope = scope,
                 .begin = begin};
    PUSH(w->memory, w->out->pieces, p);
    if (parent) PUSH(w->memory, parent->members, p);
    marks m = {0};
    size_t start = read_template_headers(s, p);
    if (at_any(s, start, "using namespace static_assert concept")) m.initialiser = start + 1;
    scan(s, start, end, p, &m);
    if (at(s, start, "using")) {
        describe_using(w, p, start);
    } else if (at(s, start, "concept")) {
        p->role = TYPE_PIECE;
        add_name(w, p, start + 1);
    } else if (at_any(s, start, "namespace static_assert")) {
        p->role = GENERAL_PIECE;
    } else if (p->params && !m.is_typedef) {
        describe_function(w, p, &m);
    } else if (!describe_object(w, p, &m, start)) {
        p->number = 0; /* It can be neither left out nor blamed by itself. */
    }
    return MAX(p->end, begin + 1);
}

static bool is_attached_pragma(const syntax *s, size_t i) {
    const char *quoted = i + 2 < s->count ? s->tokens[i + 2].symbol->text : "";
    return strstr(quoted, "nv_exec_check_disable") || strstr(quoted, "hd_warning_disable");
}

/* Past what lies between declarations and always stays; `i` itself if there is none. */
static size_t skip_frame(const syntax *s, size_t i) {
    if (at(s, i, ";")) return i + 1;
    if (at(s, i, "_Pragma") && !is_attached_pragma(s, i)) return step(s, i + 1);
    if (at_any(s, i, "public protected private") && at(s, i + 1, ":")) return i + 2;
    const char *word = s->tokens[i].symbol->text;
    bool is_namespace_macro =
        strstr(word, "NAMESPACE") && (strstr(word, "BEGIN") || strstr(word, "END"));
    return at_word(s, i) && is_namespace_macro ? i + 1 : i;
}

/* The brace of a namespace or of extern "C" that starts at `i`; 0 if none does. */
static size_t block_brace(walker *w, size_t i, const char **scope) {
    const syntax *s = w->code;
    if (at(s, i, "extern") && s->tokens[i + 1].kind == LITERAL_TOKEN)
        return at(s, i + 2, "{") ? i + 2 : 0;
    i += at(s, i, "inline");
    if (!at(s, i++, "namespace")) return 0;
    for (; i < s->count && !at_any(s, i, "{ = ;"); i = step(s, i)) {
        if (!at_word(s, i) || at_any(s, i, "inline __attribute__")) continue;
        *scope = text_format(w->memory, "%s%s::", *scope, s->tokens[i].symbol->text);
        if (strlen(*scope) > SCOPE_LIMIT)
            arena_throw(w->memory, KILN_ERROR_LIMIT,
                        "%s(%u): error: this namespace's full name is past the limit of %d bytes",
                        s->tokens[i].file, s->tokens[i].line, SCOPE_LIMIT);
    }
    return at(s, i, "{") ? i : 0;
}

static void walk(walker *w, size_t begin, size_t end, const char *scope, piece *parent) {
    for (size_t i = begin; i < end;) {
        const char *inner = scope;
        size_t past = skip_frame(w->code, i), brace = block_brace(w, i, &inner);
        if (past > i) {
            i = past;
        } else if (brace) {
            walk(w, brace + 1, w->code->partner[brace], inner, parent);
            i = step(w->code, brace);
        } else {
            i = add_piece(w, i, end, scope, parent);
        }
    }
}

outline outline_of(arena *a, token_list expanded) {
    outline out = {.code = syntax_of(a, expanded)};
    walk(&(walker){a, &out, &out.code}, 0, out.code.count, "", NULL);
    return out;
}
