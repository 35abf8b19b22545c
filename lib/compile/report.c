#include "compile/report.h"

#include "compile/object/demangle.h"
#include "os/file.h"

/* Empty if the diagnostic quotes nothing. */
static const char *quoted_name(const unit *u, const diagnostic *d) {
    const char *quote = strchr(d->headline, '"');
    return quote ? arena_copy(u->memory, quote + 1, strcspn(quote + 1, "\"")) : "";
}

/* What nvcc would not show: warnings in system headers, and those that come of removing host code.
 */
static bool is_noise(const unit *u, const diagnostic *d) {
    if (d->is_error) return false;
    if (d->tag || u->settings->program->no_warnings || text_starts(d->text, EMBEDDED_FOLDER) ||
        text_starts(d->text, "kiln-std/"))
        return true;
    EACH (folder, u->settings->kit->include_folders) {
        const char *spelling = path_for_fopen(u->memory, *folder);
        if (spelling && text_starts(d->text, spelling)) return true;
    }
    if (!strstr(d->headline, "#177-D") && !strstr(d->headline, "#550-D")) return false;
    const symbol *name = map_get(&u->source->symbols, bare_name(u->memory, quoted_name(u, d)));
    return name && name->declarations;
}

static void log_diagnostics(unit *u, const attempt *t) {
    bool source_failed = false;
    EACH (d, t->diagnostics) {
        bool is_request = d->is_about_request;
        if (!is_noise(u, d) && !(is_request && (source_failed || !d->is_error)) &&
            map_add(u->memory, &u->logged, d->text))
            buffer_format(u->memory, &u->log, "%s\n", d->text);
        source_failed |= d->is_error && !is_request;
    }
}

/* Says why, where an error is about something that Kiln left out. */
static void log_absences(unit *u, const attempt *t) {
    map explained = {0};
    EACH (d, t->diagnostics) {
        if (!d->is_error || !strstr(d->headline, "is undefined")) continue;
        const symbol *name = map_get(&u->source->symbols, quoted_name(u, d));
        if (!name || !name->declarations || !map_add(u->memory, &explained, name->text)) continue;
        const piece *p = name->declarations->piece;
        const token *where = &u->outline.code.tokens[p->begin];
        if (p->role == HOST_VARIABLE_PIECE)
            buffer_format(u->memory, &u->log,
                          "%s(%u): note: \"%s\" is a host variable. Pass it as an argument, or "
                          "make it const or __device__\n",
                          where->file, where->line, name->text);
        else if (p->role == HOST_FUNCTION_PIECE && p->dropped_for)
            buffer_format(u->memory, &u->log, "%s(%u): note: \"%s\" is a host function\n",
                          where->file, where->line, name->text);
    }
}

void report_attempt(unit *u, const attempt *t) {
    log_diagnostics(u, t);
    log_absences(u, t);
}
