#include "cli/converting.h"

#include "base/bounds.h"
#include "base/path.h"
#include "format/format.h"

enum { LARGEST_CELL = 4096 };

/* Reads numbers that the bytes of `between` part, and returns how many there are; 0 if the text is
 * anything else. */
static size_t read_numbers(Str text, const char *between, uint32_t most, uint32_t *numbers)
{
    for (size_t i = 0;; i++) {
        text = str_trim_start(text, " ");
        if (!str_take_digits(&text, 10, &numbers[i]) || numbers[i] > most) {
            return 0;
        }
        if (!text.length) {
            return i + 1;
        }
        if (!between[i] || !str_is_nocase(str_slice(text, 0, 1), (char[]){between[i], '\0'})) {
            return 0;
        }
        text = str_skip(text, 1);
    }
}

static PixelPair read_cell(const Options *options)
{
    const char *text = option_text(options, OPTION_CELL);
    uint32_t size[2] = {0};
    if (text &&
        (read_numbers(str_from(text), "x", LARGEST_CELL, size) != 2 || !MIN(size[0], size[1]))) {
        option_refuse(options, OPTION_CELL, "a size like 8x12");
    }
    return (PixelPair){size[0], size[1]};
}

static PixelPair read_distances(const Options *options, OptionId id)
{
    const char *text = option_text(options, id);
    if (!text) {
        return (PixelPair){0};
    }
    uint32_t numbers[2] = {0};
    const size_t count = read_numbers(str_from(text), ",", LARGEST_CELL, numbers);
    if (!count) {
        option_refuse(options, id, "pixels across and down, like 2,1");
    } else if (!option_given(options, OPTION_CELL)) {
        diag_add(options->job, RULE_BAD_CALL, (Span){0}, "--%s is for a grid, and needs --cell",
                 option_specs[id].name);
    }
    return (PixelPair){numbers[0], numbers[count == 2]};
}

static Rect read_region(const Options *options)
{
    const char *text = option_text(options, OPTION_REGION);
    uint32_t numbers[4] = {0};
    if (text && (read_numbers(str_from(text), ",,x", LIMIT_IMAGE_SIDE, numbers) != 4 ||
                 !MIN(numbers[2], numbers[3]))) {
        option_refuse(options, OPTION_REGION, "a corner and a size, like 0,40,320x64");
    }
    return (Rect){(int32_t)numbers[0], (int32_t)numbers[1], numbers[2], numbers[3]};
}

static void allow_one_of(const Options *options, const OptionId *ids, size_t count,
                         const char *purpose)
{
    const char *first = NULL;
    for (size_t i = 0; i < count; i++) {
        if (option_given(options, ids[i]) && first) {
            diag_add(options->job, RULE_BAD_CALL, (Span){0},
                     "--%s and --%s are two ways to %s: give one", first, option_specs[ids[i]].name,
                     purpose);
            return;
        }
        if (option_given(options, ids[i])) {
            first = option_specs[ids[i]].name;
        }
    }
}

static void check_ways(const Options *options, bool is_folder)
{
    static const OptionId cuts[] = {OPTION_CELL, OPTION_SEPARATOR, OPTION_BOXES, OPTION_GROUP};
    static const OptionId names[] = {OPTION_SHEET_CHARS, OPTION_SHEET_CHARS_FROM, OPTION_BOXES};
    static const OptionId parts[] = {OPTION_REGION, OPTION_GROUP};
    static const OptionId for_sheets[] = {OPTION_CELL,  OPTION_SEPARATOR,   OPTION_BOXES,
                                          OPTION_GROUP, OPTION_SHEET_CHARS, OPTION_SHEET_CHARS_FROM,
                                          OPTION_REGION};
    allow_one_of(options, cuts, COUNT_OF(cuts), "cut the sheet");
    allow_one_of(options, names, COUNT_OF(names), "name the characters");
    allow_one_of(options, parts, COUNT_OF(parts), "choose a part");
    for (size_t i = 0; i < COUNT_OF(for_sheets) && is_folder; i++) {
        if (option_given(options, for_sheets[i])) {
            diag_add(options->job, RULE_BAD_CALL, (Span){0},
                     "--%s is not for a folder, whose pictures are named by their characters",
                     option_specs[for_sheets[i]].name);
        }
    }
    const bool has_cells =
        option_given(options, OPTION_CELL) || option_given(options, OPTION_SEPARATOR);
    if (has_cells && !is_folder && !option_given(options, OPTION_SHEET_CHARS_FROM)) {
        option_required(options, OPTION_SHEET_CHARS);
    }
}

static const Source *load_text(Run *run, const char *path, Sources *reads)
{
    Source *source = load_named_file(run, path, reads);
    Reader reader = reader_new(run->job, run->anywhere, &(ReadOptions){0});
    if (!source || !reader_accept_text(&reader, source)) {
        return NULL;
    }
    const size_t valid = utf8_valid_length(source->bytes);
    if (valid < source->bytes.length) {
        diag_help(diag_add(run->job, RULE_BAD_CALL, span_at(source, valid), "this is not UTF-8"),
                  "save the file as UTF-8");
        return NULL;
    }
    return source;
}

