/* Loose sprites, listed as for Elecbyte's sprmake2: the result is the SFF that it would build. */
#include "base/bounds.h"
#include "base/path.h"
#include "format/mugen/definition.h"
#include "format/mugen/redrawn.h"
#include "format/mugen/sprites.h"
#include "format/mugen/write/loose.h"
#include "image/png.h"

enum { LONGEST_PATH = 1024 };

/* The [Option] state, which holds for the lines after it. */
typedef struct {
    Str folder;
    Span palette;                     /* `group,item`, or -1 for each sprite's own */
    int32_t removed_from, removed_to; /* indexes taken out of sprites */
    bool crop, reverse_act, reverse_png;
    bool by_colour; /* the list is fntc's own, and its pictures have been through an editor */
} SpriteOptions;

typedef struct {
    Reader *reader;
    const Source *source;
    SpriteFile *file;
    Table palette_by_key;
    SpriteOptions options;
    VEC(SpriteOptions) sprite_options; /* for each sprite */
} SpriteList;

static int32_t take_integer(const SpriteList *list, Str *rest)
{
    return mugen_integer(list->reader, (Span){list->source, str_split(rest, ',')});
}

static void set_option(const SpriteList *list, SpriteOptions *options, const IniLine *line)
{
    const Str key = str_without_prefix(str_from(str_lower(list->reader->job->arena, line->key)),
                                       STR("sprite."));
    Str value = line->value;
    if (str_is(key, "input.dir")) {
        options->folder = value;
    } else if (str_is(key, "usepal")) {
        options->palette = (Span){list->source, value};
    } else if (str_is(key, "removecolors")) {
        options->removed_from = take_integer(list, &value);
        options->removed_to = take_integer(list, &value);
    } else if (str_is(key, "autocrop")) {
        options->crop = take_integer(list, &value) != 0;
    } else if (str_is(key, "pal.reverseact")) {
        options->reverse_act = take_integer(list, &value) != 0;
    } else if (str_is(key, "pal.reversepng")) {
        options->reverse_png = take_integer(list, &value) != 0;
    }
}

/* Both kinds of line are `group,item, file, number,number`, and may end in `? option = value`. */
typedef struct {
    uint16_t key[2];
    const Source *file;
    int32_t numbers[2];
    SpriteOptions options;
    Span origin;
} Item;

static bool read_item(const SpriteList *list, const IniLine *line, Item *item)
{
    Job *job = list->reader->job;
    *item = (Item){.options = list->options, .origin = {list->source, line->text}};
    Str overrides = line->text;
    Str rest = str_split(&overrides, '?');
    while (overrides.length) {
        Str text = str_split(&overrides, '?');
        IniLine option;
        lex_mugen(&text, &option);
        set_option(list, &item->options, &option);
    }
    const bool has_five_parts = str_count_byte(rest, ',') == 4;
    const int32_t group = has_five_parts ? take_integer(list, &rest) : -1;
    const int32_t number = has_five_parts ? take_integer(list, &rest) : -1;
    if (MIN(group, number) < 0 || MAX(group, number) > UINT16_MAX) {
        diag_help(diag_add(job, RULE_DAMAGED_FILE, item->origin,
                           "this line is not 'group,item, file, number,number'"),
                  "fntc reads sprite lists in the form of Elecbyte's sprmake2");
        return false;
    }
    item->key[0] = (uint16_t)group;
    item->key[1] = (uint16_t)number;
    const Str name = str_trim(str_split(&rest, ','), MUGEN_BLANKS);
    item->numbers[0] = take_integer(list, &rest);
    item->numbers[1] = take_integer(list, &rest);
    if (!within_limit(job, item->origin, item->options.folder.length + name.length, LONGEST_PATH,
                      "bytes in a file's name")) {
        return false;
    }
    const char *path = path_join(job->arena, str_copy(job->arena, item->options.folder),
                                 str_copy(job->arena, name));
    item->file = reader_follow(list->reader, &(Reference){.at = {list->source, name},
                                                          .name = str_from(path),
                                                          .what = "image",
                                                          .case_is_forgiven = true});
    return item->file != NULL;
}

static Palette reversed(const Palette *palette)
{
    Palette other;
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        other.colours[i] = palette->colours[PALETTE_SIZE - 1 - i];
    }
    return other;
}

/* Decodes an item's image, and turns its palette round if asked to. */
static bool load_image(const SpriteList *list, const Item *item, Image *image)
{
    Arena *arena = list->reader->job->arena;
    Picture picture;
    if (!reader_load_image(list->reader, item->file, &picture)) {
        return false;
    }
    *image = picture.image;
    if (image->palette && item->options.reverse_png &&
        str_starts_with(item->file->bytes, STR(PNG_SIGNATURE))) {
        uint8_t indexes[PALETTE_SIZE];
        for (size_t i = 0; i < PALETTE_SIZE; i++) {
            indexes[i] = (uint8_t)(PALETTE_SIZE - 1 - i);
        }
        image_remap(image, indexes);
        const Palette turned = reversed(image->palette);
        image->palette = arena_copy(arena, &turned, sizeof turned);
    }
    return true;
}

