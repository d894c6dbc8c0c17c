#include "diag/finding.h"

#include "base/bounds.h"
#include "base/unicode.h"

/* Of a long line, this many bytes are shown before the place and from it on. */
enum { SHOWN_BEFORE = 60, SHOWN_AFTER = 140, LONGEST_COUNTED = 4096 };

typedef struct LineIndex {
    const char *file;
    VEC(uint32_t) starts;
} LineIndex;

Locator locator_new(Arena *keep, Arena *scratch)
{
    return (Locator){.keep = keep, .scratch = scratch, .index_by_source = {.arena = scratch}};
}

static const LineIndex *index_of(Locator *locator, const Source *source)
{
    const uintptr_t key = (uintptr_t)source;
    const size_t known = table_add(&locator->index_by_source, KEY_OF(key), locator->indexes.count);
    if (known < locator->indexes.count) {
        return locator->indexes.items[known];
    }
    LineIndex *index = NEW(locator->scratch, LineIndex);
    index->file = str_copy(locator->keep, str_from(source->path));
    const Str text = source->bytes;
    for (size_t at = text.length - str_without_prefix(text, STR(UTF8_BOM)).length;
         !source->binary && at <= text.length; at += str_find_byte(str_skip(text, at), '\n') + 1) {
        VEC_PUSH(locator->scratch, &index->starts, (uint32_t)at);
    }
    VEC_PUSH(locator->scratch, &locator->indexes, index);
    return index;
}

