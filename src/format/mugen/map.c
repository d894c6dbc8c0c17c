#include "format/mugen/map.h"

#include "base/bounds.h"

#include <stdlib.h>

#define WORD_BLANKS " \t\r\f"

/* A comment that may have been meant as the entry for `;`. */
typedef struct {
    Str text;
    bool fits;        /* it has the form of the entries round it */
    bool after_colon; /* where that entry usually stands */
    size_t next_cell; /* the index of the entry after it */
} Semicolon;

typedef struct {
    Reader *reader;
    const Definition *def;
    MapCells cells;
    Table by_character;
    int32_t column;
    int32_t sum_of_widths; /* where Elecbyte's engines put an entry that gives no position */
    bool has_reported_drift;
    Str blank_line; /* the first since an entry last gave its position */
    VEC(Semicolon) semicolons;
    VEC(Str) zeros; /* each ` 0 0` of a Fixed font */
    bool has_digit_0;
    Str harming_disguise; /* the last, if it leaves M.U.G.E.N a wrong glyph for the digit 0 */
} Mapping;

static Span span_of(const Mapping *mapping, Str text)
{
    return (Span){mapping->def->source, text};
}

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

/* Takes what the engine reads of an entry's first word: a code in hex, or else one byte. */
static uint32_t take_character(const Mapping *mapping, Str *word)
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

