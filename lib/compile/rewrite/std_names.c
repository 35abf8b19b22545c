#include "compile/rewrite/std_names.h"

#include "base/embedded.h"
#include "compile/preprocess/host_headers.h"

#define PROVIDES "\n// provides: "
#define NEEDS "\n// needs: "
#define WITH "\n// with: "
#define FLAGS "\n// flags: "

#define CLASSES_WITH_FUNCTIONS \
    "pair make_pair tuple make_tuple tie array complex optional span initializer_list string_view"

/* ---- The library ---- */

static void file_under(arena *a, std_library *library, const char *name,
                       const std_section *section) {
    map *names = text_starts(name, "std::") ? &library->in_std : &library->global;
    const char *word = strrchr(name, ':') + 1;
    map_entry *entry = map_insert(a, names, word, strlen(word));
    if (!entry->value) entry->value = NEW(a, section_list);

    section_list *sections = entry->value;
    PUSH(a, *sections, section);
}

/* Reads the comment lines at `line`, and returns what follows them. */
static const char *read_labels(arena *a, std_library *library, const char *line,
                               std_section *section) {
    while (text_starts(line, PROVIDES) || text_starts(line, NEEDS) || text_starts(line, WITH) ||
           text_starts(line, FLAGS)) {
        const char *values = strchr(line, ':') + 1, *end = values + strcspn(values, "\n");
        string_list words = text_split(a, arena_copy(a, values, (size_t)(end - values)), ' ');
        bool provides = text_starts(line, PROVIDES);
        EACH (word, words) {
            if (provides) {
                file_under(a, library, *word, section);
                continue;
            }
            if (text_starts(line, NEEDS)) PUSH(a, section->needs, *word);
            if (text_starts(line, WITH)) section->guard = *word;
            section->is_everywhere |= text_equal(*word, "everywhere");
            section->is_opaque |= text_equal(*word, "opaque");
            section->is_renamed |= text_equal(*word, "renamed");
        }
        line = end;
    }
    return line;
}

const std_library *std_library_read(arena *a) {
    std_library *library = NEW(a, std_library);
    for (size_t i = 0; i < embedded_file_count; i++) {
        if (!text_starts(embedded_files[i].name, "names/")) continue;

        for (const char *start = text_find_line(embedded_files[i].text, PROVIDES); start;) {
            std_section *section = NEW(a, std_section);
            section->number = (uint32_t)library->section_count++;
            const char *text = read_labels(a, library, start, section);
            start = text_find_line(text, PROVIDES);
            section->text = (span){text, start ? (size_t)(start - text) : strlen(text)};
        }
    }
    return library;
}

/* ---- What a word means ---- */

static bool is_known_to_nvcc(const parsed_unit *u, const section_list *sections) {
    const std_section *first = sections->items[0];
    const symbol *guard = first->guard ? map_get(&u->source->symbols, first->guard) : NULL;
    return first->guard ? guard && guard->macro : first->is_everywhere;
}

/* In `max(a, b)` after `using namespace std`, std's joins the project's overloads. It must not
 * where nvcc would lack it, and never beside a variable or a type of that name. */
static bool may_join(const parsed_unit *u, const symbol *word, const section_list *sections) {
    const namesakes *own = namesakes_of(&u->outline, word);
    uint32_t roles = own->outer_roles & ~ROLE_BIT(USING_NAME);
    if (own->scopes.count) return false;
    return !roles || (!(roles & ~FUNCTION_ROLES) && is_known_to_nvcc(u, sections));
}

static bool is_in_projects_scope(const parsed_unit *u, size_t i) {
    const symbol *qualifier = name_qualifier(&u->outline.code, i);
    const namesakes *scopes = namesakes_of(&u->outline, qualifier);
    return !qualifier || scopes->scopes.count || scopes->roles & ROLE_BIT(ALIAS);
}

const section_list *std_name_at(const std_library *library, const parsed_unit *u, size_t i) {
    const syntax *s = &u->outline.code;
    if (!is_outer_name(u, i)) return NULL;

    const section_list *sections = map_get(&library->in_std, symbol_at(s, i)->text);
    if (!sections || name_is_in_std(s, i)) return sections;
    return u->opens_std && is_in_projects_scope(u, i) && may_join(u, symbol_at(s, i), sections)
               ? sections
               : NULL;
}

