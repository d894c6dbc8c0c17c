/* Tables as text. Spreadsheets part cells by commas, semicolons or tabs, as the user's country has
 * it. */
#include "base/bounds.h"
#include "text/exchange/escapes.h"
#include "text/exchange/table.h"

/* The commonest of them in the first line, outside quotes. */
static char separator_of(const Source *source, Str text)
{
    static const char separators[] = ",;\t";
    if (str_ends_with_nocase(str_from(source->path), ".tsv")) {
        return '\t';
    }
    size_t counts[sizeof separators - 1] = {0};
    size_t commonest = 0;
    bool is_quoted = false;
    for (size_t i = 0; i < text.length && (is_quoted || text.data[i] != '\n'); i++) {
        is_quoted = is_quoted != (text.data[i] == '"');
        const size_t which = str_find_byte(str_from(separators), text.data[i]);
        if (!is_quoted && which < COUNT_OF(counts) && ++counts[which] > counts[commonest]) {
            commonest = which;
        }
    }
    return separators[commonest];
}

/* Leaves `*rest` at the separator or the end of the line. */
static bool take_cell(const TextFile *file, Str *rest, char separator, Phrase *phrase)
{
    const char ends[] = {separator, '\r', '\n', '\0'};
    const Str start = *rest;
    Str inside = {0};
    if (rest->data[0] == '"' && !take_doubly_quoted(file, rest, &inside)) {
        return false;
    }
    const size_t more = str_find_any(*rest, ends);
    *rest = str_skip(*rest, more);
    const Str whole = str_slice(start, 0, start.length - rest->length);
    *phrase = (Phrase){.at = {file->source, whole}, .text = whole, .markup = MARKUP_NUMBERS};
    if (inside.data && !more) {
        *phrase = phrase_undoubled(file, inside, '"');
    }
    return true;
}

bool csv_read(TextFile *file)
{
    Job *job = file->job;
    Str rest = str_trim_start(str_without_prefix(file->source->bytes, STR(UTF8_BOM)), "\r\n");
    const char separator = separator_of(file->source, rest);
    /* Excel names it in a line of its own. */
    if (str_starts_with(rest, STR("sep="))) {
        str_split(&rest, '\n');
    }
    TextCells cells = {0};
    TextCell cell = {.column = 1, .is_heading = true};
    while (rest.length) {
        if (!take_cell(file, &rest, separator, &cell.phrase) ||
            !within_limit(job, cell.phrase.at, cells.count, LIMIT_TEXT_LINES, "cells")) {
            return false;
        }
        if (cell.phrase.text.length) {
            VEC_PUSH(job->arena, &cells, cell);
        }
        cell.column++;
        if (rest.length && rest.data[0] != separator) {
            cell = (TextCell){.column = 1};
        }
        rest = str_skip(rest, 1);
    }
    return sheets_take(file, &(TextSheets){&cells, 1, 1});
}
