/* The finder of `import`. The input is its pixels and not a file, so that every change to it
 * changes the ink. */
#include "harness.h"

#include "format/sheet/sheet.h"
#include "image/png.h"
#include "raster/rect.h"

/* A byte for the width, one for the way to cut and one for the line breaks; then two bits a pixel.
 */
enum { HEADER_BYTES = 3, PIXELS_IN_BYTE = 4, MOST_BYTES = 4096 };

static Str sheet_from(Arena *arena, uint32_t width, Str bits)
{
    const Colour colours[] = {RGBA(255, 0, 255, OPAQUE), RGBA(0, 0, 0, OPAQUE), 0,
                              RGBA(255, 255, 255, 128)};
    const size_t count = bits.length * PIXELS_IN_BYTE;
    const Image sheet = image_new(arena, width, (uint32_t)divide_up(count, width), NULL);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t byte = (uint8_t)bits.data[i / PIXELS_IN_BYTE];
        image_set_pixel(&sheet, i % width, i / width, colours[byte >> i % PIXELS_IN_BYTE * 2 & 3]);
    }
    return png_from_image(arena, &sheet);
}

static Str characters_from(Arena *arena, uint32_t breaks)
{
    static const char *const letters[] = {"A", "\"", "g", "Ä", ".", "字", "A", "-"};
    Buf text = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(letters) && breaks >> i; i++) {
        buf_printf(&text, "%s%s", letters[i], breaks >> i & 1 ? "\n" : "");
    }
    return str_from(buf_cstr(&text));
}

static void import_and_check(Job *job, Str png, SheetOptions options)
{
    SheetSurvey survey = {.arena = job->arena, .picture_path = "boxes.png"};
    options.survey = &survey;
    options.group = -1;
    Vfs *vfs = vfs_in_memory(job->arena, &(FileSet){&(MemoryFile){"sheet.png", png}, 1, 1});
    const ReadOptions plain = {.anywhere = vfs};
    Reader reader = reader_new(job, vfs, &plain);
    const Font *font = sheet_read(&reader, "sheet.png", &options);
    require(font || job_settle(job, false) != STATUS_OK, "a refusal without an error");
    size_t named = 0;
    for (size_t i = 0; i < survey.finds.count; i++) {
        const Rect box = survey.finds.items[i].box;
        require(box.width && box.height && box.x >= 0 && box.y >= 0 &&
                    rect_right(box) <= (int32_t)survey.width &&
                    rect_bottom(box) <= (int32_t)survey.height,
                "a find that is not on the sheet");
        named += survey.finds.items[i].codepoint != 0;
    }
    require(!font || font->banks[0].count == named, "a find without its glyph");
    vfs_close(vfs);
}

static void fuzz_sheet(Job *job, const FuzzTarget *target, Str input)
{
    (void)target;
    if (input.length <= HEADER_BYTES) {
        return;
    }
    const uint8_t *header = (const uint8_t *)input.data;
    const uint32_t way = header[1];
    SheetOptions options = {.characters = characters_from(job->arena, header[2])};
    if (way % 4 == 2) {
        options.separator = RGBA(255, 0, 255, OPAQUE);
    } else if (way % 4 == 3) {
        options.cell = (PixelPair){1 + way / 32, 3};
        options.gutter = (PixelPair){way >> 3 & 1, 1};
    }
    if (way & 4) {
        options.region = (Rect){1, 2, 40, 30};
    }
    import_and_check(
        job, sheet_from(job->arena, header[0] + 1U, str_slice(input, HEADER_BYTES, MOST_BYTES)),
        options);
}

static void fuzz_boxes(Job *job, const FuzzTarget *target, Str input)
{
    (void)target;
    const Source boxes = {.path = "boxes.json", .bytes = input};
    import_and_check(job, sheet_from(job->arena, 8, STR("\x05\x14\x05\x14\0\0\x55\x41\x05\x41")),
                     (SheetOptions){.boxes = &boxes});
}

FUZZ_TARGETS({.name = "sheet", .run = fuzz_sheet, .seeds = ""},
             {.name = "boxes", .run = fuzz_boxes, .seeds = ""})
