#include "format/mugen/map_entry.h"

#include <stdlib.h>

/* Whether the map is read with all its slips, as by an engine of Elecbyte's. */
static bool keeps_slips(const Mapping *mapping)
{
    return reader_hides(mapping->reader) && !reader_follows(mapping->reader, HABIT_MAP_BY_WORDS);
}

static bool is_hex(const Mapping *mapping, Str word)
{
    const Str prefix = str_slice(word, 0, 2);
    return str_is(prefix, "0x") || (str_is(prefix, "0X") && !keeps_slips(mapping));
}

uint32_t map_take_character(const Mapping *mapping, Str *word)
{
    uint32_t codepoint = (uint8_t)word->data[0];
    if (is_hex(mapping, *word)) {
        *word = str_skip(*word, 2);
        codepoint = 0;
        str_take_digits(word, 16, &codepoint);
    } else {
        *word = str_skip(*word, 1);
    }
    return codepoint;
}

/* A high code is spelt with `0X` on purpose, so that WinMUGEN takes it for the digit 0. So is the
 * space, to take that digit away again. */
static bool is_disguise(Str entry)
{
    Str digits = str_skip(entry, 2);
    uint32_t codepoint = 0;
    return str_starts_with(entry, STR("0X")) && str_take_digits(&digits, 16, &codepoint) &&
           (codepoint >= UINT8_MAX || codepoint == ' ');
}

void map_report_capital_x(const Mapping *mapping, Str word)
{
    const Span x = map_span(mapping, str_slice(word, 1, 1));
    quirk_report(mapping->reader,
                 &(Quirk){.rule = RULE_MAP_ENTRY,
                          .engines = mapping->def->engines &
                                     suited_without(mapping->reader, HABIT_MAP_BY_WORDS),
                          .at = x,
                          .cause = "this X is a capital",
                          .outcome = "the line maps the digit 0",
                          .advice = is_disguise(word) ? "move such lines above the entry for 0"
                                                      : "write 0x"});
}

static uint32_t read_character(const Mapping *mapping, Str word)
{
    Job *job = mapping->reader->job;
    const Span at = map_span(mapping, word);
    Str rest = word;
    const uint32_t codepoint = map_take_character(mapping, &rest);
    uint32_t meant = 0;
    Str as_utf8 = word;
    if (is_disguise(word) && keeps_slips(mapping)) {
        return codepoint;
    }
    if (str_starts_with(word, STR("0X")) && !is_disguise(word)) {
        map_report_capital_x(mapping, word);
    }
    if (is_hex(mapping, word)) {
        if (rest.length + 2 == word.length) {
            diag_help(
                diag_add(job, RULE_MAP_ENTRY, at,
                         "no hex digit follows '0x', so the engine maps no visible character"),
                "write the character's code, like 0x3B");
            return 0;
        }
    } else if (utf8_take(&as_utf8, &meant) && meant > ASCII_LAST && !as_utf8.length) {
        const char *hex = str_format(job->arena, "0x%02X", meant);
        Diag *diag =
            diag_add(job, RULE_MAP_MULTIBYTE, at,
                     "the engine takes only the first byte, and maps U+%04X in place of %s",
                     codepoint, unicode_label(job->arena, meant));
        diag_fix(diag_help(diag, str_format(job->arena, "write it as %s", hex)), at, hex);
        mapping->reader->misread_characters = true;
        return codepoint;
    }
    if (!unicode_is_scalar(codepoint)) {
        diag_help(
            diag_add(job, RULE_MAP_ENTRY, at, "this is no Unicode character, so it is never drawn"),
            "correct the code");
    } else if (rest.length) {
        const bool ignores = rest.length == 1 || is_hex(mapping, word) ||
                             reader_all_follow(mapping->reader, HABIT_MAP_BY_WORDS);
        diag_help(diag_add(job, RULE_MAP_ENTRY, at, "the engine maps %s and %s '%.*s'",
                           unicode_label(job->arena, codepoint), ignores ? "ignores" : "misreads",
                           STR_ARG(rest)),
                  "a character or a space is probably missing; write: character position width");
    }
    return codepoint;
}

static void report_blank_line(Mapping *mapping, Span shifted)
{
    if (!suited_with(mapping->reader, HABIT_BLANK_LINES_TAKE_CELLS)) {
        return;
    }
    Diag *diag =
        diag_add(mapping->reader->job, RULE_MAP_BLANK_LINE, map_span(mapping, mapping->blank_line),
                 "Ikemen GO gives this line a cell and M.U.G.E.N does not, so they draw "
                 "different glyphs for what follows");
    diag->help = "remove the line, or give the next entry its position";
    diag_relate(diag, shifted, "the first entry that shifts");
}

