#include "compile/preprocess/if_expression.h"

#include <stdlib.h>

enum { NESTING_LIMIT = 256 };

typedef struct value {
    uint64_t bits;
    bool is_unsigned;
} value;

typedef struct parser {
    const token *at, *end;
    int depth;
} parser;

static bool accept(parser *p, const char *words) {
    if (p->at == p->end || !is_any(p->at, words)) return false;
    p->at++;
    return true;
}

static value truth(bool holds) {
    return (value){holds, false};
}

static value expression(parser *p, int weakest);

static value number(const char *text) {
    bool is_binary = text[0] == '0' && (text[1] | 32) == 'b';
    char *suffix;
    uint64_t bits = strtoull(is_binary ? text + 2 : text, &suffix, is_binary ? 2 : 0);
    return (value){bits, strpbrk(suffix, "uU") || bits > INT64_MAX};
}

static value operand(parser *p) {
    if (p->at == p->end) return truth(false);
    const token *t = p->at++;
    if (t->kind == NUMBER_TOKEN) return number(t->symbol->text);
    if (t->kind == LITERAL_TOKEN) return (value){(unsigned char)t->symbol->text[1], false};
    if (is(t, "defined")) {
        bool has_parentheses = accept(p, "(");
        bool is_defined = p->at != p->end && p->at++->symbol->macro;
        if (has_parentheses) accept(p, ")");
        return truth(is_defined);
    }
    if (is(t, "(")) {
        value inner = expression(p, 0);
        accept(p, ")");
        return inner;
    }
    if (is_any(t, "! not ~ - +")) {
        value v = expression(p, INT32_MAX);
        if (is_any(t, "! not")) return truth(!v.bits);
        return (value){is(t, "~") ? ~v.bits : is(t, "-") ? 0 - v.bits : v.bits, v.is_unsigned};
    }
    /* A test that only the compiler can answer, such as __has_builtin(name). */
    for (int depth = accept(p, "("); depth && p->at != p->end; p->at++)
        depth += is(p->at, "(") - is(p->at, ")");
    return truth(is(t, "true"));
}

static int strength_of(const token *t) {
    static const char *const levels[] = {"?",     "|| or",     "&& and", "|",   "^",  "&",
                                         "== !=", "< > <= >=", "<< >>",  "+ -", "/ %"};
    for (int level = 0; level < (int)COUNT_OF(levels); level++)
        if (is_any(t, levels[level])) return level;
    return is(t, "*") ? (int)COUNT_OF(levels) - 1 : -1;
}

static value combine(const token *op, value left, value right) {
    uint64_t l = left.bits, r = right.bits;
    bool is_unsigned = left.is_unsigned || right.is_unsigned;
    int order =
        is_unsigned ? (l > r) - (l < r) : ((int64_t)l > (int64_t)r) - ((int64_t)l < (int64_t)r);
    if (is_any(op, "|| or")) return truth(l || r);
    if (is_any(op, "&& and")) return truth(l && r);
    if (is_any(op, "== != < > <= >="))
        return truth(is_any(op, order == 0 ? "== <= >=" : order < 0 ? "!= < <=" : "!= > >="));
    bool divides = r != 0 && (is_unsigned || (int64_t)r != -1);
    switch (op->symbol->text[0]) {
    case '|': l |= r; break;
    case '^': l ^= r; break;
    case '&': l &= r; break;
    case '+': l += r; break;
    case '-': l -= r; break;
    case '*': l *= r; break;
    case '<': l <<= r % 64; break;
    case '>': l = left.is_unsigned ? l >> r % 64 : (uint64_t)((int64_t)l >> r % 64); break;
    case '/':
        l = !divides ? 0 - l : is_unsigned ? l / r : (uint64_t)((int64_t)l / (int64_t)r);
        break;
    default: l = !divides ? 0 : is_unsigned ? l % r : (uint64_t)((int64_t)l % (int64_t)r); break;
    }
    return (value){l, is_unsigned};
}

static value expression(parser *p, int weakest) {
    if (p->depth == NESTING_LIMIT) p->at = p->end;
    p->depth++;
    value left = operand(p);
    for (int strength; p->at != p->end && (strength = strength_of(p->at)) >= weakest;) {
        const token *op = p->at++;
        if (is(op, "?")) {
            value chosen = expression(p, 0);
            accept(p, ":");
            value other = expression(p, 0);
            left = left.bits ? chosen : other;
        } else {
            left = combine(op, left, expression(p, strength + 1));
        }
    }
    p->depth--;
    return left;
}

bool condition_holds(token_range tokens) {
    return expression(&(parser){tokens.begin, tokens.end, 0}, 0).bits != 0;
}
