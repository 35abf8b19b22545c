#include "compile/object/demangle.h"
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
};

static void check_known(arena *a, void *unused) {
    (void)unused;
    for (size_t i = 0; i < COUNT_OF(known); i++)
        assert_string_equal(demangle_whole(a, known[i][0]), known[i][1]);
}

static void symbols_read_as_source(void **state) {
    assert_ok(arena_scoped(check_known, state));
}

static void check_runaways(arena *a, void *unused) {
    (void)unused;
    buffer deep = {0}, doubling = {0};
    buffer_text(a, &deep, "_Z1k");
    for (int i = 0; i < 100000; i++)
        buffer_text(a, &deep, "P");
    assert_false(demangle(a, deep.items).has_params);
    buffer_text(a, &doubling, "_Z1k1pIiiE");
    for (const char *c = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *c; c++)
        buffer_format(a, &doubling, "S_IS%c_S%c_E", *c, *c);
    assert_false(demangle(a, doubling.items).has_params);

    buffer tags = {0}, packs = {0};
    buffer_text(a, &tags, "_Z1k");
    for (int i = 0; i < 300000; i++)
        buffer_text(a, &tags, "B1a");
    assert_string_equal(demangle_whole(a, text_format(a, "%si", tags.items)), "k(int)");
    buffer_text(a, &packs, "_ZN1aIJEJEE");
    for (int i = 0; i < 60; i++)
        buffer_text(a, &packs, "1bIJT_T0_EJT_T0_EE");
    assert_false(demangle(a, text_format(a, "%sEvv", packs.items)).has_params);
}

static void runaway_symbols_are_given_up(void **state) {
    assert_ok(arena_scoped(check_runaways, state));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(symbols_read_as_source),
                                       cmocka_unit_test(runaway_symbols_are_given_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