bool map_is_multibyte(Str text)
{
    uint32_t first = 0;
    return utf8_take(&text, &first) && first > ASCII_LAST;
}

static void note_duplicate(Mapping *mapping, const MapCell *cell, const IniLine *line)
{
    const size_t index =
        table_set(&mapping->by_character, KEY_OF(cell->codepoint), mapping->cells.count);
    if (index >= mapping->cells.count) {
        return;
    }
    MapCell *earlier = &mapping->cells.items[index];
    earlier->replaced = true;
    if (cell->codepoint == ' ') {
        return; /* it is never drawn, so such entries only take up cells */
    }
    if (cell->codepoint == '0' &&
        (is_disguise(cell->origin.text) || is_disguise(earlier->origin.text))) {
        return;
    }
    if (map_is_multibyte(cell->origin.text) && map_is_multibyte(earlier->origin.text)) {
        return; /* they only share their first byte, which was reported */
    }
    Diag *diag = reader_report_duplicate(mapping->reader, cell->codepoint, earlier->origin,
                                         cell->origin, "the engine draws this one");
    if (str_find_any(line->text, WORD_BLANKS) > 1 && line->text.data[0] != '0') {
        diag->help = "mend the start of this line: the engine takes only its first character";
    }
    /* Only then does taking the line out leave the running column as it is. */
    const bool repeats_line_above =
        index + 1 == mapping->cells.count && str_equal(earlier->origin.text, line->text);
    const bool is_same_cell = earlier->column == cell->column && earlier->width == cell->width;
    if (repeats_line_above && is_same_cell && !line->comment.length) {
        diag_fix(diag, map_span(mapping, line->whole), "");
    }
}

/* An entry's position and width as written; either may be empty. */
typedef struct {
    Str column, width;
} CellWords;

static CellWords cell_words(Str text)
{
    const Str column = str_take_word(&text, WORD_BLANKS);
    return (CellWords){column, str_take_word(&text, WORD_BLANKS)};
}

static int32_t leading_integer(Str word)
{
    int32_t value = 0;
    str_take_integer(&word, &value);
    return value;
}

/* Where the first word is too long, Elecbyte's engines find numbers inside it. */
static CellWords choose_words(const Mapping *mapping, Str line, Str word)
{
    Reader *reader = mapping->reader;
    const CellWords after_word = cell_words(str_skip(line, word.length));
    const bool is_glued = word.length > 2 && !is_hex(mapping, word);
    const CellWords by_bytes = is_glued ? cell_words(str_skip(line, 2)) : after_word;
    const int32_t width = by_bytes.width.length > 4 ? leading_integer(by_bytes.width) : 0;
    if (width > UINT16_MAX) {
        quirk_report(reader, &(Quirk){.rule = RULE_ENGINE_CRASH,
                                      .engines = mapping->def->engines &
                                                 suited_with(reader, HABIT_CRASHES_ON_WIDE_ENTRY),
                                      .fate = FATE_CRASH,
                                      .at = map_span(mapping, by_bytes.width),
                                      .cause = str_format(reader->job->arena,
                                                          "this is read as a width of %d", width),
                                      .advice = "write: character position width"});
    }
    const bool is_plausible = width <= UINT16_MAX || keeps_slips(mapping);
    return is_plausible && !reader_follows(reader, HABIT_MAP_BY_WORDS) ? by_bytes : after_word;
}

/* What is wrong inside the entry's first word was reported with that. */
static int32_t read_number(const Mapping *mapping, Str first_word, Str word)
{
    return word.data < first_word.data + first_word.length
               ? leading_integer(word)
               : mugen_integer(mapping->reader, map_span(mapping, word));
}

static void report_negative(const Mapping *mapping, Str word, const char *message)
{
    diag_help(
        diag_add(mapping->reader->job, RULE_MAP_ENTRY, map_span(mapping, word), "%s", message),
        "write: character position width");
}

static int32_t read_column(const Mapping *mapping, Str first_word, Str word)
{
    const int32_t written = read_number(mapping, first_word, word);
    if (written < 0 && reader_follows(mapping->reader, HABIT_CLIPS_CELLS)) {
        report_negative(mapping, word, "the engine reads this negative position as 0");
        return 0;
    }
    return (int32_t)clamp(written, -UINT16_MAX, UINT16_MAX);
}

