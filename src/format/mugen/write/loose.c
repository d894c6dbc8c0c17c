#include "format/mugen/write/loose.h"

#include "base/bounds.h"
#include "image/png.h"

typedef struct {
    Writer *writer;
    const SffContents *contents;
    const char *folder;
    Buf list;
    bool spans_line;
    int32_t line_bottom;
    Str *pictures; /* for each sprite */
} Unpacking;

static void add_file(Unpacking *unpacking, const char *name, Str bytes)
{
    Writer *writer = unpacking->writer;
    writer_add(writer, str_format(writer->job->arena, "%s/%s", unpacking->folder, name), bytes);
}

/* One pixel of each colour, so that any image editor can change them. */
static Str swatch_of(Arena *arena, const Palette *palette)
{
    const Image canvas = png_canvas(arena, SWATCH_SIDE, SWATCH_SIDE, palette);
    for (uint32_t i = 0; i < PALETTE_SIZE; i++) {
        image_row(&canvas, i / SWATCH_SIDE)[i % SWATCH_SIDE] = (uint8_t)i;
    }
    return png_encode(arena, &canvas, PALETTE_SIZE);
}

static void add_palettes(Unpacking *unpacking)
{
    Arena *arena = unpacking->writer->job->arena;
    buf_text(
        &unpacking->list,
        "\r\n; group,item, file, first,last colour. With BankType = palette, 0,N is bank N: to add"
        "\r\n; a bank, copy a palette, change its colours, and list it with the next number."
        "\r\n[Pal]\r\n");
    for (size_t i = 0; i < unpacking->contents->palettes.count; i++) {
        const char *name = str_format(arena, "bank%zu.png", i);
        add_file(unpacking, name, swatch_of(arena, unpacking->contents->palettes.items[i]));
        buf_printf(&unpacking->list, "0,%zu, %s, 0,255\r\n", i, name);
    }
}

/* Pictures reach over the whole line, so that a letter can be redrawn taller or lower. */
static Rect canvas_of(const Unpacking *unpacking, const SffSprite *sprite)
{
    int32_t top = -sprite->axis_y;
    int32_t bottom = top + (int32_t)sprite->ink.height;
    if (unpacking->spans_line) {
        top = MIN(top, 0);
        bottom = MAX(bottom, unpacking->line_bottom);
    }
    return (Rect){-sprite->axis_x, top, MAX(sprite->width, 1), (uint32_t)MAX(bottom - top, 1)};
}

/* A font of large pictures gets none of that room, since it would multiply their size. */
static void find_line(Unpacking *unpacking)
{
    enum { MOST_PIXELS = 1 << 24 };
    uint64_t columns = 0;
    for (size_t i = 0; i < unpacking->contents->sprites.count; i++) {
        const SffSprite *sprite = &unpacking->contents->sprites.items[i];
        const int32_t bottom = -sprite->axis_y + (int32_t)sprite->ink.height;
        unpacking->line_bottom = MAX(unpacking->line_bottom, bottom);
        columns += sprite->width;
    }
    unpacking->spans_line = columns * (uint64_t)unpacking->line_bottom <= MOST_PIXELS;
}

static void encode_sprite(void *context, size_t index)
{
    const Unpacking *unpacking = context;
    const SffContents *contents = unpacking->contents;
    const SffSprite *sprite = &contents->sprites.items[index];
    const Palette *palette = contents->true_colour ? NULL : contents->palettes.items[0];
    const Rect box = canvas_of(unpacking, sprite);
    Arena *scratch = arena_new();
    const Image canvas = png_canvas(scratch, box.width, box.height, palette);
    image_blit(&canvas, sprite->ink_x, (uint32_t)(-sprite->axis_y - box.y), &sprite->ink);
    const Str png = png_encode(scratch, &canvas, PALETTE_SIZE);
    unpacking->pictures[index] =
        (Str){arena_copy(unpacking->writer->job->arena, png.data, png.length), png.length};
    arena_free(scratch);
}

static bool encode_sprites(Unpacking *unpacking, Span at)
{
    Job *job = unpacking->writer->job;
    const size_t count = unpacking->contents->sprites.count;
    uint64_t pixels = 0;
    uint64_t largest = 0;
    for (size_t i = 0; i < count; i++) {
        const Rect box = canvas_of(unpacking, &unpacking->contents->sprites.items[i]);
        if (!image_within_limits(job, at, box.width, box.height)) {
            return false;
        }
        const uint64_t area = (uint64_t)box.width * box.height;
        pixels += area;
        largest = MAX(largest, area);
    }
    if (!within_limit(job, at, count, LIMIT_BANKS, "loose sprites to write") ||
        !within_limit(job, at, pixels, LIMIT_FONT_PIXELS, "pixels in the sprites to write") ||
        !sff_reserve(job, at, unpacking->contents, pixels + count * 2 * sizeof(Palette), largest)) {
        return false;
    }
    unpacking->pictures = NEW_ARRAY(job->arena, Str, count);
    pool_for_pixels(job->pool, count, pixels * 16, encode_sprite, unpacking);
    return true;
}

static void add_sprite(Unpacking *unpacking, const SffSprite *sprite, Str picture)
{
    Arena *arena = unpacking->writer->job->arena;
    Buf *list = &unpacking->list;
    const char *name = sprite->group
                           ? str_format(arena, "bank%u/U+%04X.png", sprite->group, sprite->item)
                           : str_format(arena, "U+%04X.png", sprite->item);
    const Rect box = canvas_of(unpacking, sprite);
    add_file(unpacking, name, picture);
    buf_printf(list, "%u,%u, %s, %d,%d", sprite->group, sprite->item, name, -box.x, -box.y);
    if (!sprite->width) {
        /* No PNG is 0 pixels wide, but a blank one is cropped to that. */
        buf_text(list, " ? autocrop = 1");
    }
    buf_printf(list, " ; %s\r\n", unicode_label(arena, sprite->item));
}

static void add_options(Unpacking *unpacking)
{
    buf_printf(&unpacking->list,
               LOOSE_MARK ". Keep this line: it lets the pictures be saved in any way.\r\n\r\n"
                          "[Output]\r\nfilename = %s.sff\r\n\r\n"
                          "[Option]\r\ninput.dir = %s\r\nsprite.autocrop = 0\r\n",
               unpacking->writer->stem, unpacking->folder);
    if (!unpacking->contents->true_colour) {
        buf_text(&unpacking->list, "sprite.usepal = 0,0\r\n");
    }
}

const char *loose_add_files(Writer *writer, const Font *font, const SffContents *contents)
{
    Arena *arena = writer->job->arena;
    Unpacking unpacking = {.writer = writer,
                           .contents = contents,
                           .folder = str_format(arena, "%s-sprites", writer->stem),
                           .list = {.arena = arena}};
    find_line(&unpacking);
    if (!encode_sprites(&unpacking, font->origin)) {
        return NULL;
    }
    add_options(&unpacking);
    add_palettes(&unpacking);
    buf_text(&unpacking.list,
             "\r\n; group,character, file, axis x,y. A glyph advances by its picture's width plus"
             "\r\n; the font's Spacing, and the axis moves it left and up.\r\n[Sprite]\r\n");
    for (size_t i = 0; i < contents->sprites.count; i++) {
        add_sprite(&unpacking, &contents->sprites.items[i], unpacking.pictures[i]);
    }
    const char *name = str_format(arena, "%s.def", unpacking.folder);
    writer_add(writer, name, buf_str(&unpacking.list));
    return name;
}
