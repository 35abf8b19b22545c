#include "compile/object/demangle.h"
#include "compile/reflect/types.h"
#include "support.h"

static const char *const known[][2] = {
    {"add_pair", "add_pair"},
    {"_Z1kv", "k()"},
    {"_Z3addff", "add(float, float)"},
    {"_ZN2ns4hashILi128EEEvPKhPm", "ns::hash<128>(const unsigned char *, unsigned long *)"},
    {"_Z1kIfLb1ELin3EEvPT_PKS0_", "k<float, true, -3>(float *, const float *)"},
    {"_Z1kPKPfPA3_iPFviE", "k(float *const *, int (*)[3], void (*)(int))"},
    {"_ZN1a1kENS_1sIiEEPS1_NS0_IfEE", "a::k(a::s<int>, a::s<int> *, a::s<float>)"},
    {"_Z1kIJifEEvDpPT_", "k<int, float>(int *, float *)"},
    {"_Z1kIL4mode1EEvv", "k<(mode)1>()"},
    {"_Z1kIXadL_Z1fiEEEvv", "k<&f>()"},
    {"_ZN12_GLOBAL__N_11kENS_1sE", "k(s)"},
    {"_ZN1vplERKS_", "v::operator+(const v &)"},
    {"_ZNK1v4sizeEv", "v::size()"},
    {"_ZN2ns5tableE", "ns::table"},
    {"_Z", "_Z"},
    {"_Z99k", "_Z99k"},
    {"_Z1kS5_", "k"},
    {"_Z2pmM1SiMS_KFiiEPf", "pm(int S::*, int (S::*)(int) const, float *)"},
    {"_Z2nePDoFviEPf", "ne(void (*)(int) noexcept, float *)"},
    {"_Z1kSt6vectorIiSaIiEEPSsS2_",
     "k(std::vector<int, std::allocator<int>>, std::string *, std::string *)"},
    {"_ZN1a2v12inENS0_1TE", "a::v1::in(a::v1::T)"},
    {"_Z1kIJifEEvDp1AIT_E", "k<int, float>(A<int>, A<float>)"},
    {"_Z2erIiEN4cuda3std3__49enable_ifIXgtstT_Li2EEvE4typeEPS4_S4_", "er<int>(int *, int)"},
    {"_Z2eiIiLi0EEvPT_DTplcvS0__ELi1EES1_", "ei<int, 0>"},
};

/* The symbol, how release 1.0 lists it, and its exact name. */
static const char *const differing[][3] = {
    {"_Z1kILj7EEvPx", "k<7>(long long *)", "k<7u>(long long *)"},
    {"_Z1kILl5ELy5ELin5EEvv", "k<5, 5, -5>()", "k<5l, 5ull, -5>()"},
    {"_Z1kILc97ELDs97ELb0EEvv", "k<97, (char16_t)97, false>()",
     "k<(char)97, (char16_t)97, false>()"},
    {"_Z1kILin2147483648EEvv", "k<-2147483648>()", "k<(int)-2147483648ull>()"},
    {"_Z1kIKiEvPKT_", "k<const int>(const const int *)", "k<const int>(const int *)"},
    {"_Z1kPVKPi", "k(const int *volatile *)", "k(int *volatile const *)"},
    {"_Z1kPrPi", "k(int **)", "k(int *__restrict__ *)"},
    {"_Z1kIM1SiEvv", "_Z1kIM1SiEvv", "k<int S::*>()"},
    {"_Z3locIZ4hostvE1LEvT_Pf", "_Z3locIZ4hostvE1LEvT_Pf", "_Z3locIZ4hostvE1LEvT_Pf"},
};

static void check_known(arena *a, void *unused) {
    (void)unused;
    for (size_t i = 0; i < COUNT_OF(known); i++)
        assert_string_equal(demangle_whole(a, known[i][0]), known[i][1]);

    for (size_t i = 0; i < COUNT_OF(differing); i++) {
        assert_string_equal(demangle_whole(a, differing[i][0]), differing[i][1]);
        assert_string_equal(demangle_exact(a, differing[i][0]), differing[i][2]);
    }
}

static void symbols_read_as_source(void **state) {
    assert_ok(arena_scoped(check_known, state));
}

static void check_unqualified(arena *a, void *unused) {
    (void)unused;
    unqualified_name name = symbol_unqualified_name(a, "_Z3locIZ4hostvEUliE0_EvT_Pf");
    assert_string_equal(name.text, "loc");
    assert_true(name.is_instance);
    assert_string_equal(symbol_unqualified_name(a, "add_pair").text, "add_pair");

    type_list types;
    assert_true(types_from_facts(a, "_Z1fI1lIJ1lIJ1tIKN1a3boxIiE4partELm4ELm4EvEEEEEE", &types));
    assert_string_equal(types.items[0]->name, "const a::box<int>::part");
    name = type_unqualified_name(types.items[0]);
    assert_string_equal(name.text, "part");
    assert_false(name.is_instance);
}

static void names_come_without_their_scopes(void **state) {
    assert_ok(arena_scoped(check_unqualified, state));
}

static void check_leading(arena *a, void *unused) {
    (void)unused;
    symbol_tree tree = demangle(a, "_Z1kPfi?d").tree;
    assert_int_equal(tree.state, LEADING_PARAMS);
    assert_int_equal(tree.params.count, 2);
}

static void parameters_before_an_unreadable_one_stay(void **state) {
    assert_ok(arena_scoped(check_leading, state));
}

static bool is_read_whole(arena *a, const char *symbol) {
    return demangle(a, symbol).tree.state == ALL_PARAMS;
}

static void check_runaways(arena *a, void *unused) {
    (void)unused;
    buffer deep = {0}, doubling = {0};
    buffer_text(a, &deep, "_Z1k");
    for (int i = 0; i < 100000; i++)
        buffer_text(a, &deep, "P");
    assert_false(is_read_whole(a, deep.items));

    buffer_text(a, &doubling, "_Z1k1pIiiE");
    for (const char *c = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *c; c++)
        buffer_format(a, &doubling, "S_IS%c_S%c_E", *c, *c);
    assert_false(is_read_whole(a, doubling.items));

    buffer tags = {0}, packs = {0};
    buffer_text(a, &tags, "_Z1k");
    for (int i = 0; i < 300000; i++)
        buffer_text(a, &tags, "B1a");
    assert_string_equal(demangle_whole(a, text_format(a, "%si", tags.items)), "k(int)");

    buffer_text(a, &packs, "_ZN1aIJEJEE");
    for (int i = 0; i < 60; i++)
        buffer_text(a, &packs, "1bIJT_T0_EJT_T0_EE");
    assert_false(is_read_whole(a, text_format(a, "%sEvv", packs.items)));

    assert_false(is_read_whole(a, "_Z1kDTpl"));

    /* Expressions and local names nest too. */
    const char *const steps[][2] = {{"_Z1kDT", "nt"}, {"_Z1k", "Z"}, {"_Z1kDT", "L_Z1fDT"}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        buffer nested = {0};
        buffer_text(a, &nested, steps[i][0]);
        for (int count = 0; count < 100000; count++)
            buffer_text(a, &nested, steps[i][1]);
        assert_false(is_read_whole(a, nested.items));
    }
}

static void runaway_symbols_are_given_up(void **state) {
    assert_ok(arena_scoped(check_runaways, state));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(symbols_read_as_source),
                                       cmocka_unit_test(names_come_without_their_scopes),
                                       cmocka_unit_test(parameters_before_an_unreadable_one_stay),
                                       cmocka_unit_test(runaway_symbols_are_given_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