static size_t line_of(const LineIndex *index, size_t offset)
{
    size_t low = 0;
    for (size_t high = index->starts.count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        if (index->starts.items[middle] <= offset) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

static const char *shown(Arena *arena, Str text)
{
    char *copy = str_copy(arena, text);
    for (size_t i = 0; i < text.length; i++) {
        if (copy[i] == '\t') {
            copy[i] = ' ';
        }
    }
    return utf8_printable(arena, (Str){copy, text.length});
}

static void set_excerpt(const Locator *locator, Place *place, Str before, Str rest, size_t length)
{
    const size_t hidden = before.length - MIN(before.length, SHOWN_BEFORE);
    const char *head = str_format(locator->scratch, "%s%s", hidden ? "..." : "",
                                  shown(locator->scratch, str_skip(before, hidden)));
    const Str tail = str_slice(rest, 0, SHOWN_AFTER);
    place->excerpt = str_format(locator->keep, "%s%s%s", head, shown(locator->scratch, tail),
                                tail.length < rest.length ? "..." : "");
    place->caret_at = utf8_width(head);
    place->caret_width = utf8_width(shown(locator->scratch, str_slice(tail, 0, length)));
    place->end_column = place->column + (uint32_t)utf8_count(str_slice(tail, 0, length));
}

Place locate(Locator *locator, Span span)
{
    if (!span.source) {
        return (Place){0};
    }
    const LineIndex *index = index_of(locator, span.source);
    Place place = {
        .file = index->file, .has_offset = span.text.data != NULL, .offset = span_offset(span)};
    if (!place.has_offset || !index->starts.count) {
        return place;
    }
    const size_t line = line_of(index, place.offset);
    const size_t start = index->starts.items[line];
    const size_t offset = MAX(place.offset, start);
    const Str before = str_slice(span.source->bytes, start, offset - start);
    Str rest = str_slice(span.source->bytes, offset, SHOWN_AFTER + 2);
    rest = str_trim_end(str_split(&rest, '\n'), "\r");
    place.line = (uint32_t)line + 1;
    place.column =
        (uint32_t)(before.length > LONGEST_COUNTED ? before.length : utf8_count(before)) + 1;

    if (span.source->is_private) {
        place.excerpt = "(not shown: this file lies outside the project's folder)";
        place.end_column = place.column;
    } else {
        set_excerpt(locator, &place, before, rest, span.text.length);
    }
    return place;
}

static const char *kept(Arena *keep, const char *text)
{
    enum { LONGEST_MESSAGE = 2000 };
    return text ? str_copy(keep, str_slice(str_from(text), 0, LONGEST_MESSAGE)) : NULL;
}

/* Whether the text has more than a single character in quotes. */
static bool quotes_words(const char *message)
{
    const Str text = str_from(message ? message : "");
    for (size_t i = 0; i < text.length; i++) {
        const bool opens = byte_in(text.data[i], "'\"") && (i == 0 || text.data[i - 1] == ' ');
        Str rest = str_skip(text, i + 1);
        uint32_t character = 0;
        if (opens && utf8_take(&rest, &character) &&
            !str_starts_with(rest, str_slice(text, i, 1))) {
            return true;
        }
    }
    return false;
}

/* A file outside the project may be anything, such as a list of passwords that was named as a map.
 * Only a real font gets as far as naming other files. */
static bool would_show_private_text(const Diag *diag, const char *message)
{
    if (!diag->at.source || !diag->at.source->is_private || diag->rule == RULE_MISSING_FILE ||
        diag->rule == RULE_FILE_CASE) {
        return false;
    }
    return diag->rule == RULE_DAMAGED_FILE ||
           (diag->at.text.data && (quotes_words(message) || quotes_words(diag->help)));
}

static Finding finding_of(Locator *locator, const Diag *diag, const char *message)
{
    Arena *keep = locator->keep;
    const char *help = diag->help;
    Advice advice = diag->advice;
    if (would_show_private_text(diag, message)) {
        message = rules[diag->rule].summary;
        help = NULL;
        advice.pattern = "to see more, check that font itself: {lint @}";
    }

    return (Finding){.rule = diag->rule,
                     .severity = diag->severity,
                     .at = locate(locator, diag->at),
                     .related = locate(locator, diag->related),
                     .message = kept(keep, message),
                     .related_message = kept(keep, diag->related_message),
                     .help = kept(keep, help),
                     .advice = advice_copy(keep, &advice),
                     .fixable = diag_can_fix(diag)};
}

/* Roughly what the job's findings will take until the report is printed. */
static bool run_has_room(const Job *job)
{
    size_t bytes = 0;
    for (size_t i = 0; i < job->diags.count; i++) {
        const Diag *diag = &job->diags.items[i];
        bytes += sizeof(Finding) + SHOWN_BEFORE + SHOWN_AFTER + str_from(diag->message).length;
        if (diag->at.source) {
            bytes += str_from(diag->at.source->path).length;
        }
    }
    return !job->workshop.budget || budget_keep_findings(job->workshop.budget, bytes);
}

static void copy_gravest(Locator *locator, Findings *findings, const Job *job)
{
    const Diag *gravest = NULL;
    size_t others = 0;
    for (const Diag *diag = job->diags.items; diag < job->diags.items + job->diags.count; diag++) {
        if (diag->is_silenced) {
            continue;
        }
        if (gravest) {
            others++;
        }
        if (!gravest || diag->severity > gravest->severity) {
            gravest = diag;
        }
    }
    if (gravest) {
        const char *more =
            others ? str_format(job->arena,
                                " (the report is full, so %zu more of this font are not listed)",
                                others)
                   : "";
        Finding finding = finding_of(locator, gravest,
                                     str_format(job->arena, "%.200s%s", gravest->message, more));
        finding.stands_for_more = others > 0;
        VEC_PUSH(locator->keep, findings, finding);
    }
}

void findings_copy(Arena *keep, Findings *findings, Job *job)
{
    job_close_overflow(job);
    Locator locator = locator_new(keep, job->arena);
    if (job->diags.count && !run_has_room(job)) {
        copy_gravest(&locator, findings, job);
        return;
    }
    const uint32_t cap = job->lists_all ? LIMIT_GLYPHS : LIMIT_FINDINGS_PER_RULE;
    uint32_t taken[RULE_COUNT] = {0};
    for (size_t i = 0; i < job->diags.count; i++) {
        const Diag *diag = &job->diags.items[i];
        const char *message = diag->message;
        const uint32_t found = job->tallies[diag->rule].heard;
        if (diag->is_silenced || (++taken[diag->rule] > cap && !diag->is_past_cap)) {
            continue;
        }
        if (taken[diag->rule] == cap && found > cap) {
            message = str_format(job->arena, "%s (%u more like this are not listed)", message,
                                 found - cap);
        }
        Finding finding = finding_of(&locator, diag, message);
        /* Any of them may be the gravest of those that are left out. */
        finding.stands_for_more = found > cap;
        VEC_PUSH(keep, findings, finding);
    }
}

void findings_take(Arena *keep, Findings *findings, Job *job)
{
    findings_copy(keep, findings, job);
    job_clear_diags(job);
}

const char *finding_help(Arena *arena, const Finding *finding)
{
    if (!finding->advice.pattern) {
        return finding->help;
    }
    const char *advice = advice_text(arena, &finding->advice);
    return finding->help ? str_format(arena, "%s; %s", finding->help, advice) : advice;
}

bool finding_was_seen(Table *seen, const Finding *finding)
{
    uint64_t hash =
        hash_bytes(str_from(finding->message), finding->at.offset * RULE_COUNT + finding->rule);
    hash = hash_bytes(str_from(finding->at.file ? finding->at.file : ""), hash);
    return !table_mark(seen, KEY_OF(hash));
}

void findings_add(Arena *arena, Findings *findings, const Findings *more, Severity least)
{
    for (size_t i = 0; i < more->count; i++) {
        if (more->items[i].severity >= least) {
            VEC_PUSH(arena, findings, more->items[i]);
        }
    }
}
