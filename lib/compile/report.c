#include "compile/report.h"

#include "compile/object/demangle.h"
#include "compile/preprocess/host_headers.h"
#include "compile/rewrite/device_half.h"
#include "os/file.h"

#include <stdarg.h>
#include <stdio.h>

void log_once(unit_log *log, const char *message) {
    if (map_add(log->memory, &log->said, message))
        buffer_format(log->memory, &log->text, "%s\n", message);
}

void log_at(unit_log *log, const token *where, const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    log_once(log, text_format(log->memory, "%s(%u): %s", where->file, where->line, message));
}

/* ---- Warnings ---- */

const char *report_plain_cause(arena *a, const char *error) {
    const char *line = arena_copy(a, error, strcspn(error, "\n"));
    const char *word = strstr(line, " error: ");
    if (!word) return line;

    const char *rest = word + strlen(" error: ");
    return word == line ? rest : text_format(a, "%.*s %s", (int)(word - line), line, rest);
}

static bool is_in_system_header(const attempt *t, const diagnostic *d) {
    EACH (folder, t->settings->kit->include_folders) {
        const char *spelling = path_for_fopen(t->memory, *folder);
        if (spelling && text_starts(d->file, spelling)) return true;
    }
    return text_among(d->file,
                      EMBEDDED_FOLDER "* " STAND_IN_FOLDER "* /usr/include/* /usr/local/include/*");
}

/* What nvcc would not show: warnings in system headers, and those that come of leaving code out. */
static bool is_noise(const attempt *t, const diagnostic *d) {
    const outline *o = &t->left_out->unit->outline;
    if (d->request || t->settings->program->no_warnings || is_in_system_header(t, d)) return true;
    if (d->kind == HOST_ATTRIBUTE || file_is_pytorchs(d->file)) return true;

    const declaration *around = tagged_declaration(o, d->tag);
    if (around && (around->role == HOST_FUNCTION || around->role == HOST_VARIABLE ||
                   verdict_on(t->left_out, around)->fate != AS_WRITTEN))
        return true;
    return d->kind == UNUSED_NAME && namesakes_named(o, bare_name(t->memory, d->subject))->roles;
}

/* ---- Errors ---- */

static void report_error(unit_log *log, const attempt *t, const diagnostic *error);

static void report_cause(unit_log *log, const attempt *t, const char *cause) {
    diagnostic_list errors = diagnostics_of(t->memory, cause);
    EACH (error, errors)
        report_error(log, t, error);
}

static void explain_declaration(unit_log *log, const attempt *t, const declaration *d,
                                const symbol *name) {
    const token *where = &t->left_out->unit->outline.code.tokens[d->at.begin];
    const verdict *v = verdict_on(t->left_out, d);

    if (d->role == HOST_VARIABLE && !d->parent && !reach_keeps(&t->reach, d)) {
        log_at(log, where,
               "note: \"%s\" is a host variable. Pass it as an argument, or make it const or "
               "__device__",
               name->text);
    } else if (v->cause && reach_keeps(&t->reach, d) && d->role != HOST_FUNCTION) {
        report_cause(log, t, v->cause);
        if (map_get(&log->said, v->cause))
            log_at(log, where, "note: because of that, device code cannot use \"%s\"", name->text);
    }
}

static bool is_at(const token *t, const diagnostic *d) {
    return t->line == d->line && text_equal(t->file, d->file);
}

static void explain_word(unit_log *log, const attempt *t, const symbol *word) {
    EACH (d, namesakes_of(&t->left_out->unit->outline, word)->declarations)
        explain_declaration(log, t, *d, word);
}

/* The error's line, and the type that it quotes, may name what was left out. */
static void explain(unit_log *log, const attempt *t, const diagnostic *error) {
    const parsed_unit *u = t->left_out->unit;
    const syntax *s = &u->outline.code;
    for (size_t i = 0; i < s->count; i++) {
        if (!is_at(&s->tokens[i], error) || !edits_shows(&t->edits, i) ||
            u->uses[i].form == NO_NAME || u->uses[i].form == LOCAL_NAME)
            continue;

        explain_word(log, t, symbol_at(s, i));
        if (left_out_is_skipped_at(t->left_out, i))
            log_at(log, &s->tokens[i],
                   "note: the namespace %s " SKIPPED_NAMESPACE ". If device code needs it, add its "
                   "folder with -I",
                   symbol_at(s, i)->text);
    }

    explain_word(log, t, map_get(u->outline.symbols, bare_name(t->memory, error->subject)));
}

static void report_error(unit_log *log, const attempt *t, const diagnostic *error) {
    /* Declarations may be left out for each other's errors. */
    if (!map_add(log->memory, &log->said, text_format(log->memory, "\n%s", error->text))) return;

    explain(log, t, error);
    log_once(log, error->text);
    EACH (form, t->dialect.unsupported)
        if (is_at(form->where, error))
            log_at(log, form->where, "note: nvcc takes %s, but NVRTC does not", form->text);
}

void report_attempt(unit_log *log, const attempt *t) {
    bool source_failed = false;
    EACH (d, t->diagnostics) {
        if (!d->is_error && !is_noise(t, d)) log_once(log, d->text);
        if (d->is_error && !(d->request && source_failed)) report_error(log, t, d);
        source_failed |= d->is_error && !d->request;
    }
}

/* ---- Functions without a body ---- */

/* A field whose initialiser was left out gets a value from kiln_any_, which has no definition. */
static const char *missing_initialiser(const attempt *t) {
    EACH (d, t->left_out->unit->outline.declarations)
        if ((*d)->role == FIELD && reach_keeps(&t->reach, *d) && verdict_on(t->left_out, *d)->cause)
            return verdict_on(t->left_out, *d)->cause;
    return NULL;
}

const char *report_missing_body(const attempt *t, const char *missing) {
    arena *a = t->memory;
    const outline *o = &t->left_out->unit->outline;
    if (strstr(missing, "kiln_any_")) return missing_initialiser(t);

    const char *name = symbol_unqualified_name(a, missing).text;
    name += text_starts(name, "operator") ? strlen("operator") : *name == '~';

    /* A prototype for the device with no body to match may be of a function in another unit. */
    const declaration *cut = NULL;
    int unmatched_prototypes = 0;
    EACH (each, namesakes_named(o, name)->declarations) {
        const declaration *d = *each;
        if (!is_function(d)) continue;
        if (d->role != HOST_FUNCTION) unmatched_prototypes += d->at.body ? -1 : 1;

        bool is_cut = d->at.body && !edits_shows(&t->edits, d->at.body);
        if (is_cut && (!cut || (d->role != HOST_FUNCTION && reach_keeps(&t->reach, d)))) cut = d;
    }
    if (!cut || unmatched_prototypes > 0) return NULL;

    const token *where = &o->code.tokens[cut->at.begin];
    const char *cause = verdict_on(t->left_out, cut)->cause;
    const char *whole = demangle_whole(a, missing);
    if (cut->role == HOST_FUNCTION || !cause)
        return text_format(a,
                           "%s(%u): error: device code calls %s, which is a host function. Mark it "
                           "__device__",
                           where->file, where->line, whole);
    return text_format(a, "%s\n%s(%u): note: because of that, device code cannot call %s", cause,
                       where->file, where->line, whole);
}
