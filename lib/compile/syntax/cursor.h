/* Moving about in expanded tokens, by index. The list ends with an END_TOKEN. */
#ifndef KILN_COMPILE_SYNTAX_CURSOR_H
#define KILN_COMPILE_SYNTAX_CURSOR_H

#include "compile/preprocess/token.h"

typedef struct syntax {
    const token *tokens;
    size_t count;         /* Without the END_TOKEN. */
    uint32_t *partner;    /* Of an opening bracket, the closing one; of any other token, itself. */
    uint32_t *opening;    /* Of a closing bracket, the opening one; of any other token, the
                             innermost that is open there, or `count`. */
    uint32_t *angles_end; /* What skip_angles() found for a token; 0 until it is asked. */
} syntax;

#define TYPE_KEYWORDS \
    "void bool char short int long signed unsigned float double wchar_t char8_t char16_t " \
    "char32_t __int128 __signed__ auto"
#define QUALIFIERS \
    "const volatile __const __const__ __volatile__ __restrict__ __restrict __grid_constant__"
#define CLASS_KEYS "struct class union enum"
#define SPACE_WORDS "__host__ __device__ __global__ __shared__ __constant__ __managed__"
#define SPECIFIERS \
    "typename typedef static extern constexpr consteval constinit inline register mutable " \
    "thread_local friend virtual __inline __inline__ __forceinline__ __noinline__ " \
    "__extension__ " SPACE_WORDS
#define TYPE_OPERATORS "decltype __decltype typeof __typeof __typeof__"

/* Words whose parentheses are not a parameter list. */
#define ATTRIBUTE_WORDS \
    "__attribute__ __attribute __declspec alignas __align__ __builtin_align__ __launch_bounds__ " \
    "__cluster_dims__ __block_size__ __maxnreg__ __local_maxnreg__ noexcept throw explicit asm " \
    "__asm __asm__ requires " TYPE_OPERATORS

/* Words after which an expression starts. */
#define EXPRESSION_KEYWORDS \
    "return else do case throw new delete sizeof not and or xor compl __extension__"

/* Throws if the brackets do not pair up. */
syntax syntax_of(arena *a, token_list expanded);

static inline bool at(const syntax *s, size_t i, const char *text) {
    return i < s->count && is(&s->tokens[i], text);
}

static inline bool at_any(const syntax *s, size_t i, const char *words) {
    return i < s->count && is_any(&s->tokens[i], words);
}

static inline bool at_word(const syntax *s, size_t i) {
    return i < s->count && s->tokens[i].kind == WORD_TOKEN;
}

static inline symbol *symbol_at(const syntax *s, size_t i) {
    return s->tokens[MIN(i, s->count)].symbol;
}

static inline bool has_word(const syntax *s, size_t begin, size_t end, const char *words) {
    for (size_t i = begin; i < end; i++)
        if (at_any(s, i, words)) return true;
    return false;
}

/* Past one token, or past a whole bracketed group. */
static inline size_t step(const syntax *s, size_t i) {
    return (i < s->count ? s->partner[i] : i) + 1;
}

/* Past the template arguments that open at `i`; `i` itself if none do. */
size_t skip_angles(const syntax *s, size_t i);

/* Like step(), but a name takes its template arguments along. */
size_t step_over_name(const syntax *s, size_t i);

/* The next comma after `i` that is in no bracket or template argument list, or `end`. */
size_t item_end(const syntax *s, size_t i, size_t end);
size_t item_count(const syntax *s, size_t begin, size_t end);

/* Where the name that a parameter or declarator introduces is; `end` if it has none. With
 * `has_type`, the tokens start with the type. */
size_t declared_name(const syntax *s, size_t begin, size_t end, bool has_type);

/* Past the throw-expression that starts at `i`. */
size_t throw_end(const syntax *s, size_t i);

/* The bracket that closes the innermost group around `i`; the end if it is in none. */
static inline size_t group_end(const syntax *s, size_t i) {
    return s->partner[s->opening[i]];
}

/* The first "<<<" of a launch, also written "<< <". */
static inline bool at_launch(const syntax *s, size_t i) {
    return at(s, i, "<<") && at(s, i + 1, "<") && !at(s, i - 1, "operator");
}

static inline const char *spelling_between(arena *a, const syntax *s, size_t begin, size_t end) {
    return spelling_of(a, (token_range){s->tokens + begin, s->tokens + end});
}

#endif