/* The user paints a palette that fntc unpacked, and an editor may store those pixels in any way. */
static bool is_swatch(const Item *item, const Image *image)
{
    return image->width == SWATCH_SIDE && image->height == SWATCH_SIDE &&
           (!image->palette || item->options.by_colour);
}

static const Palette *palette_of_swatch(Arena *arena, const Image *swatch)
{
    Palette *palette = NEW(arena, Palette);
    for (uint32_t i = 0; i < PALETTE_SIZE; i++) {
        palette->colours[i] = image_pixel(swatch, i % swatch->width, i / swatch->width);
    }
    return palette;
}

static const Palette *load_palette(const SpriteList *list, const Item *item)
{
    Job *job = list->reader->job;
    const Str bytes = item->file->bytes;
    if (str_ends_with_nocase(str_from(item->file->path), ".act")) {
        /* MUGEN's ACT files start with the last colour. */
        Palette *palette = palette_from_rgb(job->arena, bytes.data, bytes.length / 3, 3);
        if (!item->options.reverse_act) {
            *palette = reversed(palette);
        }
        return palette;
    }
    Image image;
    if (!load_image(list, item, &image)) {
        return NULL;
    }
    if (is_swatch(item, &image)) {
        return palette_of_swatch(job->arena, &image);
    }
    if (!image.palette) {
        diag_help(diag_add(job, RULE_DAMAGED_FILE, item->origin,
                           "this image is true colour, and has no palette"),
                  "save it as indexed, or as 16x16 pixels that show the colours row by row");
    }
    return image.palette;
}

static bool add_palette(SpriteList *list, const Item *item)
{
    Job *job = list->reader->job;
    const Palette *whole = load_palette(list, item);
    if (!whole) {
        return false;
    }
    const size_t first = (size_t)clamp(item->numbers[0], 0, PALETTE_SIZE - 1);
    const size_t count =
        (size_t)clamp(item->numbers[1], (int64_t)first, PALETTE_SIZE - 1) - first + 1;
    Palette *kept = palette_from_rgb(job->arena, &whole->colours[first], count, sizeof(Colour));
    if (item->options.by_colour) {
        memcpy(kept->colours, &whole->colours[first], count * sizeof(Colour));
        const Image colours = palette_as_image(kept);
        image_clear_hidden(&colours);
    }
    kept->colours[0] = 0;
    const size_t index =
        table_add(&list->palette_by_key, KEY_OF(item->key), list->file->palettes.count);
    const bool is_new = index >= list->file->palettes.count;
    VEC_PUSH(job->arena, &list->file->palettes,
             (NumberedPalette){.group = item->key[0],
                               .item = item->key[1],
                               .declared_colours = (uint16_t)count,
                               .colours = is_new ? kept : list->file->palettes.items[index].colours,
                               .origin = item->origin});
    return within_limit(job, item->origin, list->file->palettes.count, LIMIT_BANKS, "palettes");
}

/* Removed indexes become 0 and the higher ones close the gap. Returns how many are left. */
static size_t remove_colours(Arena *arena, Image *image, const SpriteOptions *options)
{
    Palette kept = {{0}};
    uint8_t indexes[PALETTE_SIZE] = {0};
    size_t count = 1;
    for (int32_t i = 1; i < PALETTE_SIZE; i++) {
        if (options->removed_from < 0 || i < options->removed_from || i > options->removed_to) {
            kept.colours[count] = image->palette->colours[i];
            indexes[i] = (uint8_t)count++;
        }
    }
    image_remap(image, indexes);
    image->palette = palette_keyed(arena, &kept);
    return count;
}

static bool choose_palette(const SpriteList *list, const SpriteOptions *options,
                           const Palette **palette)
{
    Str rest = options->palette.text;
    const int32_t group = rest.length ? take_integer(list, &rest) : -1;
    const uint16_t key[] = {(uint16_t)group, (uint16_t)take_integer(list, &rest)};
    const size_t index = table_get(&list->palette_by_key, KEY_OF(key));
    if (group >= 0 && index == TABLE_NONE) {
        diag_add(list->reader->job, RULE_DAMAGED_FILE, options->palette,
                 "no [Pal] line before this sprite has this number");
        return false;
    }
    if (group >= 0) {
        *palette = list->file->palettes.items[index].colours;
    }
    return true;
}

