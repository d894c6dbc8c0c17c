#include "format/mugen/map.h"

#include "base/bounds.h"
#include "format/mugen/map_entry.h"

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
        const Span mark = map_span(mapping, str_slice(line->text, 0, 1));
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
        const uint32_t codepoint = word.length ? map_take_character(mapping, &unread) : ' ';
        const bool is_mapped = table_has(&mapping->by_character, KEY_OF(codepoint));
        if (is_mapped && codepoint != ' ' && !map_is_multibyte(word)) {
            buf_add(&mended, (Str){copied, (size_t)(line.text.data - copied)});
            buf_printf(&mended, "0x20%.*s ; was a second %.*s",
                       STR_ARG(str_skip(line.text, word.length)), STR_ARG(word));
            copied = line.text.data + line.text.length;
        }
    }
    const Str replaced = {bracket->text.data, (size_t)(copied - bracket->text.data)};
    return (Edit){map_span(mapping, replaced), buf_str(&mended)};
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
    const Span mark = map_span(mapping, str_slice(bracket->text, 0, 1));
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
                          map_span(mapping, str_trim(zeros[0], WORD_BLANKS)),
                          "the engine takes '0 0' as position and width, so %zu glyph%s invisible",
                          count, count == 1 ? " is" : "s are");
    diag->help = "remove the zeros: each entry of a Fixed font takes the next cell";
    if (reader_engine_is_named(mapping->reader)) {
        diag->severity = SEVERITY_ERROR;
    }
    if (map_takes_zeros_as_written(mapping->reader)) {
        mapping->reader->lost_glyphs = true;
    }
    diag->fix = (Edit){map_span(mapping, all), buf_str(&mended)};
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
        if (!within_limit(reader->job, map_span(&mapping, line.text), lines, LIMIT_GLYPHS,
                          "glyphs")) {
            break;
        }
        if (line.kind == INI_BLANK) {
            add_blank(&mapping, &line);
        } else {
            map_add_entry(&mapping, &line);
        }
    }
    report_semicolons(&mapping);
    report_zeros(&mapping);
    if (mapping.harming_disguise.length) {
        map_report_capital_x(&mapping, mapping.harming_disguise);
    }
    overflow_table(&mapping);
    return mapping.cells;
}
