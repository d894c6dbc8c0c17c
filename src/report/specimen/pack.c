#include "report/specimen/pack.h"

#include "base/table.h"
#include "base/unicode.h"
#include "font/reshape.h"

enum { LEVEL = 6, NO_PALETTE = -1, RECOLOUR_KINDS = RECOLOUR_256 + 1 };

/* The stream holds the length of each section, then the sections. Numbers are 32-bit and
 * little-endian. */
typedef enum {
    SECTION_BANKS,    /* number, first glyph, glyph count, palette, recolour, cover */
    SECTION_GLYPHS,   /* code, advance, x, y, width, height, pixel offset, palette, recolour, method
                       */
    SECTION_DEFAULT,  /* the same for the default glyph, if there is one */
    SECTION_KERNING,  /* first, second, amount */
    SECTION_PALETTES, /* 256 colours each */
    SECTION_PIXELS,   /* indexes, or colours for a glyph without a palette */
    SECTION_NAMES,    /* a line "block;name" for each glyph */
    SECTION_COUNT
} PackSection;

/* The METHODS of page/model/font.js. */
typedef enum {
    METHOD_NONE,
    METHOD_SHARED,
    METHOD_COMPOSED,
    METHOD_PAINTED,
    METHOD_RECOVERED,
    METHOD_DOUBTFUL
} Method;

typedef struct {
    Arena *arena;
    const ShownFont *shown;
    const size_t *cover_of_bank;
    Table method_by_codepoint;
    Buf sections[SECTION_COUNT];
    Table palette_by_colours, offset_by_pixels;
    size_t glyph_count;
} Packer;

static void add_numbers(Buf *out, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buf_le(out, (uint32_t)numbers[i], 4);
    }
}

static int64_t add_palette(Packer *packer, const Palette *palette)
{
    if (!palette) {
        return NO_PALETTE;
    }
    const size_t next = packer->palette_by_colours.count;
    const size_t index = table_add(&packer->palette_by_colours, KEY_OF(*palette), next);
    if (index == next) {
        buf_add(&packer->sections[SECTION_PALETTES], KEY_OF(*palette));
    }
    return (int64_t)index;
}

/* Returns their offset, which is that of equal ones if there are any. */
static int64_t add_pixels(Packer *packer, const Image *image)
{
    if (image_is_empty(image)) {
        return 0;
    }
    Buf *out = &packer->sections[SECTION_PIXELS];
    const size_t start = out->length;
    for (uint32_t y = 0; y < image->height; y++) {
        buf_add(out,
                (Str){(const char *)image_row(image, y), image->width * image_pixel_size(image)});
    }
    const size_t offset =
        table_add(&packer->offset_by_pixels, str_skip(buf_str(out), start), start);
    if (offset != start) {
        out->length = start;
    }
    return (int64_t)offset;
}

static void add_glyph(Packer *packer, PackSection section, const Glyph *glyph, Method method)
{
    const int64_t offset = add_pixels(packer, &glyph->image);
    const int64_t palette = add_palette(packer, glyph->image.palette);
    const int64_t row[] = {
        glyph->codepoint,    glyph->advance, glyph->x, glyph->y,        glyph->image.width,
        glyph->image.height, offset,         palette,  glyph->recolour, method};
    add_numbers(&packer->sections[section], row, COUNT_OF(row));
}

/* Makes each index visible in `target` that is so in `palette`. */
static void merge_visible(Palette *target, const Palette *palette)
{
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        target->colours[i] |= palette->colours[i];
    }
}

/* Cuts off what is blank in every bank. The script cuts the rest, which depends on the bank. */
static Glyph trimmed(Glyph glyph, const Palette *visible_in_banks)
{
    const Image whole = glyph.image;
    Image probe = whole;
    Palette visible = *visible_in_banks;
    if (whole.palette) {
        merge_visible(&visible, whole.palette);
        probe.palette = &visible;
    }
    glyph_set_ink(&glyph, &whole, image_ink_box(&probe));
    return glyph;
}

static void note_method(Packer *packer, const Codepoints *made, Method method)
{
    for (size_t i = 0; i < made->count; i++) {
        table_set(&packer->method_by_codepoint, KEY_OF(made->items[i]), method);
    }
}

/* One bank may have a character of its own that another had made. */
static Method method_of(const Packer *packer, size_t bank, uint32_t codepoint)
{
    const size_t method = table_get(&packer->method_by_codepoint, KEY_OF(codepoint));
    if (!packer->shown->made || bank_find(&packer->shown->own->banks[bank], codepoint)) {
        return METHOD_NONE;
    }
    return method == TABLE_NONE ? METHOD_RECOVERED : (Method)method;
}

