#include "format/bmfont/lines.h"

enum { RAYLIB_LINE_BYTES = 256, COCOS_LINE_BYTES = 512 };

void lines_check_length(const LineCheck *check, Str line)
{
    if (line.length >= COCOS_LINE_BYTES) {
        descriptor_note(check->descriptor, QUIRK_VERY_LONG_LINE, line);
    } else if (line.length >= RAYLIB_LINE_BYTES) {
        descriptor_note(check->descriptor, QUIRK_LONG_LINE, line);
    }
}

static Stage stage_of(Str name, Tag tag)
{
    static const Stage stages[TAG_COUNT] = {
        [TAG_INFO] = STAGE_INFO,  [TAG_COMMON] = STAGE_COMMON,    [TAG_PAGE] = STAGE_PAGES,
        [TAG_CHAR] = STAGE_CHARS, [TAG_KERNING] = STAGE_KERNINGS, [TAG_DISTANCE] = STAGE_OTHER};
    if (tag < TAG_COUNT) {
        return stages[tag];
    }
    if (str_is_nocase(name, "chars")) {
        return STAGE_CHAR_COUNT;
    }
    return str_is_nocase(name, "kernings") ? STAGE_KERNING_COUNT : STAGE_OTHER;
}

static bool is_lower_case(Str word)
{
    for (size_t i = 0; i < word.length; i++) {
        if (word.data[i] < 'a' || word.data[i] > 'z') {
            return false;
        }
    }
    return word.length > 0;
}

/* Whether a line starts with its tag in lower case and one space. */
static bool starts_plainly(Str line, Str name)
{
    const char *after = line.data + name.length;
    return name.data == line.data && is_lower_case(name) && line.length > name.length + 1 &&
           after[0] == ' ' && after[1] != ' ';
}

static void check_order(LineCheck *check, Str line, Stage stage)
{
    Descriptor *descriptor = check->descriptor;
    const bool may_repeat = stage == STAGE_PAGES || stage == STAGE_CHARS || stage == STAGE_KERNINGS;
    /* libGDX looks for `kernings` past any other lines, and raylib has stopped reading by then. */
    const bool may_follow_strays = stage == STAGE_KERNING_COUNT;
    if (stage == STAGE_COMMON && descriptor->records[TAG_PAGE].count) {
        descriptor_note(descriptor, QUIRK_LATE_COMMON, line);
    } else if (check->stage == STAGE_START && (stage != STAGE_INFO || check->stray.data)) {
        descriptor_note(descriptor, QUIRK_FIRST_LINE, check->stray.data ? check->stray : line);
    } else if (check->stray.data && !may_follow_strays) {
        descriptor_note(descriptor, QUIRK_LINE_ORDER, check->stray);
    } else if (stage < check->stage || (stage == check->stage && !may_repeat)) {
        descriptor_note(descriptor, QUIRK_LINE_ORDER, line);
    }
    check->stage = stage;
    check->stray = (Str){0};
}

void lines_check_next(LineCheck *check, Str line, Str name, Tag tag)
{
    Descriptor *descriptor = check->descriptor;
    const Stage stage = stage_of(name, tag);
    if (stage == STAGE_OTHER) {
        if (!check->stray.data) {
            check->stray = line;
        }
        if (starts_plainly(line, name)) {
            descriptor_note(descriptor, QUIRK_UNKNOWN_TAG, name);
        }
        return;
    }
    check_order(check, line, stage);
    const bool has_wide_gaps = stage == STAGE_COMMON && str_contains(str_trim_end(line, " "), "  ");
    if (!starts_plainly(line, name) || has_wide_gaps) {
        descriptor_note(descriptor, QUIRK_SPACING, line);
    }
    if (stage == STAGE_CHAR_COUNT) {
        check->char_count = str_trim(line, " \t");
    } else if (stage == STAGE_KERNING_COUNT) {
        check->kerning_count = str_trim(line, " \t");
    }
}

static void check_bom(const Descriptor *descriptor)
{
    const Span bom = {descriptor->source, str_slice(descriptor->source->bytes, 0, 3)};
    if (str_is(bom.text, UTF8_BOM)) {
        diag_fix(diag_help(diag_add(descriptor->job, RULE_TEXT_BOM, bom,
                                    "LOVE and PixiJS refuse a file that starts with a BOM"),
                           "save it as UTF-8 without a BOM"),
                 bom, "");
    }
}

static Str after_equals(Str line)
{
    return str_trim_start(str_skip(line, str_find_byte(line, '=') + 1), " ");
}

/* No consumer minds this count, but it shows a file that was cut between two lines. */
static void check_kerning_count(const Descriptor *descriptor, Str line)
{
    const size_t count = descriptor->records[TAG_KERNING].count;
    Str value = after_equals(line);
    int32_t stated = 0;
    if (str_take_integer(&value, &stated) && stated > (int64_t)count + 1) {
        diag_help(diag_add(descriptor->job, RULE_BAD_NUMBER, (Span){descriptor->source, line},
                           "%d kerning pairs are announced, but the file has %zu", stated, count),
                  "if the file was cut short, restore it; else correct the count");
    }
}

/* Real counts are often one too high. More means a cut file. */
static void check_char_count(Descriptor *descriptor, Str line)
{
    Job *job = descriptor->job;
    const size_t count = descriptor->records[TAG_CHAR].count;
    const Str value = after_equals(line);
    Str rest = value;
    int32_t stated = 0;
    const Span at = {descriptor->source, line};
    if (!str_take_integer(&rest, &stated)) {
        descriptor_note(descriptor, QUIRK_NO_CHAR_COUNT, line);
    } else if (stated > (int64_t)count + 1) {
        diag_help(
            diag_add(
                job, RULE_BAD_NUMBER, at,
                "%d characters are announced, but only %zu follow, which raylib does not survive",
                stated, count),
            "if the file was cut short, restore it; else correct the count");
    } else if (stated != (int64_t)count) {
        Diag *diag = diag_add(job, RULE_RECORD_COUNT, at,
                              "raylib reads exactly %d char line%s, but there %s %zu", stated,
                              stated == 1 ? "" : "s", count == 1 ? "is" : "are", count);
        const Span digits = {descriptor->source, str_slice(value, 0, value.length - rest.length)};
        diag_fix(diag_help(diag, "correct the count"), digits,
                 str_format(job->arena, "%zu", count));
    }
}

void lines_check_end(const LineCheck *check)
{
    Descriptor *descriptor = check->descriptor;
    const Str bytes = descriptor->source->bytes;
    check_bom(descriptor);
    if (descriptor->records[TAG_CHAR].count || check->char_count.data) {
        check_char_count(descriptor, check->char_count);
    }
    check_kerning_count(descriptor, check->kerning_count);
    if (descriptor->records[TAG_KERNING].count && !check->kerning_count.data) {
        const RecordHead *first = descriptor_record(descriptor, TAG_KERNING, 0);
        descriptor_note(descriptor, QUIRK_NO_KERNING_COUNT, first->at);
    }
    if (bytes.length && bytes.data[bytes.length - 1] != '\n') {
        descriptor_note(descriptor, QUIRK_NO_LAST_NEWLINE, str_skip(bytes, bytes.length));
    }
}