bool std_is_opaque_at(const std_library *library, const parsed_unit *u, size_t i) {
    const section_list *sections = std_name_at(library, u, i);
    return sections && sections->items[0]->is_opaque;
}

/* A project may have a `uint` or a `strlen` of its own. Its `sqrt` is only one more overload. */
static const section_list *global_name(const std_library *library, const parsed_unit *u,
                                       const symbol *word) {
    const section_list *sections = map_get(&library->global, word->text);
    if (!sections) return NULL;

    EACH (each, namesakes_of(&u->outline, word)->declarations) {
        const declaration *d = *each;
        bool is_global = !d->parent && !d->owner && !d->scope->parent && d->role != USING_NAME;
        if (is_global && !(is_function(d) && sections->items[0]->is_everywhere)) return NULL;
    }
    return sections;
}

/* ---- Supplying ---- */

std_supply std_supply_start(arena *a, const std_library *library) {
    return (std_supply){a, library, NEW_ARRAY(a, bool, library->section_count), {0}};
}

static void take(std_supply *supply, const section_list *sections) {
    for (size_t i = 0; sections && i < sections->count; i++) {
        const std_section *section = sections->items[i];
        if (supply->is_taken[section->number]) continue;

        supply->is_taken[section->number] = true;
        EACH (need, section->needs)
            std_supply_name(supply, *need);
        PUSH(supply->memory, supply->taken, section);
    }
}

void std_supply_name(std_supply *supply, const char *name) {
    const std_library *library = supply->library;
    const map *names = text_starts(name, "std::") ? &library->in_std : &library->global;
    take(supply, map_get(names, strrchr(name, ':') + 1));
}

/* Whether the token at `i` stands in the class or namespace that `d` is declared in. */
static bool is_in_scope_of(const syntax *s, const declaration *d, size_t i) {
    const symbol *around = d->parent ? name_of(d->parent) : d->scope->name;
    if (name_qualifier(s, i)) return name_qualifier(s, i) == around;
    if (at(s, i - 1, "::")) return false;

    for (size_t open = s->opening[i]; open < s->count; open = s->opening[open])
        if (d->parent ? open == d->parent->at.class_body
                      : around && symbol_at(s, open - 1) == around)
            return true;
    return false;
}

/* Whether `word(` at `i` is about the project's `d`, which is no function that can be renamed. */
static bool keeps_name_for(const parsed_unit *u, const declaration *d, size_t i) {
    const syntax *s = &u->outline.code;
    if (d->role == KERNEL) return i == d->name_at;
    if (is_function(d) || d->role == USING_NAME || (d->is_enum && name_of(d) != symbol_at(s, i)))
        return false;
    return i == d->name_at || is_in_scope_of(s, d, i);
}

/* The project's own overloads are renamed with the calls, so that they still meet. */
static bool is_renamed_at(const parsed_unit *u, size_t i) {
    const syntax *s = &u->outline.code;
    if (name_is_in_std(s, i)) return true;

    size_t start = name_start(s, i);
    if (u->uses[i].form == LOCAL_NAME ||
        (start != i && is_toolkit_namespace(symbol_at(s, start)->text)))
        return false;

    const namesakes *own = namesakes_of(&u->outline, symbol_at(s, i));
    uint32_t renamable = (FUNCTION_ROLES & ~ROLE_BIT(KERNEL)) | ROLE_BIT(USING_NAME);
    if (!(own->roles & ~renamable) && !own->scopes.count) return true;

    /* A kernel, a field or a variable has the name too, and must keep it. */
    bool has_member_function = false;
    EACH (d, own->declarations) {
        if (keeps_name_for(u, *d, i)) return false;
        has_member_function |= is_function(*d) && (*d)->parent;
    }
    return at(s, i + 1, "(") && (u->uses[i].form != MEMBER_NAME || has_member_function);
}

