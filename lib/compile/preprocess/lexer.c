#include "compile/preprocess/lexer.h"

/* ---- Space and comments ---- */

/* The length of a backslash and the line end after it; 0 if there is none. */
static size_t splice_at(const char *c) {
    if (*c != '\\') return 0;
    size_t blanks = strspn(c + 1, " \t");
    return c[1 + blanks] == '\n' ? blanks + 2 : 0;
}

/* The length of a Unicode space, as pasting from a web page leaves; 0 if there is none. As a
 * letter, it would hide the __global__ before it, and with that the kernel. */
static size_t wide_space_at(const char *c) {
    static const char *const spaces[] = {"\u00A0", "\u202F", "\u205F", "\u3000", "\uFEFF"};
    if (!(*c & 0x80)) return 0;

    for (size_t i = 0; i < COUNT_OF(spaces); i++)
        if (text_starts(c, spaces[i])) return strlen(spaces[i]);
    return strncmp(c, "\u2000", 3) >= 0 && strncmp(c, "\u200B", 3) <= 0 ? 3 : 0;
}

static void move_to(lexer *l, const char *end) {
    const char *line_end;
    while ((line_end = memchr(l->at, '\n', (size_t)(end - l->at)))) {
        l->line++;
        l->at = l->line_start = line_end + 1;
    }
    l->at = end;
}

static const char *line_comment_end(const char *c) {
    for (;;) {
        c += strcspn(c, "\\\n");
        if (*c != '\\') return c;

        /* In GBK and Shift JIS, the second byte of a character can be a backslash. */
        bool continues = splice_at(c) && !(c[-1] & 0x80);
        c += continues ? splice_at(c) : 1;
    }
}

static const char *block_comment_end(const lexer *l) {
    for (const char *c = l->at + 2; (c = strchr(c, '*')); c++)
        if (c[1] == '/') return c + 2;

    token where = {.file = l->file, .line = l->line};
    throw_at(l->memory, KILN_ERROR_COMPILE, &where, "this comment never ends");
}

/* Stops at a line end. Returns whether there was any space; a backslash alone is none. */
static bool skip_space_in_line(lexer *l) {
    for (bool has_space = false;;) {
        const char *c = l->at;
        if (splice_at(c)) {
            move_to(l, c + splice_at(c));
            continue;
        }

        if (*c == ' ' || *c == '\t' || *c == '\f' || *c == '\v' || *c == '\x1A')
            l->at++;
        else if (c[0] == '/' && c[1] == '/')
            move_to(l, line_comment_end(c + 2));
        else if (c[0] == '/' && c[1] == '*')
            move_to(l, block_comment_end(l));
        else if (wide_space_at(c))
            l->at += wide_space_at(c);
        else
            return has_space;
        has_space = true;
    }
}

static bool skip_space(lexer *l) {
    bool has_space = skip_space_in_line(l);
    while (*l->at == '\n') {
        l->line++;
        l->line_start = ++l->at;
        l->is_in_line = false;
        skip_space_in_line(l);
    }
    return has_space || !l->is_in_line;
}

/* ---- Where a token ends ---- */

static const char *word_end(const char *c) {
    while (is_word_char(*c) && !wide_space_at(c))
        c++;
    return c;
}

/* NULL if the line ends first, as after an apostrophe in text that is skipped. */
static const char *quoted_end(const char *open) {
    for (const char *c = open + 1; *c && *c != '\n'; c++) {
        if (*c == *open) return c + 1;
        if (*c == '\\' && c[1]) c += splice_at(c) ? splice_at(c) - 1 : 1;
    }
    return NULL;
}

/* R"end(...)end" */
static const char *raw_string_end(const char *open) {
    enum { LONGEST_DELIMITER = 16 };
    size_t length = 0;
    while (length <= LONGEST_DELIMITER && !strchr("( )\\\n", open[1 + length]))
        length++;
    if (open[1 + length] != '(') return NULL;

    const char *c = open + length + 2;
    while (*c && !(*c == ')' && strncmp(c + 1, open + 1, length) == 0 && c[1 + length] == '"'))
        c++;
    return *c ? c + length + 2 : c;
}

