#include "compile/preprocess/if_expression.h"

#include <stdlib.h>

enum { NESTING_LIMIT = 256, UNARY_STRENGTH = 100 };

typedef struct value {
    uint64_t bits;
    bool is_unsigned;
} value;

typedef struct parser {
    const token *at, *end;
    if_answer answer;
    void *context;
    int depth;
    int skipping; /* How many operators around this operand do without it. */
    bool is_malformed;
} parser;

static value truth(bool holds) {
    return (value){holds, false};
}

static value malformed(parser *p) {
    p->is_malformed = true;
    p->at = p->end;
    return truth(false);
}

static bool accept(parser *p, const char *text) {
    if (p->at == p->end || !is(p->at, text)) return false;
    p->at++;
    return true;
}

static value ask(parser *p, if_question question) {
    return (value){p->skipping ? 0 : (uint64_t)p->answer(p->context, question), false};
}

/* ---- Operands ---- */

static value number(parser *p, const char *text) {
    char digits[128] = {0};
    size_t size = 0;
    for (const char *c = text; *c && size + 1 < sizeof digits; c++)
        if (*c != '\'') digits[size++] = *c;

    bool is_binary = digits[0] == '0' && (digits[1] == 'b' || digits[1] == 'B');
    char *suffix;
    uint64_t bits = strtoull(is_binary ? digits + 2 : digits, &suffix, is_binary ? 2 : 0);
    if (suffix[strspn(suffix, "uUlL")]) return malformed(p);
    return (value){bits, strpbrk(suffix, "uU") || bits > INT64_MAX};
}

/* Reads one character, such as `a`, `\n` or `\x41`, and moves past it. */
static unsigned next_character(const char **text) {
    static const char letters[] = "abefnrtv", meanings[] = "\a\b\033\f\n\r\t\v";
    char *c = (char *)*text;
    unsigned code = (unsigned char)*c++;
    if (code == '\\' && *c == 'x') {
        code = (unsigned)strtoul(c + 1, &c, 16);
    } else if (code == '\\' && *c >= '0' && *c <= '7') {
        code = (unsigned)strtoul(c, &c, 8);
    } else if (code == '\\' && *c) {
        const char *letter = strchr(letters, *c);
        code = (unsigned char)(letter ? meanings[letter - letters] : *c);
        c++;
    }
    *text = c;
    return code;
}

static value character(parser *p, const char *text) {
    const char *c = text + strcspn(text, "'\"");
    if (*c++ != '\'') return malformed(p);

    uint32_t bits = 0;
    size_t count = 0;
    for (; *c && *c != '\''; count++)
        bits = bits << 8 | next_character(&c);
    bool is_plain_char = count == 1 && *text == '\'';
    int64_t code = is_plain_char ? (int64_t)(char)bits : (int64_t)(int32_t)bits;
    return (value){(uint64_t)code, false};
}

static value defined(parser *p) {
    bool has_parentheses = accept(p, "(");
    if (p->at == p->end || p->at->kind != WORD_TOKEN) return malformed(p);

    const token *name = p->at++;
    if (has_parentheses && !accept(p, ")")) return malformed(p);
    return ask(p, (if_question){.kind = IS_DEFINED, .name = name});
}

/* The tokens in the parentheses that have just opened. */
static token_range read_operand(parser *p) {
    token_range operand = {p->at, p->at};
    for (int depth = 1; p->at != p->end; operand.end = p->at) {
        depth += is(p->at, "(") - is(p->at, ")");
        p->at++;
        if (depth == 0) return operand;
    }
    malformed(p);
    return operand;
}

static value word(parser *p, const token *t) {
    if (is(t, "defined")) return defined(p);
    if (is_any(t, "true false")) return truth(is(t, "true"));
    if (!accept(p, "(")) return ask(p, (if_question){.kind = VALUE_OF, .name = t});

    /* Any other call is of a macro that Kiln lacks, which is the preprocessor's to judge. */
    token_range operand = read_operand(p);
    return ask(p, (if_question){HAS_FEATURE, t, operand});
}

static value expression(parser *p, int weakest);

static value operand(parser *p) {
    if (p->at == p->end) return malformed(p);
    const token *t = p->at++;

    if (is_any(t, "! not")) return truth(!expression(p, UNARY_STRENGTH).bits);
    if (is_any(t, "~ compl - +")) {
        value v = expression(p, UNARY_STRENGTH);
        if (!is(t, "+")) v.bits = is(t, "-") ? 0 - v.bits : ~v.bits;
        return v;
    }
    if (is(t, "(")) {
        value inner = expression(p, 0);
        return accept(p, ")") ? inner : malformed(p);
    }

    switch (t->kind) {
    case NUMBER_TOKEN: return number(p, t->symbol->text);
    case LITERAL_TOKEN: return character(p, t->symbol->text);
    case WORD_TOKEN: return word(p, t);
    default: return malformed(p);
    }
}

