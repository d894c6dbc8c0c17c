/* Excel's workbooks: a ZIP with XML for each sheet, whose cells mostly point into one list of
 * strings. */
#include "base/bounds.h"
#include "base/unicode.h"
#include "syntax/xml.h"
#include "text/exchange/table.h"
#include "vfs/archive.h"

typedef enum { CELL_LITERAL, CELL_SHARED, CELL_NO_TEXT } CellType;

typedef struct {
    TextFile *file;
    VEC(Buf) strings;
    TextCells cells; /* of the present sheet */
    uint32_t column;
    bool is_past_headings;
    CellType type;
    bool takes_text;
    size_t reading_depth; /* inside a Japanese reading aid, which is not shown; else 0 */
    uint64_t bytes;       /* of all cells, where a string counts each time that it is used */
} Workbook;

/* XML cannot hold control codes, so Excel spells them like _x000D_. */
static void add_unescaped(Buf *out, Str text)
{
    enum { ESCAPE_LENGTH = 7 };
    while (text.length) {
        Str digits = str_slice(text, 2, 5);
        uint32_t code = 0;
        const bool is_escape = str_starts_with(text, STR("_x")) && digits.length == 5 &&
                               str_take_digits(&digits, 16, &code) && str_is(digits, "_");
        if (is_escape && unicode_is_scalar(code)) {
            utf8_add(out, code);
            text = str_skip(text, ESCAPE_LENGTH);
        } else {
            buf_byte(out, (uint8_t)text.data[0]);
            text = str_skip(text, 1);
        }
    }
}

static void start_cell(Workbook *book, const XmlElement *element)
{
    Str place = xml_attribute(element, "r");
    const uint32_t column = take_column_letters(&place);
    book->column = column ? column : book->column + 1;
    const Str type = xml_attribute(element, "t");
    book->type = str_is(type, "s") ? CELL_SHARED : CELL_LITERAL;
    if (str_is(type, "b") || str_is(type, "e")) {
        book->type = CELL_NO_TEXT;
    }
}

static bool start_element(void *context, const XmlElement *element)
{
    Workbook *book = context;
    Job *job = book->file->job;
    if (element->depth <= book->reading_depth) {
        book->reading_depth = 0;
    }
    if (str_is(element->name, "rPh")) {
        book->reading_depth = element->depth;
    } else if (str_is(element->name, "si")) {
        VEC_PUSH(job->arena, &book->strings, (Buf){.arena = job->arena});
    } else if (str_is(element->name, "row")) {
        book->column = 0;
        book->is_past_headings = book->cells.count > 0;
    } else if (str_is(element->name, "c")) {
        start_cell(book, element);
    }
    book->takes_text =
        !book->reading_depth && (str_is(element->name, "t") || str_is(element->name, "v"));
    return within_limit(job, span_file(book->file->source),
                        MAX(book->strings.count, book->cells.count), LIMIT_TEXT_LINES, "cells");
}

static bool is_wanted(Workbook *book)
{
    const bool takes_text = book->takes_text;
    book->takes_text = false;
    return takes_text;
}

static bool add_to_string(void *context, const XmlText *text)
{
    Workbook *book = context;
    if (is_wanted(book) && book->strings.count) {
        add_unescaped(&book->strings.items[book->strings.count - 1], text->text);
    }
    return true;
}

static bool add_cell(void *context, const XmlText *text)
{
    Workbook *book = context;
    Job *job = book->file->job;
    const Span at = span_file(book->file->source);
    if (!is_wanted(book) || book->type == CELL_NO_TEXT) {
        return true;
    }
    Buf value = {.arena = job->arena};
    Str number = text->text;
    uint32_t index = 0;
    if (book->type == CELL_LITERAL) {
        add_unescaped(&value, text->text);
    } else if (str_take_digits(&number, 10, &index) && index < book->strings.count) {
        value = book->strings.items[index];
    } else {
        diag_add(job, RULE_DAMAGED_FILE, at, "a cell points to a text that the workbook lacks");
        return false;
    }
    const Phrase phrase = {.at = at, .text = buf_str(&value), .markup = MARKUP_NUMBERS};
    VEC_PUSH(job->arena, &book->cells, (TextCell){book->column, !book->is_past_headings, phrase});
    book->bytes += value.length;
    return within_limit(job, at, book->bytes, LIMIT_FILE_BYTES, "bytes in cells");
}

static bool is_text_part(Str name)
{
    const Str sheet = str_without_prefix(name, STR("xl/worksheets/"));
    const bool is_sheet = sheet.length < name.length && !str_contains(sheet, "/");
    return str_is(name, "xl/sharedStrings.xml") || (is_sheet && str_ends_with_nocase(name, ".xml"));
}

/* Reads either the list of strings, or the sheets. */
static bool read_parts(Workbook *book, const ArchiveParts *parts, TextSheets *sheets)
{
    Job *job = book->file->job;
    const XmlVisitors visitors = {
        .element = start_element, .text = sheets ? add_cell : add_to_string, .context = book};
    for (size_t i = 0; i < parts->count; i++) {
        const Source *part = parts->items[i];
        const bool is_sheet = !str_ends_with_nocase(str_from(part->path), "/xl/sharedStrings.xml");
        if (is_sheet != (sheets != NULL)) {
            continue;
        }
        book->cells = (TextCells){0};
        if (!xml_read_strictly(job, part, &visitors)) {
            return false;
        }
        if (sheets) {
            VEC_PUSH(job->arena, sheets, book->cells);
        }
    }
    return true;
}

bool xlsx_read(TextFile *file)
{
    ArchiveParts parts = {0};
    Workbook book = {.file = file};
    TextSheets sheets = {0};
    if (!archive_unpack(file->job, file->source, is_text_part, &parts) ||
        !read_parts(&book, &parts, NULL) || !read_parts(&book, &parts, &sheets)) {
        return false;
    }
    if (!sheets.count) {
        diag_help(diag_add(file->job, RULE_DAMAGED_FILE, span_file(file->source),
                           "this is no Excel workbook: it has no sheet"),
                  "save it as .xlsx, or as CSV in UTF-8");
        return false;
    }
    return sheets_take(file, &sheets);
}