static int32_t read_width(const Mapping *mapping, Str first_word, Str word)
{
    const int32_t written = read_number(mapping, first_word, word);
    if (written < 0) {
        report_negative(
            mapping, word,
            "this width is negative: M.U.G.E.N loses the glyph, and Ikemen GO the sign");
    }
    return abs(written);
}

bool map_takes_zeros_as_written(const Reader *reader)
{
    return reader_hides(reader) || reader_follows(reader, HABIT_CLIPS_CELLS);
}

/* M.U.G.E.N takes a disguise's position for the digit's width, and 0 is as good as no entry. It
 * gets that far only if the code has no letter. */
static void watch_digit_0(Mapping *mapping, const MapCell *cell, Str word, Str rest)
{
    if (is_disguise(word)) {
        const bool is_decimal = !str_trim(str_skip(word, 2), "0123456789").length;
        const bool is_harmless =
            !mapping->has_digit_0 && is_decimal && str_is(cell_words(rest).column, "0");
        mapping->harming_disguise = is_harmless ? (Str){0} : word;
    } else if (cell->codepoint == '0') {
        mapping->has_digit_0 = true;
        mapping->harming_disguise = (Str){0};
    }
}

/* The cell as Elecbyte's engines find it. They stop at the first thing that is no number, such as a
 * letter in a code after `0X`, and a position that is given does not move the entries below. */
static MapCell scan_cell(Mapping *mapping, MapCell cell, Str entry)
{
    Str rest = str_skip(entry, 2);
    uint32_t code = 0;
    if (str_starts_with(entry, STR("0x"))) {
        str_take_digits(&rest, 16, &code);
    }
    int32_t numbers[] = {mapping->sum_of_widths, mapping->def->size.x};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        rest = str_trim(rest, WORD_BLANKS);
        int32_t number = 0;
        if (!str_take_integer(&rest, &number)) {
            break;
        }
        numbers[i] = number;
    }
    cell.column = (int32_t)clamp(numbers[0], -UINT16_MAX, UINT16_MAX);
    cell.width = MIN(numbers[1], UINT16_MAX);
    mapping->sum_of_widths = saturate((int64_t)mapping->sum_of_widths + cell.width);
    return cell;
}

static void report_drift(Mapping *mapping, const MapCell *cell, int32_t scanned_column)
{
    const bool is_drawn = cell->codepoint > ' ' && cell->codepoint < ASCII_LAST;
    if (mapping->has_reported_drift || !is_drawn || cell->column == scanned_column) {
        return;
    }
    Reader *reader = mapping->reader;
    mapping->has_reported_drift = true;
    quirk_report(
        reader,
        &(Quirk){.rule = RULE_MAP_ENTRY,
                 .engines = mapping->def->engines & suited_without(reader, HABIT_MAP_BY_WORDS),
                 .at = cell->origin,
                 .cause = "this entry gives no position",
                 .outcome = str_format(reader->job->arena,
                                       "it starts at %d (the sum of the widths above) and not %d",
                                       scanned_column, cell->column),
                 .advice = "give it and the entries below their positions"});
}

void map_add_entry(Mapping *mapping, const IniLine *line)
{
    Reader *reader = mapping->reader;
    Str rest = line->text;
    const Str word = str_take_word(&rest, WORD_BLANKS);
    Str entry = line->text;
    CellWords words = choose_words(mapping, line->text, word);
    if (str_is(words.column, "0") && str_is(words.width, "0") &&
        definition_says(mapping->def, KEY_TYPE, "fixed")) {
        VEC_PUSH(reader->job->arena, &mapping->zeros, str_skip(line->text, word.length));
        if (!map_takes_zeros_as_written(reader)) {
            words = (CellWords){0};
            entry = word;
        }
    }
    MapCell cell = {.codepoint = read_character(mapping, word),
                    .column = mapping->column,
                    .width = mapping->def->size.x,
                    .origin = map_span(mapping, line->text)};
    if (words.column.length) {
        cell.column = read_column(mapping, word, words.column);
    } else if (mapping->blank_line.data) {
        report_blank_line(mapping, cell.origin);
    }
    if (words.width.length) {
        cell.width = read_width(mapping, word, words.width);
    }
    mapping->blank_line = (Str){0};
    mapping->column = saturate((int64_t)cell.column + cell.width);
    const MapCell scanned = scan_cell(mapping, cell, entry);
    if (!words.column.length) {
        report_drift(mapping, &cell, scanned.column);
    }
    if (keeps_slips(mapping)) {
        cell = scanned;
    }
    watch_digit_0(mapping, &cell, word, rest);
    note_duplicate(mapping, &cell, line);
    VEC_PUSH(reader->job->arena, &mapping->cells, cell);
}