/* ---- Operators ---- */

typedef struct binary {
    const char *sign, *word;
    int strength;
} binary;

static const binary *binary_at(const parser *p) {
    static const binary all[] = {
        {",", "", 0},        {"?", "", 1},    {"||", "or", 2},    {"&&", "and", 3},
        {"|", "bitor", 4},   {"^", "xor", 5}, {"&", "bitand", 6}, {"==", "", 7},
        {"!=", "not_eq", 7}, {"<", "", 8},    {">", "", 8},       {"<=", "", 8},
        {">=", "", 8},       {"<<", "", 9},   {">>", "", 9},      {"+", "", 10},
        {"-", "", 10},       {"*", "", 11},   {"/", "", 11},      {"%", "", 11},
    };
    for (size_t i = 0; p->at != p->end && i < COUNT_OF(all); i++)
        if (is(p->at, all[i].sign) || is(p->at, all[i].word)) return &all[i];
    return NULL;
}

static value compare(const char *sign, value left, value right) {
    bool is_less = left.is_unsigned || right.is_unsigned ? left.bits < right.bits
                                                         : (int64_t)left.bits < (int64_t)right.bits;
    if (left.bits == right.bits) return truth(text_among(sign, "== <= >="));
    return truth(text_among(sign, is_less ? "!= < <=" : "!= > >="));
}

static value shift(const char *sign, value left, value right) {
    unsigned count = (unsigned)MIN(right.bits, 63);
    if (*sign == '<')
        left.bits = right.bits > 63 ? 0 : left.bits << count;
    else if (left.is_unsigned)
        left.bits = right.bits > 63 ? 0 : left.bits >> count;
    else
        left.bits = (uint64_t)((int64_t)left.bits >> count);
    return left;
}

static uint64_t quotient(value left, value right) {
    if (left.is_unsigned || right.is_unsigned) return left.bits / right.bits;
    if ((int64_t)right.bits == -1) return 0 - left.bits;
    return (uint64_t)((int64_t)left.bits / (int64_t)right.bits);
}

static value combine(parser *p, const char *sign, value left, value right) {
    if (text_among(sign, "== != < > <= >=")) return compare(sign, left, right);
    if (text_among(sign, "<< >>")) return shift(sign, left, right);
    if ((*sign == '/' || *sign == '%') && right.bits == 0) return p->skipping ? left : malformed(p);

    value result = {left.bits, left.is_unsigned || right.is_unsigned};
    switch (*sign) {
    case '|': result.bits |= right.bits; break;
    case '^': result.bits ^= right.bits; break;
    case '&': result.bits &= right.bits; break;
    case '+': result.bits += right.bits; break;
    case '-': result.bits -= right.bits; break;
    case '*': result.bits *= right.bits; break;
    case '/': result.bits = quotient(left, right); break;
    case '%': result.bits -= quotient(left, right) * right.bits; break;
    default: return right; /* The comma. */
    }
    return result;
}

static value expression_if(parser *p, bool is_needed, int weakest) {
    p->skipping += !is_needed;
    value v = expression(p, weakest);
    p->skipping -= !is_needed;
    return v;
}

/* Reads what follows the operator. */
static value apply(parser *p, const binary *op, value left) {
    bool holds = left.bits != 0;
    int stronger = op->strength + 1;
    if (text_equal(op->sign, "&&")) return truth(expression_if(p, holds, stronger).bits && holds);
    if (text_equal(op->sign, "||")) return truth(expression_if(p, !holds, stronger).bits || holds);
    if (!text_equal(op->sign, "?")) return combine(p, op->sign, left, expression(p, stronger));

    value first = expression_if(p, holds, 0);
    if (!accept(p, ":")) return malformed(p);
    value second = expression_if(p, !holds, op->strength);
    return (value){holds ? first.bits : second.bits, first.is_unsigned || second.is_unsigned};
}

static value expression(parser *p, int weakest) {
    if (p->depth == NESTING_LIMIT) return malformed(p);
    p->depth++;

    value left = operand(p);
    for (const binary *op; (op = binary_at(p)) && op->strength >= weakest;) {
        p->at++;
        left = apply(p, op, left);
    }

    p->depth--;
    return left;
}

if_outcome if_evaluate(token_range tokens, if_answer answer, void *context) {
    parser p = {.at = tokens.begin, .end = tokens.end, .answer = answer, .context = context};
    value result = expression(&p, 0);
    if (p.is_malformed || p.at != p.end) return IF_IS_MALFORMED;
    return result.bits ? IF_HOLDS : IF_FAILS;
}
