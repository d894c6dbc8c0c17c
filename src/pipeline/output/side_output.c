#include "pipeline/output/side_output.h"

#include "base/bounds.h"
#include "base/unicode.h"
#include "image/png.h"
#include "pipeline/output/staging.h"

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

/* NULL if nothing of the user's would be lost. */
static const char *obstacle(const Run *run, const char *path, Str bytes, Namer namer)
{
    const FileInfo info = os_info(path);
    if (info.kind == FILE_SPECIAL && namer == NAMED_BY_PROJECT) {
        return "a project may only write to a regular file";
    }
    if (info.kind != FILE_REGULAR || file_holds(path, bytes)) {
        return NULL;
    }
    if (run_has_read(run, info.id)) {
        return "this run reads this file";
    }
    /* As mktemp or `touch` leaves it. */
    if (!info.size && namer == NAMED_BY_USER) {
        return NULL;
    }
    Arena *scratch = arena_new();
    Str old = STR("");
    os_read(scratch, path, LIMIT_TEXT_BYTES, EXCESS_READ_START, &old, &(FileInfo){0});
    const bool may_replace = old.length && is_same_kind(old, bytes);
    arena_free(scratch);
    return may_replace ? NULL : "a file of another kind is in the way";
}

bool save_side_output(Run *run, const char *path, Str bytes, Namer namer)
{
    const char *problem = obstacle(run, path, bytes, namer);
    if (problem) {
        diag_help(
            diag_add(run->job, RULE_OUTPUT_BLOCKED, span_named(run->arena, path), "%s", problem),
            "choose another name for the output");
        return false;
    }
    return save_file(run, path, bytes, LINK_FOLLOWED);
}
