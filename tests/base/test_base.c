/* Errors, the log, arenas, lists and maps. */
#include "base/map.h"
#include "base/text.h"
#include "support.h"

static arena memory;

static int release_memory(void **state) {
    (void)state;
    arena_release(&memory);
    return 0;
}

static void every_status_has_its_name(void **state) {
    (void)state;
    for (kiln_status status = KILN_OK; status <= KILN_ERROR_FORKED; status++)
        assert_contains(kiln_status_name(status), "KILN_");
    assert_string_equal(kiln_status_name(KILN_ERROR_LINK), "KILN_ERROR_LINK");
    assert_string_equal(kiln_status_name(-1), "unknown status");
    assert_string_equal(kiln_status_name(KILN_ERROR_FORKED + 1), "unknown status");
}

static void note(void *user, kiln_log_level level, const char *text) {
    buffer_format(&memory, user, "%d %s;", level, text);
}

static void the_log_gets_failures_and_levels_up_to_its_own(void **state) {
    (void)state;
    buffer seen = {0};
    kiln_set_log(note, &seen, KILN_LOG_WARNING);
    kiln_gpu_count(NULL);
    log_message(KILN_LOG_WARNING, "careful");
    log_message(KILN_LOG_INFO, "chatter");
    kiln_set_log(NULL, NULL, KILN_LOG_DEBUG);
    kiln_gpu_count(NULL);
    assert_string_equal(buffer_string(&seen), "1 kiln_gpu_count: count is NULL;2 careful;");
}

static void a_long_message_is_cut_between_characters(void **state) {
    (void)state;
    buffer text = {0};
    for (int i = 0; i < 9000; i++)
        buffer_text(&memory, &text, "文");
    for (int shift = 0; shift < 3; shift++) {
        error_report("%.*s%s", shift, "ab", text.items);
        assert_true(text_ends(kiln_last_error(), "文\n[message cut short]"));
    }
}

static buffer cleaned;

static void clean(void *name) {
    buffer_text(&memory, &cleaned, name);
}

static void defer_then_exhaust(arena *a, void *unused) {
    (void)unused;
    arena_defer(a, clean, "older");
    arena_defer(a, clean, "newer ");
    arena_alloc(a, SIZE_MAX / 2, 4);
}

static void an_arena_cleans_up_newest_first_after_a_throw(void **state) {
    (void)state;
    assert_fails(arena_scoped(defer_then_exhaust, NULL), KILN_ERROR_NO_MEMORY, "out of memory");
    assert_string_equal(buffer_string(&cleaned), "newer older");
}

static void lists_and_maps_keep_their_items_as_they_grow(void **state) {
    (void)state;
    string_list names = {0};
    map table = {0};
    for (int i = 0; i < 5000; i++) {
        const char *name = text_format(&memory, "%d", i);
        PUSH(&memory, names, name);
        map_put(&memory, &table, name, name);
    }
    assert_int_equal(table.count, 5000);
    EACH (name, names)
        assert_ptr_equal(map_get(&table, *name), *name);
    assert_null(map_get(&table, "5000"));
}

static void numbers_are_whole_decimals_of_64_bits(void **state) {
    (void)state;
    uint64_t value;
    assert_true(text_to_u64("18446744073709551615", &value));
    assert_int_equal(value, UINT64_MAX);
    const char *refused[] = {"", "18446744073709551616", "+1", "-1", " 1", "1x"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_u64(refused[i], &value));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_has_its_name),
        cmocka_unit_test(the_log_gets_failures_and_levels_up_to_its_own),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
        cmocka_unit_test(an_arena_cleans_up_newest_first_after_a_throw),
        cmocka_unit_test(lists_and_maps_keep_their_items_as_they_grow),
        cmocka_unit_test(numbers_are_whole_decimals_of_64_bits),
    };
    return cmocka_run_group_tests(tests, NULL, release_memory);
}