/* To the other commands, --chars takes codes. Typed glyphs that read as such a list are a slip. */
static bool reads_as_codes(Arena *arena, Str typed)
{
    const bool is_row_of_digits = !str_trim_start(typed, "0123456789,").length;
    return !is_row_of_digits && charset_add_spec(NEW(arena, CharSet), typed, &(Str){0});
}

static void read_characters(Call *call, SheetOptions *sheet, Sources *reads)
{
    const Options *options = &call->options;
    const char *typed = option_text(options, OPTION_SHEET_CHARS);
    const char *file = option_text(options, OPTION_SHEET_CHARS_FROM);
    const char *boxes = option_text(options, OPTION_BOXES);
    sheet->characters = str_from(typed ? typed : "");
    if (utf8_valid_length(sheet->characters) < sheet->characters.length) {
        option_refuse(options, OPTION_SHEET_CHARS, "UTF-8");
    } else if (typed && reads_as_codes(options->job->arena, sheet->characters)) {
        diag_advise(diag_add(options->job, RULE_BAD_CALL, (Span){0},
                             "'%s' reads as codes, but import takes the characters themselves",
                             typed),
                    "type them as the sheet shows them, as in {?--chars ABCDEF}; if it shows just "
                    "these, put them in a file for {?--chars-from}");
    }
    const Source *source = file ? load_text(call->run, file, reads) : NULL;
    if (source) {
        sheet->characters = str_without_prefix(source->bytes, STR(UTF8_BOM));
    }
    sheet->boxes = boxes ? load_text(call->run, boxes, reads) : NULL;
}

static SheetOptions sheet_options(const Options *options, bool is_folder)
{
    check_ways(options, is_folder);
    const bool proportional = option_given(options, OPTION_PROPORTIONAL);
    SheetOptions sheet = {
        .is_folder = is_folder,
        .proportional = proportional,
        .has_spacing = option_given(options, OPTION_SPACING),
    };
    sheet.region = read_region(options);
    sheet.key = option_colour(options, OPTION_KEY);
    sheet.cell = read_cell(options);
    sheet.margin = read_distances(options, OPTION_MARGIN);
    sheet.gutter = read_distances(options, OPTION_GUTTER);
    sheet.group = option_number(options, OPTION_GROUP, 0, UINT16_MAX, -1);
    sheet.spacing =
        option_number(options, OPTION_SPACING, -LARGEST_CELL, LARGEST_CELL, proportional ? 1 : 0);
    sheet.space_advance = option_number(options, OPTION_SPACE_WIDTH, 1, LARGEST_CELL, 0);
    sheet.separator = option_colour(options, OPTION_SEPARATOR);
    if (option_given(options, OPTION_SEPARATOR) && !sheet.separator) {
        option_refuse(options, OPTION_SEPARATOR, "a colour that is not transparent");
    }
    return sheet;
}

static void run(Call *call)
{
    const Options *options = &call->options;
    Arena *arena = call->run->arena;
    const char *path = options->operands.items[0];
    SheetSurvey survey = {.arena = arena};
    SheetOptions sheet = sheet_options(options, os_info(path).kind == FILE_FOLDER);
    sheet.survey = &survey;
    Conversion conversion = conversion_from(call->run, options);
    conversion.sheet = &sheet;
    read_characters(call, &sheet, &conversion.reads);
    Input input = {.vfs = call->run->anywhere,
                   .path = path_normal(arena, str_from(path)),
                   .folder = "",
                   .was_named = true};
    if (!call_settle(call) || (!sheet.is_folder && !discover_one(call->run, path, NULL, &input))) {
        return;
    }
    if (!option_given(options, OPTION_CHECK)) {
        const char *stem = path_portable_stem(arena, format_stem(arena, input.path));
        survey.picture_path = path_join(arena, option_text(options, OPTION_OUTPUT_FOLDER),
                                        str_format(arena, "%s-boxes.png", stem));
    }
    converting_run(call, &conversion, &(Inputs){&input, 1, 1});
    if (survey.picture.length) {
        call_save(call, survey.picture_path, survey.picture);
    }
}

const Command import_command = {
    .name = "import",
    .id = IMPORT,
    .operands = "SOURCE --chars TEXT --to FORMAT -o DIR",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "make a font from a sprite rip or other pictures",
    .description =
        "Finds the letters of a sheet by their ink, and gives each row a line of TEXT. If they do "
        "not match, a picture in DIR shows what was found. --cell cuts a grid instead, and "
        "--separator cuts at lines or frames of one colour. SOURCE may also be an SFF with "
        "--group, "
        "or a folder of pictures named like A.png and U+003F.png.",
    .examples = "fntc import rip.png --chars-from rows.txt --to mugen -o font\n"
                "fntc import digits.png --cell 8x12 --chars 0123456789 --to pge -o out",
    .run = run,
};
