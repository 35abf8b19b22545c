#include "compile/program/preprocessing.h"

#include "base/host_options.h"

/* ---- Lists that are sorted by rank ---- */

static size_t end_of_rank(const size_t *counts, unsigned rank) {
    size_t end = 0;
    for (unsigned i = 0; i <= rank; i++)
        end += counts[i];
    return end;
}

static void insert_macro(arena *a, kiln_program *program, macro_rank rank, const char *macro) {
    string_list *macros = &program->macros;
    size_t index = end_of_rank(program->parsing.macro_counts, rank);
    PUSH(a, *macros, macro);

    const char **slot = macros->items + index;
    memmove(slot + 1, slot, (macros->count - 1 - index) * sizeof *slot);
    *slot = macro;
    program->parsing.macro_counts[rank]++;
}

static void insert_place(arena *a, place_list *places, size_t *counts, place_rank rank,
                         place where) {
    size_t index = end_of_rank(counts, rank);
    PUSH(a, *places, where);

    place *slot = places->items + index;
    memmove(slot + 1, slot, (places->count - 1 - index) * sizeof *slot);
    *slot = where;
    counts[rank]++;
}

void program_add_macros(arena *a, kiln_program *program, macro_rank rank, const char *macros) {
    string_list each = text_split(a, macros, ' ');
    EACH (macro, each)
        insert_macro(a, program, rank, *macro);
}

void program_clear_macros(kiln_program *program, macro_rank rank) {
    size_t count = program->parsing.macro_counts[rank];
    if (!count) return;

    size_t end = end_of_rank(program->parsing.macro_counts, rank);
    const char **later = program->macros.items + end;
    memmove(later - count, later, (program->macros.count - end) * sizeof *later);
    program->macros.count -= count;
    program->parsing.macro_counts[rank] = 0;
}

/* ---- -D, -U, -I, -isystem and -include ---- */

typedef enum option_owner { HOST_COMPILER, NVCC } option_owner;

bool is_valid_macro_option(given_option given) {
    const char *name = given.value;
    if (!is_word_char(*name) || is_digit(*name)) return false;
    if (strpbrk(name, "\r\n") || text_ends(name, "\\")) return false;

    /* A definition may go on, as "N=4" and "F(x)=x" do. */
    const char *end = name + word_length(name);
    return !*end || (given.option->action == OPTION_DEFINE && strchr("=(", *end));
}

static bool is_macro_option(given_option given) {
    return given.option->action == OPTION_DEFINE || given.option->action == OPTION_UNDEFINE;
}

static void apply(arena *a, kiln_program *program, given_option given, option_owner owner) {
    option_state *state = &program->parsing;
    if (is_macro_option(given)) {
        const char *macro = text_format(a, "%s%s", option_usual_name(a, given.option), given.value);
        insert_macro(a, program, owner == NVCC ? OWN_DEFINE_MACRO : HOST_DEFINE_MACRO, macro);
        return;
    }

    place where = program_place(a, program, given.value);
    place_rank rank = owner == NVCC ? OWN_PLACE : HOST_PLACE;
    if (given.option->action == OPTION_FIRST_INCLUDE) {
        insert_place(a, &program->first_includes, state->first_include_counts, rank, where);
        return;
    }

    if (given.option->action == OPTION_SYSTEM_FOLDER)
        rank = owner == NVCC ? OWN_SYSTEM_PLACE : HOST_SYSTEM_PLACE;
    insert_place(a, &program->include_folders, state->folder_counts, rank, where);
    program->own_folder_count = end_of_rank(state->folder_counts, OWN_PLACE);
}

void program_add_preprocessor_option(arena *a, kiln_program *program, given_option given) {
    apply(a, program, given, NVCC);
}

/* ---- -O ---- */

/* nvcc puts its own level after the host compiler's, so "-O3 -Xcompiler -O0" optimises. */
static void update_level(arena *a, kiln_program *program) {
    const char *macros = program->parsing.own_level_macros;
    if (!macros) macros = program->parsing.host_level_macros;

    program_clear_macros(program, LEVEL_MACRO);
    program_add_macros(a, program, LEVEL_MACRO, macros);
}

/* nvcc does not pass its -O0 on, so "-O0 -Xcompiler -O2" optimises too. */
void program_set_level(arena *a, kiln_program *program, uint64_t level) {
    program->parsing.own_level_macros = level ? host_option_of(a, "-O1").macros : NULL;
    update_level(a, program);
}

/* ---- -Xcompiler ---- */

static void warn(arena *a, kiln_program *program, const char *name, host_option option,
                 const char *caveat) {
    PUSH(a, program->notes, text_format(a, "warning: %s %s %s\n", name, option.text, caveat));
}

void program_add_host_list(arena *a, kiln_program *program, given_option given) {
    host_option_list options = host_options_read(a, given.value, &program->parsing.unfinished_host);
    string_list ignored = {0};
    EACH (option, options) {
        if (option->caveat) warn(a, program, given.name, *option, option->caveat);

        switch (option->effect) {
        case HOST_NO_EFFECT: PUSH(a, ignored, option->text); break;
        case HOST_PREPROCESSES:
            if (is_macro_option(option->given) && !is_valid_macro_option(option->given))
                warn(a, program, given.name, *option, "is ignored, since it names no macro");
            else
                apply(a, program, option->given, HOST_COMPILER);
            break;
        case HOST_SETS_LEVEL:
            program->parsing.host_level_macros = option->macros;
            update_level(a, program);
            break;
        case HOST_SETS_MACROS:
            program_add_macros(a, program, HOST_FLAG_MACRO, option->macros);
            break;
        case HOST_SETS_PROCESSOR: PUSH(a, program->unknown_macro_sources, option->text); break;
        case HOST_UNSUPPORTED: break;
        }
    }

    if (!ignored.count) return;
    const char *note = option_ignored_note(a, given.name, text_join(a, ignored, ","));
    PUSH(a, program->notes, text_format(a, "%s\n", note));
}