static void report_capital_x(const Mapping *mapping, Str word)
{
    const Span x = span_of(mapping, str_slice(word, 1, 1));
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
    const Span at = span_of(mapping, word);
    Str rest = word;
    const uint32_t codepoint = take_character(mapping, &rest);
    uint32_t meant = 0;
    Str as_utf8 = word;
    if (is_disguise(word) && keeps_slips(mapping)) {
        return codepoint;
    }
    if (str_starts_with(word, STR("0X")) && !is_disguise(word)) {
        report_capital_x(mapping, word);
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
        diag_add(mapping->reader->job, RULE_MAP_BLANK_LINE, span_of(mapping, mapping->blank_line),
                 "Ikemen GO gives this line a cell and M.U.G.E.N does not, so they draw "
                 "different glyphs for what follows");
    diag->help = "remove the line, or give the next entry its position";
    diag_relate(diag, shifted, "the first entry that shifts");
}

static bool is_multibyte(Str text)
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
    if (is_multibyte(cell->origin.text) && is_multibyte(earlier->origin.text)) {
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
        diag_fix(diag, span_of(mapping, line->whole), "");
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
                                      .at = span_of(mapping, by_bytes.width),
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
               : mugen_integer(mapping->reader, span_of(mapping, word));
}

static void report_negative(const Mapping *mapping, Str word, const char *message)
{
    diag_help(diag_add(mapping->reader->job, RULE_MAP_ENTRY, span_of(mapping, word), "%s", message),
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

static bool takes_zeros_as_written(const Reader *reader)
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

static void add_entry(Mapping *mapping, const IniLine *line)
{
    Reader *reader = mapping->reader;
    Str rest = line->text;
    const Str word = str_take_word(&rest, WORD_BLANKS);
    Str entry = line->text;
    CellWords words = choose_words(mapping, line->text, word);
    if (str_is(words.column, "0") && str_is(words.width, "0") &&
        definition_says(mapping->def, KEY_TYPE, "fixed")) {
        VEC_PUSH(reader->job->arena, &mapping->zeros, str_skip(line->text, word.length));
        if (!takes_zeros_as_written(reader)) {
            words = (CellWords){0};
            entry = word;
        }
    }
    MapCell cell = {.codepoint = read_character(mapping, word),
                    .column = mapping->column,
                    .width = mapping->def->size.x,
                    .origin = span_of(mapping, line->text)};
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

/* What such an entry overwrites depends on the game, so the font's fate cannot be told. */
static void report_past_tables(Reader *reader, EngineSet engines, Span entry)
{
    quirk_report(reader, &(Quirk){.rule = RULE_ENGINE_CRASH,
                                  .engines = engines,
                                  .at = entry,
                                  .cause = "this code is far above 0xFF",
                                  .outcome = "the font can vanish or the game crash",
                                  .advice = REWRITE_AS_FNT});
}

/* WinMUGEN's tables hold 255 positions, and right after them the widths. */
static void overflow_table(Mapping *mapping)
{
    enum { TABLE_SIZE = 255 };
    Reader *reader = mapping->reader;
    Arena *arena = reader->job->arena;
    const EngineSet engines = mapping->def->engines & suited_with(reader, HABIT_MAP_OF_255);
    bool is_reported = false;
    bool is_past_tables = false;
    for (size_t i = 0, count = mapping->cells.count; engines && i < count; i++) {
        const MapCell cell = mapping->cells.items[i];
        const uint32_t victim = cell.codepoint - TABLE_SIZE;
        if (cell.codepoint < TABLE_SIZE || !str_starts_with(cell.origin.text, STR("0x"))) {
            continue;
        }
        if (victim > ASCII_LAST) {
            if (victim >= TABLE_SIZE && !is_past_tables) {
                is_past_tables = true;
                report_past_tables(reader, engines, cell.origin);
            }
            continue;
        }
        if (!victim) {
            quirk_report(reader, &(Quirk){.rule = RULE_ENGINE_CRASH,
                                          .engines = engines,
                                          .fate = FATE_CRASH,
                                          .at = cell.origin,
                                          .cause = "the map has an entry 0xFF",
                                          .advice = "remove the line"});
            continue;
        }
        const size_t own = table_get(&mapping->by_character, KEY_OF(victim));
        if (own < i && victim != ' ' && !is_reported) {
            is_reported = true;
            quirk_report(reader,
                         &(Quirk){.rule = RULE_HIDDEN_INK,
                                  .engines = engines,
                                  .at = cell.origin,
                                  .cause = "this code is above 0xFF",
                                  .outcome = str_format(arena, "the width of %s is overwritten",
                                                        unicode_label(arena, victim)),
                                  .advice = "move such lines to the top of [Map]"});
        }
        if (reader_hides(reader) && own < i) {
            mapping->cells.items[own].width = cell.column;
        } else if (reader_hides(reader) && own == TABLE_NONE) {
            VEC_PUSH(arena, &mapping->cells,
                     (MapCell){.codepoint = victim, .width = cell.column, .origin = cell.origin});
        }
    }
}

/* How many numbers follow a line's first character, or -1 if anything else does. */
static int32_t numbers_in(Str text)
{
    Str rest = str_skip(text, 1);
    int32_t count = 0;
    if (rest.length && !byte_in(rest.data[0], WORD_BLANKS)) {
        return -1;
    }
    rest = str_slice(rest, 0, str_find_byte(rest, ';'));
    for (Str word = str_take_word(&rest, WORD_BLANKS); word.length;
         word = str_take_word(&rest, WORD_BLANKS)) {
        int32_t number = 0;
        count++;
        if (!str_take_integer(&word, &number) || word.length || count > 2) {
            return -1;
        }
    }
    return count;
}

static bool has_numbers(const MapCell *cell)
{
    return str_find_any(cell->origin.text, WORD_BLANKS) < cell->origin.text.length;
}

static void add_blank(Mapping *mapping, const IniLine *line)
{
    if (reader_follows(mapping->reader, HABIT_BLANK_LINES_TAKE_CELLS)) {
        mapping->column = saturate((int64_t)mapping->column + mapping->def->size.x);
    }
    if (line->comment.length && numbers_in(line->comment) >= 0) {
        const size_t count = mapping->cells.count;
        const MapCell *previous = count ? &mapping->cells.items[count - 1] : NULL;
        /* Among entries with numbers, a bare `;` is only an empty comment. */
        const bool fits = numbers_in(line->comment) > 0 || (previous && !has_numbers(previous));
        const bool after_colon = fits && previous && previous->codepoint == ':';
        VEC_PUSH(mapping->reader->job->arena, &mapping->semicolons,
                 (Semicolon){.text = line->comment,
                             .fits = fits,
                             .after_colon = after_colon,
                             .next_cell = count});
        if (after_colon) {
            return;
        }
    }
    if (!mapping->blank_line.data && mapping->def->size.x) {
        mapping->blank_line = str_trim_end(line->whole, "\r\n");
    }
}

/* Where a comment takes no cell, an entry in its place moves on those that give no position. */
static bool would_shift_next(const Mapping *mapping, const Semicolon *line)
{
    return !reader_all_follow(mapping->reader, HABIT_BLANK_LINES_TAKE_CELLS) &&
           line->next_cell < mapping->cells.count &&
           !has_numbers(&mapping->cells.items[line->next_cell]);
}

static void report_semicolons(const Mapping *mapping)
{
    const uint32_t semicolon = ';';
    const bool mapped = table_has(&mapping->by_character, KEY_OF(semicolon));
    for (size_t i = 0; i < mapping->semicolons.count; i++) {
        const Semicolon *line = &mapping->semicolons.items[i];
        const bool meant = line->after_colon || numbers_in(line->text) == 2;
        const Span mark = span_of(mapping, str_slice(line->text, 0, 1));
        Diag *diag = diag_add(mapping->reader->job, RULE_MAP_SEMICOLON, mark,
                              "the engine reads this line as a comment, not as a glyph for ';'");
        diag->help = "write the character as 0x3B";
        if (meant && !mapped && would_shift_next(mapping, line)) {
            diag->help =
                "if the strip has a cell for it, write 0x3B; the glyphs after it then move "
                "on by one cell, so --fix leaves that to you";
        } else if (meant && !mapped) {
            diag_fix(diag, mark, "0x3B");
        } else if (!line->fits || (mapped && numbers_in(line->text) == 0)) {
            diag->severity = SEVERITY_NOTE;
        }
    }
}

/* Mends the `[`. An entry after it would take the place of one that the engine draws today, if it
 * has the same character, so that one goes to the space, which keeps its cell and draws nothing. */
static Edit bracket_fix(const Mapping *mapping, const IniLine *bracket, Str rest)
{
    Buf mended = {.arena = mapping->reader->job->arena};
    buf_text(&mended, "0x5B");
    const char *copied = bracket->text.data + 1;
    IniLine line;
    while (lex_mugen(&rest, &line) && line.kind != INI_SECTION && line.kind != INI_BROKEN) {
        Str numbers = line.text;
        const Str word = str_take_word(&numbers, WORD_BLANKS);
        Str unread = word;
        const uint32_t codepoint = word.length ? take_character(mapping, &unread) : ' ';
        const bool is_mapped = table_has(&mapping->by_character, KEY_OF(codepoint));
        if (is_mapped && codepoint != ' ' && !is_multibyte(word)) {
            buf_add(&mended, (Str){copied, (size_t)(line.text.data - copied)});
            buf_printf(&mended, "0x20%.*s ; was a second %.*s",
                       STR_ARG(str_skip(line.text, word.length)), STR_ARG(word));
            copied = line.text.data + line.text.length;
        }
    }
    const Str replaced = {bracket->text.data, (size_t)(copied - bracket->text.data)};
    return (Edit){span_of(mapping, replaced), buf_str(&mended)};
}

static void report_bracket(const Mapping *mapping, const IniLine *bracket, Str rest)
{
    size_t lost = 0;
    IniLine line;
    for (Str after = rest; lex_mugen(&after, &line) && line.kind != INI_SECTION;) {
        if (line.kind != INI_BLANK) {
            lost++;
        }
    }
    const Span mark = span_of(mapping, str_slice(bracket->text, 0, 1));
    Diag *diag =
        diag_add(mapping->reader->job, RULE_MAP_BRACKET, mark,
                 "a line that starts with '[' ends the map, so the engine loses this glyph "
                 "and %zu after it",
                 lost);
    diag->help = "write the character as 0x5B";
    if (numbers_in(bracket->text) >= 0) {
        diag->fix = bracket_fix(mapping, bracket, rest);
    }
}

static void report_zeros(const Mapping *mapping)
{
    const Str *zeros = mapping->zeros.items;
    const size_t count = mapping->zeros.count;
    if (!count) {
        return;
    }
    Buf mended = {.arena = mapping->reader->job->arena};
    for (size_t i = 1; i < count; i++) {
        const char *kept = zeros[i - 1].data + zeros[i - 1].length;
        buf_add(&mended, (Str){kept, (size_t)(zeros[i].data - kept)});
    }
    const Str all = {zeros[0].data,
                     (size_t)(zeros[count - 1].data - zeros[0].data) + zeros[count - 1].length};
    Diag *diag = diag_add(mapping->reader->job, RULE_FIXED_ZERO_WIDTH,
                          span_of(mapping, str_trim(zeros[0], WORD_BLANKS)),
                          "the engine takes '0 0' as position and width, so %zu glyph%s invisible",
                          count, count == 1 ? " is" : "s are");
    diag->help = "remove the zeros: each entry of a Fixed font takes the next cell";
    if (reader_engine_is_named(mapping->reader)) {
        diag->severity = SEVERITY_ERROR;
    }
    if (takes_zeros_as_written(mapping->reader)) {
        mapping->reader->lost_glyphs = true;
    }
    diag->fix = (Edit){span_of(mapping, all), buf_str(&mended)};
}

MapCells map_cells(Reader *reader, const Definition *def)
{
    Mapping mapping = {.reader = reader, .def = def, .by_character = {.arena = reader->job->arena}};
    Str rest = def->map;
    IniLine line;
    for (size_t lines = 1; lex_mugen(&rest, &line) && line.kind != INI_SECTION; lines++) {
        if (line.kind == INI_BROKEN) {
            report_bracket(&mapping, &line, rest);
            reader->lost_glyphs = true;
            break;
        }
        if (!within_limit(reader->job, span_of(&mapping, line.text), lines, LIMIT_GLYPHS,
                          "glyphs")) {
            break;
        }
        if (line.kind == INI_BLANK) {
            add_blank(&mapping, &line);
        } else {
            add_entry(&mapping, &line);
        }
    }
    report_semicolons(&mapping);
    report_zeros(&mapping);
    if (mapping.harming_disguise.length) {
        report_capital_x(&mapping, mapping.harming_disguise);
    }
    overflow_table(&mapping);
    return mapping.cells;
}
