#include "cli/converting.h"

enum { LARGEST_CELL = 4096 };

static void read_cell_size(const Options *options, SheetOptions *sheet)
{
    const char *text = option_required(options, OPTION_CELL);
    if (!text) {
        return;
    }
    Str rest = str_from(text);
    str_take_digits(&rest, 10, &sheet->cell_width);
    const bool has_times = str_is_nocase(str_slice(rest, 0, 1), "x");
    rest = str_skip(rest, 1);
    str_take_digits(&rest, 10, &sheet->cell_height);
    if (!has_times || rest.length || !MIN(sheet->cell_width, sheet->cell_height) ||
        MAX(sheet->cell_width, sheet->cell_height) > LARGEST_CELL) {
        option_refuse(options, OPTION_CELL, "a size like 8x12");
    }
}

static SheetOptions sheet_options(const Options *options)
{
    const char *characters = option_required(options, OPTION_SHEET_CHARS);
    const bool proportional = option_given(options, OPTION_PROPORTIONAL);
    SheetOptions sheet = {
        .characters = str_from(characters ? characters : ""),
        .key = option_colour(options, OPTION_KEY),
        .proportional = proportional,
        .spacing = option_number(options, OPTION_SPACING, -LARGEST_CELL, LARGEST_CELL,
                                 proportional ? 1 : 0),
        .space_advance = option_number(options, OPTION_SPACE_WIDTH, 1, LARGEST_CELL, 0),
    };
    if (utf8_valid_length(sheet.characters) < sheet.characters.length) {
        option_refuse(options, OPTION_SHEET_CHARS, "UTF-8");
    }
    if (!option_given(options, OPTION_SEPARATOR)) {
        read_cell_size(options, &sheet);
    } else if (option_given(options, OPTION_CELL)) {
        diag_add(options->job, RULE_BAD_CALL, options->values[OPTION_CELL].items[0].at,
                 "--cell and --separator are two ways to cut the sheet: give one");
    } else {
        sheet.separator = option_colour(options, OPTION_SEPARATOR);
        if (!sheet.separator) {
            option_refuse(options, OPTION_SEPARATOR, "a colour that is not transparent");
        }
    }
    return sheet;
}

static void run(Call *call)
{
    const Options *options = &call->options;
    const SheetOptions sheet = sheet_options(options);
    Conversion conversion = conversion_from(call->run, options);
    conversion.sheet = &sheet;
    Input input;
    if (call_settle(call) && discover_one(call->run, options->operands.items[0], NULL, &input)) {
        converting_run(call, &conversion, &(Inputs){&input, 1, 1});
    }
}

const Command import_command = {
    .name = "import",
    .id = IMPORT,
    .operands = "SHEET.png --cell WxH --chars TEXT --to FORMAT -o DIR",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "make a font from a drawn grid",
    .description =
        "Cuts an image into cells, row by row from the top left, and gives them the characters of "
        "TEXT "
        "in order. The font is monospaced unless --proportional is given. With --separator in "
        "place of --cell the image is one row, whose glyphs are as wide as they are drawn.",
    .examples =
        "fntc import digits.png --cell 8x12 --chars 0123456789 --to pge -o out\n"
        "fntc import sheet.png --cell 16x16 --chars \"$(cat chars.txt)\" --proportional \\\n"
        "    --key FF00FF --to mugen -o font",
    .run = run,
};
