#include "pipeline/output/side_output.h"

#include "base/bounds.h"
#include "base/unicode.h"
#include "image/png.h"
#include "pipeline/output/plan.h"

enum { HEAD_BYTES = 4096 };

static bool is_picture(Str bytes)
{
    return str_starts_with(bytes, STR(PNG_SIGNATURE));
}

static bool is_page(Str bytes)
{
    return str_contains(str_slice(bytes, 0, HEAD_BYTES),
                        "<meta name=\"generator\" content=\"fntc\">");
}

/* One rule whose files each have a line, and then only empty rules, of which there is at least one.
 * A list that someone wrote by hand has none. */
static bool is_depfile(Str bytes)
{
    Str rest = bytes;
    if (!str_ends_with_nocase(str_trim_end(str_split(&rest, '\n'), "\r"), ": \\")) {
        return false;
    }
    while (str_starts_with(rest, STR("  "))) {
        str_split(&rest, '\n');
    }
    size_t empty_rules = 0;
    for (; rest.length; empty_rules++) {
        const Str line = str_trim_end(str_split(&rest, '\n'), "\r; ");
        if (!str_ends_with_nocase(line, ":")) {
            return false;
        }
    }
    return empty_rules > 0;
}

/* Each character once, in order. */
static bool is_character_list(Str bytes)
{
    uint32_t previous = 0;
    uint32_t codepoint = 0;
    while (utf8_take(&bytes, &codepoint)) {
        if (codepoint == '\n' || codepoint == '\r') {
            continue;
        }
        if (codepoint <= previous) {
            return false;
        }
        previous = codepoint;
    }
    return !bytes.length;
}

/* Empty unless the text starts a JSON object. */
static Str first_key(Str bytes)
{
    Str rest = str_trim_start(str_without_prefix(bytes, STR(UTF8_BOM)), " \t\r\n");
    if (!str_starts_with(rest, STR("{"))) {
        return STR("");
    }
    rest = str_trim_start(str_skip(rest, 1), " \t\r\n");
    return str_starts_with(rest, STR("\"")) ? str_slice(rest, 0, str_find_byte(rest, ':'))
                                            : STR("");
}

static bool is_same_kind(Str old, Str fresh)
{
    static bool (*const kinds[])(Str bytes) = {is_picture, is_page, is_depfile, is_character_list};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i](fresh)) {
            return kinds[i](old);
        }
    }
    return first_key(fresh).length && str_equal(first_key(old), first_key(fresh));
}

static const char elsewhere[] = "choose another name for the output";

static bool is_of_its_kind(const void *context, Job *job, const FileChange *change)
{
    const Namer *namer = context;
    Arena *scratch = arena_new();
    Str old = STR("");
    const OsError error =
        os_read(scratch, change->path, LIMIT_TEXT_BYTES, EXCESS_READ_START, &old, &(FileInfo){0});
    /* mktemp and `touch` leave an empty file. */
    const bool may_replace =
        old.length ? is_same_kind(old, change->bytes) : !error && *namer == NAMED_BY_USER;
    arena_free(scratch);
    return may_replace ||
           plan_refuse(job, change->path, "a file of another kind is in the way", elsewhere);
}

bool save_side_output(Run *run, const char *path, Str bytes, Namer namer)
{
    if (os_info(path).kind != FILE_SPECIAL) {
        FileChange change = file_change_new(PLAN_CREATE, path, bytes);
        change.follows_link = true;
        const PlanTerms terms = {
            .run = run, .consent = is_of_its_kind, .context = &namer, .elsewhere = elsewhere};
        return plan_carry_out(&(Plan){&change, 1, 1}, &terms);
    }
    if (namer == NAMED_BY_PROJECT) {
        return plan_refuse(run->job, path, "a project may only write to a regular file", elsewhere);
    }
    const OsError error = os_write_special(path, bytes);
    return !error || plan_fail(run->job, path, error);
}