static bool add_sprite(SpriteList *list, const Item *item)
{
    Job *job = list->reader->job;
    Bitmap *bitmap = NEW(job->arena, Bitmap);
    *bitmap = (Bitmap){.codec = CODEC_DECODED, .data = span_file(item->file)};
    Sprite sprite = {.group = item->key[0],
                     .item = item->key[1],
                     .axis_x = item->numbers[0],
                     .axis_y = item->numbers[1],
                     .bitmap = bitmap,
                     .origin = item->origin};
    if (!load_image(list, item, &bitmap->image)) {
        return false;
    }
    const bool takes_palette = bitmap->image.palette || item->options.by_colour;
    if (takes_palette && !choose_palette(list, &item->options, &sprite.palette)) {
        return false;
    }
    const uint64_t recoloured = item->options.by_colour ? image_area(&bitmap->image) : 0;
    VEC_PUSH(job->arena, &list->file->sprites, sprite);
    VEC_PUSH(job->arena, &list->sprite_options, item->options);
    return reader_reserve(list->reader, item->origin, recoloured * (1 + sizeof(Colour))) &&
           within_limit(job, item->origin, list->file->sprites.count, LIMIT_BANKS, "loose sprites");
}

static void finish_sprite(Arena *arena, Sprite *sprite, const SpriteOptions *options)
{
    Bitmap *bitmap = sprite->bitmap;
    Image *image = &bitmap->image;
    if (image->palette) {
        bitmap->depth = remove_colours(arena, image, options) <= 32 ? 5 : 8;
        sprite->palette = sprite->palette ? sprite->palette : image->palette;
    } else {
        bitmap->depth = 32;
        sprite->palette = NULL;
    }
    image_clear_hidden(image);
    Rect box = image_ink_box(image);
    if (options->crop && (box.width || options->by_colour)) {
        *image = image_crop(image, &box);
        sprite->axis_x = saturate((int64_t)sprite->axis_x - box.x);
        sprite->axis_y = saturate((int64_t)sprite->axis_y - box.y);
    }
    bitmap->width = image->width;
    bitmap->height = image->height;
}

/* The engines count banks by their place in the table, and our list promises that 0,N is bank N.
 * So the table is put in that order, and a number that was left out looks like bank 0. */
static void order_banks(const SpriteList *list)
{
    SpriteFile *file = list->file;
    const SpriteFile listed = *file;
    uint32_t count = 0;
    for (size_t i = 0; i < listed.palettes.count; i++) {
        if (!listed.palettes.items[i].group) {
            count = MAX(count, listed.palettes.items[i].item + 1U);
        }
    }
    memset(&file->palettes, 0, sizeof file->palettes);
    for (uint32_t bank = 0; bank < count; bank++) {
        const uint16_t key[] = {0, (uint16_t)bank};
        const size_t index = table_get(&list->palette_by_key, KEY_OF(key));
        const NumberedPalette *first = bank ? file->palettes.items : listed.palettes.items;
        NumberedPalette palette = index == TABLE_NONE ? *first : listed.palettes.items[index];
        palette.group = 0;
        palette.item = (uint16_t)bank;
        VEC_PUSH(list->reader->job->arena, &file->palettes, palette);
    }
}

static void finish_sprites(const SpriteList *list)
{
    Job *job = list->reader->job;
    if (list->options.by_colour) {
        redrawn_settle_sprites(job, list->file);
        order_banks(list);
    }
    for (size_t i = 0; i < list->sprite_options.count; i++) {
        finish_sprite(job->arena, &list->file->sprites.items[i], &list->sprite_options.items[i]);
    }
}

bool sprite_list_read(Reader *reader, Source *source, SpriteFile *file)
{
    if (!reader_accept_ini(reader, source)) {
        return false;
    }
    SpriteList list = {.reader = reader,
                       .source = source,
                       .file = file,
                       .palette_by_key = {.arena = reader->job->arena},
                       .options = {.removed_from = -1}};
    Str section = STR("");
    bool sound = true;
    IniLine line;
    for (Str rest = str_without_prefix(source->bytes, STR(UTF8_BOM));
         lex_mugen(&rest, &line) && !reader_passed_limit(reader);) {
        Item item;
        if (line.kind == INI_SECTION || line.kind == INI_BROKEN) {
            section = line.key;
        } else if (str_starts_with(line.comment, STR(LOOSE_MARK))) {
            list.options.by_colour = true;
        } else if (str_is_nocase(section, "option")) {
            set_option(&list, &list.options, &line);
        } else if (line.kind == INI_CONTENT && str_is_nocase(section, "pal")) {
            if (!read_item(&list, &line, &item) || !add_palette(&list, &item)) {
                sound = false;
            }
        } else if (line.kind == INI_CONTENT && str_is_nocase(section, "sprite")) {
            if (!read_item(&list, &line, &item) || !add_sprite(&list, &item)) {
                sound = false;
            }
        }
    }
    if (sound && !file->sprites.count) {
        diag_help(diag_add(reader->job, RULE_NOT_A_FONT, span_file(source),
                           "a font names this DEF for its sprites, but it has no [Sprite] lines"),
                  "fntc reads sprite lists in the form of Elecbyte's sprmake2: "
                  "'group,item, file, axis x,axis y' under [Sprite]");
        return false;
    }
    if (sound) {
        finish_sprites(&list);
    }
    return sound;
}