/* For the `count` banks from `start`, which share their glyphs. */
static void add_shared_glyphs(Packer *packer, size_t start, size_t count)
{
    const Font *font = packer->shown->filled;
    const Bank *banks = &font->banks[start];
    Palette visible[RECOLOUR_KINDS] = {0};
    for (size_t i = 0; i < count; i++) {
        if (banks[i].palette && banks[i].recolour != RECOLOUR_NEVER) {
            merge_visible(&visible[banks[i].recolour], banks[i].palette);
        }
    }
    for (size_t i = 0; i < banks->count; i++) {
        Glyph glyph = banks->glyphs[i];
        if (!font->distance_field) {
            glyph = trimmed(glyph, &visible[glyph.recolour]);
        } else if (packer->shown->inks_distances) {
            glyph.image = field_ink(packer->arena, &glyph.image, font->distance_field,
                                    font->distance_range, 1);
        }
        add_glyph(packer, SECTION_GLYPHS, &glyph, method_of(packer, start, glyph.codepoint));
        buf_printf(&packer->sections[SECTION_NAMES], "%s;%s\n", unicode_block(glyph.codepoint),
                   unicode_name(packer->arena, glyph.codepoint));
    }
    packer->glyph_count += banks->count;
}

/* Adds those of the banks from `start` to `end`, which share their glyphs, that are distinct. */
static void add_banks(Packer *packer, size_t start, size_t end)
{
    bool any = false;
    for (size_t i = start; i < end; i++) {
        const Bank *bank = &packer->shown->filled->banks[i];
        if (packer->shown->distinct[i]) {
            const int64_t row[] = {(int64_t)i,           (int64_t)packer->glyph_count,
                                   (int64_t)bank->count, add_palette(packer, bank->palette),
                                   bank->recolour,       (int64_t)packer->cover_of_bank[i]};
            add_numbers(&packer->sections[SECTION_BANKS], row, COUNT_OF(row));
            any = true;
        }
    }
    if (any) {
        add_shared_glyphs(packer, start, end - start);
    }
}

static Str compress_sections(const Packer *packer)
{
    Buf all = {.arena = packer->arena};
    for (PackSection i = 0; i < SECTION_COUNT; i++) {
        buf_le(&all, (uint32_t)packer->sections[i].length, 4);
    }
    for (PackSection i = 0; i < SECTION_COUNT; i++) {
        buf_add(&all, buf_str(&packer->sections[i]));
    }
    Buf packed = {.arena = packer->arena};
    buf_deflate(&packed, buf_str(&all), LEVEL);
    return buf_finish(&packed);
}

bool specimen_pack_reserve(Job *job, const Font *font)
{
    /* The sections, the keys of equal pixels, the joined sections, the stream and its base64. */
    enum { COPIES = 5 };
    const uint64_t bytes = font_bytes(font, 1) + font->kerning_count * sizeof(Kerning) +
                           font->bank_count * sizeof(Palette);
    return job_reserve(job, font->origin, COPIES * bytes);
}

Str specimen_pack(Job *job, const ShownFont *shown, const size_t *cover_of_bank)
{
    const Font *font = shown->filled;
    Packer packer = {.arena = job->arena,
                     .shown = shown,
                     .cover_of_bank = cover_of_bank,
                     .method_by_codepoint = {.arena = job->arena},
                     .palette_by_colours = {.arena = job->arena},
                     .offset_by_pixels = {.arena = job->arena}};
    for (PackSection i = 0; i < SECTION_COUNT; i++) {
        packer.sections[i].arena = job->arena;
    }
    if (shown->made) {
        note_method(&packer, &shown->made->shared, METHOD_SHARED);
        note_method(&packer, &shown->made->composed, METHOD_COMPOSED);
        note_method(&packer, &shown->made->painted, METHOD_PAINTED);
        note_method(&packer, &shown->made->doubtful, METHOD_DOUBTFUL);
    }
    for (size_t start = 0, end = 1; start < font->bank_count; start = end++) {
        while (end < font->bank_count && font_bank_shares_glyphs(font, end)) {
            end++;
        }
        add_banks(&packer, start, end);
    }
    if (font->default_glyph.count) {
        add_glyph(&packer, SECTION_DEFAULT, font->default_glyph.glyphs, METHOD_NONE);
    }
    for (size_t i = 0; i < font->kerning_count; i++) {
        const Kerning *pair = &font->kerning[i];
        const int64_t row[] = {pair->first, pair->second, pair->amount};
        add_numbers(&packer.sections[SECTION_KERNING], row, COUNT_OF(row));
    }
    return compress_sections(&packer);
}
