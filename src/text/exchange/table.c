#include "text/exchange/table.h"

#include "base/unicode.h"

enum { MOST_LETTERS = 3, MOST_HEADINGS_NAMED = 20 };

uint32_t take_column_letters(Str *rest)
{
    uint32_t column = 0;
    for (size_t i = 0; i < MOST_LETTERS && rest->length; i++) {
        if (rest->data[0] < 'A' || rest->data[0] > 'Z') {
            break;
        }
        column = column * 26 + (uint32_t)(rest->data[0] - 'A') + 1;
        *rest = str_skip(*rest, 1);
    }
    return column;
}

static uint32_t column_headed(Arena *arena, const TextCells *cells, const char *name)
{
    const Str wanted = str_from(utf8_fold(arena, str_from(name)));
    for (size_t i = 0; i < cells->count && cells->items[i].is_heading; i++) {
        if (str_is(wanted, utf8_fold(arena, str_trim(cells->items[i].phrase.text, " \t")))) {
            return cells->items[i].column;
        }
    }
    return 0;
}

static uint32_t column_numbered(const char *name)
{
    Str rest = str_from(name);
    uint32_t column = take_column_letters(&rest);
    if (!column) {
        str_take_digits(&rest, 10, &column);
    }
    return rest.length ? 0 : column;
}

/* Column 0 is all. Returns whether the sheet has the column. */
static bool take_cells(TextFile *file, const TextCells *cells, uint32_t column, bool with_heading)
{
    bool is_there = false;
    for (size_t i = 0; i < cells->count; i++) {
        const TextCell *cell = &cells->items[i];
        if (column && cell->column != column) {
            continue;
        }
        is_there = true;
        if (with_heading || !cell->is_heading) {
            VEC_PUSH(file->job->arena, &file->phrases, cell->phrase);
        }
    }
    return is_there;
}

static void refuse_column(const TextFile *file, const TextSheets *sheets, const char *name)
{
    Buf help = {.arena = file->job->arena};
    buf_text(&help, "give a number from 1, a capital letter, or one of the headings:");
    const TextCells cells = sheets->count ? sheets->items[0] : (TextCells){0};
    for (size_t i = 0; i < MIN(cells.count, MOST_HEADINGS_NAMED) && cells.items[i].is_heading;
         i++) {
        buf_printf(&help, " '%s'", utf8_printable(help.arena, cells.items[i].phrase.text));
    }
    diag_help(diag_add(file->job, RULE_BAD_CALL, span_file(file->source),
                       "this table has no column '%s'", name),
              buf_cstr(&help));
}

static bool take_column(TextFile *file, const TextSheets *sheets, const char *name)
{
    bool is_heading = false;
    for (size_t i = 0; i < sheets->count; i++) {
        const uint32_t column = column_headed(file->job->arena, &sheets->items[i], name);
        if (column) {
            is_heading = take_cells(file, &sheets->items[i], column, false);
        }
    }
    bool is_there = is_heading;
    const uint32_t numbered = is_heading ? 0 : column_numbered(name);
    for (size_t i = 0; i < sheets->count && numbered; i++) {
        is_there = take_cells(file, &sheets->items[i], numbered, true) || is_there;
    }
    if (!is_there) {
        refuse_column(file, sheets, name);
    }
    return is_there;
}

bool sheets_take(TextFile *file, const TextSheets *sheets)
{
    for (size_t i = 0; i < sheets->count && !file->columns.count; i++) {
        take_cells(file, &sheets->items[i], 0, true);
    }
    for (size_t i = 0; i < file->columns.count; i++) {
        if (!take_column(file, sheets, file->columns.items[i])) {
            return false;
        }
    }
    return true;
}