static const char *number_end(const char *c) {
    for (c++;; c++) {
        c = word_end(c);
        bool is_exponent_sign = (*c == '+' || *c == '-') && strchr("eEpP", c[-1]);
        bool is_separator = *c == '\'' && is_word_char(c[1]);
        if (*c != '.' && !is_exponent_sign && !is_separator) return c;
    }
}

/* The sign that a digraph such as `<%` stands for; NULL if `c` starts none. */
static const char *digraph_at(const char *c) {
    static const char *const digraphs[][2] = {
        {"<%", "{"}, {"%>", "}"}, {"<:", "["}, {":>", "]"}, {"%:", "#"}};
    if (*c != '<' && *c != '%' && *c != ':') return NULL;

    /* In `vector<::point>`, the `<` stands alone. */
    if (text_starts(c, "<::") && c[3] != ':' && c[3] != '>') return NULL;
    for (size_t i = 0; i < COUNT_OF(digraphs); i++)
        if (text_starts(c, digraphs[i][0])) return digraphs[i][1];
    return NULL;
}

static size_t mark_length(const char *c) {
    static const char *const marks[] = {"<<=", ">>=", "...", "->*", "<=>", "::", "->", "++", "--",
                                        "<<",  ">>",  "<=",  ">=",  "==",  "!=", "&&", "||", "+=",
                                        "-=",  "*=",  "/=",  "%=",  "&=",  "|=", "^=", "##", ".*"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (*c == *marks[i] && text_starts(c, marks[i])) return strlen(marks[i]);
    return digraph_at(c) ? 2 : 1;
}

static bool is_spelled(const char *start, const char *end, const char *short_words) {
    char word[4] = {0};
    return end - start < 4 && text_among(memcpy(word, start, (size_t)(end - start)), short_words);
}

/* A suffix belongs to its literal in "abc"sv and "abc"_id, but not in "%"PRIu64 or "C"__global__.
 */
static const char *suffix_end(const char *c) {
    bool is_users = c[0] == '_' && c[1] >= 'a' && c[1] <= 'z';
    return is_users || is_spelled(c, word_end(c), "s sv") ? word_end(c) : c;
}

typedef struct extent {
    const char *end;
    token_kind kind;
    bool is_raw;
} extent;

static extent extent_of(const char *start) {
    if (!*start) return (extent){start, END_TOKEN, false};
    if (is_digit(*start) || (*start == '.' && is_digit(start[1])))
        return (extent){number_end(start), NUMBER_TOKEN, false};

    const char *end = word_end(start), *literal_end = NULL;
    bool is_raw = *end == '"' && is_spelled(start, end, "R LR uR UR u8R");
    if (is_raw)
        literal_end = raw_string_end(end);
    else if ((*end == '"' || *end == '\'') && (end == start || is_spelled(start, end, "L u U u8")))
        literal_end = quoted_end(end);

    if (literal_end) return (extent){suffix_end(literal_end), LITERAL_TOKEN, is_raw};
    if (end > start) return (extent){end, WORD_TOKEN, false};
    return (extent){start + mark_length(start), MARK_TOKEN, false};
}

/* A backslash at the end of a line may split a token anywhere. Measures the token in a copy of the
 * text that is joined again. */
static extent extent_across_splices(const char *start) {
    enum { LONGEST_SPLIT_TOKEN = 256 };
    char joined[LONGEST_SPLIT_TOKEN + 1] = {0};
    const char *ends[LONGEST_SPLIT_TOKEN + 1] = {start};
    size_t size = 0;
    for (const char *c = start; *c && *c != '\n' && size < LONGEST_SPLIT_TOKEN;) {
        if (splice_at(c)) {
            c += splice_at(c);
            continue;
        }
        joined[size++] = *c++;
        ends[size] = c;
    }

    extent whole = extent_of(joined);
    whole.end = ends[whole.end - joined];
    return whole;
}

static span without_splices(arena *a, span text) {
    if (!memchr(text.data, '\n', text.size)) return text;

    char *copy = arena_alloc(a, text.size + 1, 1);
    size_t size = 0;
    for (const char *c = text.data; c < text.data + text.size;)
        if (splice_at(c))
            c += splice_at(c);
        else
            copy[size++] = *c++;
    return (span){copy, size};
}

/* ---- Tokens ---- */

lexer lexer_start(arena *a, map *symbols, const char *text, const char *file) {
    return (lexer){a, symbols, text, text, file, 1, false};
}

static token read_here(lexer *l, bool follows_space) {
    extent found = *l->at == '\n' ? extent_of("") : extent_of(l->at);
    if (found.kind == END_TOKEN) found.end = l->at;
    if (splice_at(found.end)) {
        extent whole = extent_across_splices(l->at);
        if (whole.end > found.end) found = whole;
    }

    span spelling = {l->at, (size_t)(found.end - l->at)};
    if (!found.is_raw) spelling = without_splices(l->memory, spelling);
    if (found.kind == MARK_TOKEN && spelling.size == 2 && digraph_at(spelling.data))
        spelling = (span){digraph_at(spelling.data), 1};

    token t = {.symbol = symbol_for(l->memory, l->symbols, spelling.data, spelling.size),
               .file = l->file,
               .line = l->line,
               .column = (uint8_t)MIN(l->at - l->line_start, UINT8_MAX),
               .kind = (uint8_t)found.kind,
               .starts_line = !l->is_in_line,
               .follows_space = follows_space};

    move_to(l, found.end);
    l->is_in_line = true;
    return t;
}

token lexer_next(lexer *l) {
    return read_here(l, skip_space(l));
}

token lexer_next_in_line(lexer *l) {
    return read_here(l, skip_space_in_line(l));
}

void lexer_skip_to_directive(lexer *l) {
    for (;;) {
        skip_space(l);
        bool is_hash = *l->at == '#' || (l->at[0] == '%' && l->at[1] == ':');
        if (!*l->at || (is_hash && !l->is_in_line)) return;
        l->is_in_line = true;

        /* Only a comment, a literal or a backslash can hide a line end. */
        const char *next = l->at + strcspn(l->at, "\n/\"'\\");
        if (*next == '\n') {
            l->at = next;
            continue;
        }
        while (l->at <= next && *l->at && *l->at != '\n') {
            move_to(l, extent_of(l->at).end);
            skip_space_in_line(l);
        }
    }
}

token_list tokenize(arena *a, map *symbols, const char *text, const char *file) {
    lexer l = lexer_start(a, symbols, text, file);
    token_list tokens = {0};
    for (token t; (t = lexer_next(&l)).kind != END_TOKEN;)
        PUSH(a, tokens, t);
    return tokens;
}

token_kind kind_of_spelling(const char *text) {
    return extent_of(text).kind;
}

bool tokens_would_merge(const char *left, const char *right) {
    size_t length = strlen(left);
    if (!length || !*right) return false;

    char last = left[length - 1];
    if (is_word_char(last) || last == '"' || last == '\'') {
        bool continues_number = kind_of_spelling(left) == NUMBER_TOKEN && strchr(".+-", *right);
        return continues_number || is_word_char(*right) || *right == '"' || *right == '\'';
    }
    if (last == '/' && (*right == '/' || *right == '*')) return true;
    if (last == '.' && is_word_char(*right)) return length > 1 || is_digit(*right);
    if (length > 2) return false;

    char joined[4] = {0};
    memcpy(joined, left, length + 1);
    joined[length] = *right;
    return mark_length(joined) > length;
}
