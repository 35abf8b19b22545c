/* Words that end in a NUL. Each is read as a symbol, a name to look up, an option and a log. */
#include "harness.h"

#include "base/host_options.h"
#include "compile/object/demangle.h"
#include "compile/reflect/queries.h"

typedef LIST(const kiln_kernel_info *) kernel_list;
typedef LIST(const kiln_variable_info *) variable_list;

static void read_symbol(arena *a, const char *word, kernel_list *kernels,
                        variable_list *variables) {
    cubin_symbol found = {.name = word, .size = 4};
    type_list types;
    bool has_types = types_from_facts(a, word, &types);
    EXPECT(text_starts(demangle_whole(a, word), demangle(a, word).name));
    EXPECT(!symbol_tells_types(a, word) || demangle(a, word).tree.state == ALL_PARAMS);
    EXPECT(strstr(word, "_Z") || text_equal(demangle_exact(a, word), word));
    EXPECT(symbol_unqualified_name(a, word).text);
    PUSH(a, *kernels, describe_kernel(a, &found, has_types ? &types : NULL, "folder/k.cu"));
    PUSH(a, *variables,
         describe_variable(a, &found, has_types && types.count ? types.items[0] : NULL, "k.cu"));
}

static void read_request(arena *a, const char *word) {
    request_list requests = {0};
    request_kernel(a, &requests, word, word);
    EXPECT(strstr(word, bare_name(a, word)));
    diagnostic_list messages = diagnostics_of(a, word);
    EACH (message, messages)
        EXPECT(request_blame(&requests, message) <= (requests.items->failure != NULL));
}

/* What `kiln bind` quotes must come back as it was. */
static void read_host_word(arena *a, const char *word) {
    const char *definition = text_format(a, "-DN=%s", word), *unfinished = NULL;
    host_option_list options = host_options_read(a, host_word_quote(a, definition), &unfinished);
    EXPECT(options.count == 1 && text_equal(options.items->text, definition));
}

static void read_options(string_list words) {
    kiln_program *program;
    EXPECT(kiln_program_create(&program) == KILN_OK);
    EACH (word, words) {
        kiln_status status = kiln_program_add_option(program, *word);
        EXPECT(status == KILN_OK || status == KILN_ERROR_ARGUMENT || status == KILN_ERROR_FILE);
        status = kiln_program_add_kernel(program, *word);
        EXPECT(status == KILN_OK || status == KILN_ERROR_ARGUMENT);
    }
    EXPECT(program->standard >= 11 && program->standard <= 20);
    EACH (definition, program->macros)
        EXPECT(!strchr(*definition, '\n'));
    kiln_program_destroy(program);
}

void fuzz(arena *a, span bytes) {
    enum { MOST_WORDS = 8 };
    string_list words = {0};
    while (bytes.size && words.count < MOST_WORDS)
        PUSH(a, words, take_text(a, &bytes));
    read_options(words);

    kernel_list kernels = {0};
    variable_list variables = {0};
    EACH (word, words) {
        read_host_word(a, *word);
        read_request(a, *word);
        read_symbol(a, *word, &kernels, &variables);
    }
    const kiln_code *code = &(kiln_code){"", 0, NULL};
    const kiln_target *target = &(kiln_target){
        "sm_90", 0, 1, &code, kernels.count, kernels.items, variables.count, variables.items};
    EACH (word, words) {
        const kiln_kernel_info *found;
        kiln_status status = kiln_target_kernel(target, *word, &found);
        EXPECT(found ? status == KILN_OK : status == KILN_ERROR_NAME);
    }
    inspect_saved(a, &(kiln_image_info){.target_count = 1, .targets = &target});
}
