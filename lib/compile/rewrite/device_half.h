/* Keeps what device code reaches, and leaves out the host's.
 *
 * A host function that device code names stays as a declaration, so that overloads resolve as under
 * nvcc and a call to it is an error. Whether a type or a declaration is beyond NVRTC only shows
 * when it is compiled; it is then dropped, in a way that turns any real use of it into an error
 * too. */
#ifndef KILN_COMPILE_REWRITE_DEVICE_HALF_H
#define KILN_COMPILE_REWRITE_DEVICE_HALF_H

#include "compile/syntax/declarations.h"
#include "compile/syntax/edits.h"

typedef struct pruner {
    arena *memory;
    outline *outline;
    draft *draft;
    bool tags_all;  /* Also tags what ends up in the code, which spoils __FILE__ and line info. */
    bool is_sketch; /* Nothing will be linked, and host functions may get their bodies back. */
    LIST(symbol *) reached;
    size_t visited;
} pruner;

/* Drops what plainly needs the host's standard library, which saves finding that out by compiling.
 */
void prune_foresee(arena *a, outline *o);

/* Hides every declaration, then brings back the device's. */
pruner prune_start(outline *o, draft *d, bool tags_all, bool is_sketch);

void prune_reach(pruner *p, symbol *name);

/* Reaches every name among the tokens that show. */
void prune_reach_between(pruner *p, size_t begin, size_t end);

/* Brings back all that the names reached so far need. Returns whether tags_all would tag more. */
bool prune_finish(pruner *p);

/* Makes it an error to test for a member that was dropped, which would pass as absent. */
void prune_guard_dropped_members(pruner *p);

/* Whether it specialises a class or variable template of std that CCCL stands in for. */
bool specialises_cccl(const syntax *s, const piece *p);

typedef enum drop_kind { NO_DROP, DROPPED_DECLARATION, DROPPED_NAME } drop_kind;

/* Answers an error in the part with `tag`. Whole names are dropped only if `may_drop_name`. */
drop_kind prune_blame(outline *o, uint32_t tag, const char *error, bool may_drop_name);

/* Tags from this one up are free for other uses. */
static inline uint32_t prune_tag_count(const outline *o) {
    return 2 * ((uint32_t)o->pieces.count + 1);
}

#endif
