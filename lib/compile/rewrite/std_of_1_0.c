#include "compile/rewrite/std_of_1_0.h"

/* Each list has the types, and the functions and traits that must know them. */
static const struct {
    const char *header, *names;
} sources[] = {
    {"cuda/std/type_traits",
     "is_* enable_if* conditional* conjunction* disjunction* negation* integral_constant "
     "bool_constant true_type false_type"},
    {"cuda/std/utility", "pair make_pair swap integer_sequence index_sequence* make_index_sequence "
                         "make_integer_sequence"},
    {"cuda/std/tuple",
     "tuple make_tuple tie get apply ignore tuple_cat tuple_size_v tuple_element_t"},
    {"cuda/std/array", "array"},
    {"cuda/std/complex", "complex"},
    {"cuda/std/cstddef", "byte"},
    {"cuda/std/functional", "plus minus multiplies divides modulus negate less less_equal greater "
                            "greater_equal equal_to not_equal_to"},
    {"cuda/std/optional", "optional nullopt"},
    {"cuda/std/span", "span"},
};

string_list std_take_from_cccl(const std_supply *supply, const parsed_unit *u, edits *e) {
    const syntax *s = &u->outline.code;
    string_list headers = {0};
    map taken = {0};

    for (size_t i = 0; i < s->count; i++) {
        if (!edits_shows(e, i) || !std_name_at(supply->library, u, i)) continue;

        const char *name = symbol_at(s, i)->text;
        for (size_t k = 0; k < COUNT_OF(sources); k++) {
            if (!text_among(name, sources[k].names)) continue;
            if (map_add(e->memory, &taken, sources[k].header))
                PUSH(e->memory, headers, sources[k].header);

            size_t start = name_start(s, i);
            edits_replace(e, start, i + 1, text_format(e->memory, "cuda::std::%s", name));
        }
    }
    return headers;
}
