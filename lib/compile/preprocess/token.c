#include "compile/preprocess/token.h"

symbol *symbol_for(arena *a, map *symbols, const char *text, size_t length) {
    map_entry *entry = map_insert(a, symbols, text, length);
    if (!entry->value) {
        symbol *made = NEW(a, symbol);
        made->text = entry->key;
        entry->value = made;
    }
    return entry->value;
}

typedef struct scanner {
    const char *at, *line_start;
    uint32_t line;
} scanner;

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

static bool continues_word(const char *c) {
    return is_word_char(*c) && !wide_space_at(c);
}

static void move_to(scanner *s, const char *end) {
    for (; s->at < end; s->at++)
        if (*s->at == '\n') s->line++, s->line_start = s->at + 1;
}

static const char *line_comment_end(const char *c) {
    /* In GBK and Shift JIS, the second byte of a character can be a backslash. */
    while (*c && *c != '\n')
        c += splice_at(c) && !(c[-1] & 0x80) ? splice_at(c) : 1;
    return c;
}

static const char *block_comment_end(const char *c) {
    for (c += 2; (c = strchr(c, '*')); c++)
        if (c[1] == '/') return c + 2;
    return NULL;
}

static void skip_space(arena *a, scanner *s, token *next) {
    for (;;) {
        const char *c = s->at, *end = c + 1;
        if (splice_at(c)) {
            move_to(s, c + splice_at(c));
            continue;
        }
        if (c[0] == '/' && c[1] == '/')
            end = line_comment_end(c + 2);
        else if (c[0] == '/' && c[1] == '*')
            end = block_comment_end(c);
        else if (wide_space_at(c))
            end = c + wide_space_at(c);
        else if (*c == '\n')
            next->starts_line = true;
        else if (!*c || !strchr(" \t\f\v\x1A", *c))
            return;
        if (!end)
            arena_throw(a, KILN_ERROR_COMPILE, "%s(%u): error: this comment never ends", next->file,
                        s->line);
        next->follows_space = true;
        move_to(s, end);
    }
}

/* NULL if the line ends first, as after an apostrophe in text that is skipped. */
static const char *quoted_end(const char *open) {
    for (const char *c = open + 1; *c && *c != '\n'; c++) {
        if (*c == *open) return c + 1;
        if (*c == '\\' && c[1]) c += splice_at(c) ? splice_at(c) - 1 : 1;
    }
    return NULL;
}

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
        bool is_sign = (*c == '+' || *c == '-') && strchr("eEpP", c[-1]);
        if (!continues_word(c) && *c != '.' && !is_sign && !(*c == '\'' && is_word_char(c[1])))
            return c;
    }
}

static size_t mark_length(const char *c) {
    static const char *const marks[] = {"<<=", ">>=", "...", "->*", "<=>", "::", "->", "++", "--",
                                        "<<",  ">>",  "<=",  ">=",  "==",  "!=", "&&", "||", "+=",
                                        "-=",  "*=",  "/=",  "%=",  "&=",  "|=", "^=", "##", ".*"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (*c == *marks[i] && text_starts(c, marks[i])) return strlen(marks[i]);
    return 1;
}

static bool is_prefix(const char *start, const char *end, const char *prefixes) {
    char prefix[4] = {0};
    return end - start < 4 && text_among(memcpy(prefix, start, (size_t)(end - start)), prefixes);
}

static const char *token_end(const char *start, uint8_t *kind, bool *is_raw) {
    const char *end = start, *literal = NULL;
    if (is_digit(*start) || (*start == '.' && is_digit(start[1]))) {
        *kind = NUMBER_TOKEN;
        return number_end(start);
    }
    while (continues_word(end))
        end++;
    *is_raw = *end == '"' && is_prefix(start, end, "R LR uR UR u8R");
    if (*is_raw)
        literal = raw_string_end(end);
    else if ((*end == '"' || *end == '\'') && (end == start || is_prefix(start, end, "L u U u8")))
        literal = quoted_end(end);
    *kind = literal ? LITERAL_TOKEN : end > start ? WORD_TOKEN : MARK_TOKEN;
    return literal ? literal : end > start ? end : start + mark_length(start);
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

token_list tokenize(arena *a, map *symbols, const char *text, const char *file) {
    scanner s = {text, text, 1};
    token_list tokens = {0};
    for (;;) {
        token next = {
            .file = file, .starts_line = tokens.count == 0, .follows_space = tokens.count == 0};
        skip_space(a, &s, &next);
        next.line = s.line;
        next.column = (uint16_t)MIN(s.at - s.line_start, UINT8_MAX);
        bool is_raw = false;
        const char *end = *s.at ? token_end(s.at, &next.kind, &is_raw) : s.at;
        span spelling = {s.at, (size_t)(end - s.at)};
        if (next.kind == LITERAL_TOKEN && !is_raw) spelling = without_splices(a, spelling);
        next.symbol = symbol_for(a, symbols, spelling.data, spelling.size);
        next.starts_line |= next.kind == END_TOKEN;
        PUSH(a, tokens, next);
        if (next.kind == END_TOKEN) return tokens;
        move_to(&s, end);
    }
}

void spell_tokens(arena *a, buffer *to, token_range tokens) {
    for (const token *t = tokens.begin; t != tokens.end; t++) {
        if (t != tokens.begin && t->follows_space) buffer_text(a, to, " ");
        buffer_text(a, to, t->symbol->text);
    }
}

const char *spelling_of(arena *a, token_range tokens) {
    buffer text = {0};
    spell_tokens(a, &text, tokens);
    return buffer_string(&text);
}