/* A call goes to kiln_direct_NAME_::NAME if there is one, and the project has no overload. */
static void rename_at(std_supply *supply, const parsed_unit *u, edits *e, size_t i) {
    const syntax *s = &u->outline.code;
    const char *word = symbol_at(s, i)->text;
    const char *direct = text_format(supply->memory, "kiln_direct_%s_", word);
    const section_list *sections = map_get(&supply->library->global, direct);

    bool has_overload = namesakes_of(&u->outline, symbol_at(s, i))->roles & FUNCTION_ROLES;
    if (sections && !has_overload && at(s, i + 1, "(") && is_outer_name(u, i)) {
        take(supply, sections);
        edits_replace(e, name_start(s, i), i + 1,
                      text_format(supply->memory, "%s::%s", direct, word));
    } else {
        edits_replace(e, i, i + 1, text_format(supply->memory, "kiln_%s_", word));
    }
}

/* `max(a, b)` finds std's by itself when its arguments are of std's types. */
static void supply_by_arguments(std_supply *supply, const parsed_unit *u, const edits *e) {
    const syntax *s = &u->outline.code;
    for (size_t i = 0; i < s->count; i++) {
        if (u->uses[i].form != BARE_NAME || !edits_shows(e, i) || !at(s, step_over_name(s, i), "("))
            continue;
        const section_list *sections = map_get(&supply->library->in_std, symbol_at(s, i)->text);
        if (sections && !sections->items[0]->is_opaque && is_known_to_nvcc(u, sections))
            take(supply, sections);
    }
}

/* `template <> struct numeric_limits<half>` needs its template, even if no code names that. */
static void supply_specialised(std_supply *supply, const parsed_unit *u, const edits *e) {
    EACH (each, u->outline.declarations) {
        const declaration *d = *each;
        if (d->is_specialisation && !d->parent && text_starts(d->scope->path, "std::") &&
            edits_shows(e, d->name_at))
            take(supply, map_get(&supply->library->in_std, name_of(d)->text));
    }
}

/* What has been worked out for a word, since most come many times. */
typedef struct word_memo {
    bool is_known, is_supplied_as_global;
    const section_list *renaming;
} word_memo;

void std_supply_unit(std_supply *supply, const parsed_unit *u, edits *e) {
    const syntax *s = &u->outline.code;
    const std_library *library = supply->library;
    word_memo *memos = NEW_ARRAY(supply->memory, word_memo, u->outline.symbol_count);
    bool has_std_class = false;

    for (size_t i = 0; i < s->count; i++) {
        if (at(s, i, "<=>") && edits_shows(e, i)) std_supply_name(supply, "std::strong_ordering");
        if (!at_word(s, i) || !edits_shows(e, i)) continue;
        const symbol *word = symbol_at(s, i);
        word_memo *memo = &memos[word->number];
        if (!memo->is_known) {
            const section_list *global = map_get(&library->global, word->text);
            memo->is_known = true;
            memo->renaming = global && global->items[0]->is_renamed ? global : NULL;
        }

        take(supply, std_name_at(library, u, i));
        has_std_class |= name_is_in_std(s, i) && at_any(s, i, CLASSES_WITH_FUNCTIONS);
        if (is_outer_name(u, i) && !memo->is_supplied_as_global) {
            memo->is_supplied_as_global = true;
            take(supply, global_name(library, u, word));
        }
        if (memo->renaming && is_renamed_at(u, i)) {
            take(supply, memo->renaming);
            rename_at(supply, u, e, i);
        }
    }
    if (has_std_class && !u->opens_std) supply_by_arguments(supply, u, e);
    supply_specialised(supply, u, e);
}

void std_supply_request(std_supply *supply, const parsed_unit *u, token_list request) {
    EACH (t, request) {
        bool is_in_std = t - request.items >= 2 && is(t - 1, "::") && is(t - 2, "std");
        const section_list *sections = map_get(&supply->library->in_std, t->symbol->text);
        if (sections && (is_in_std || (u->opens_std && may_join(u, t->symbol, sections))))
            take(supply, sections);
        take(supply, global_name(supply->library, u, t->symbol));
    }
}
