/* A version 2 bitmap font: sprites become glyphs, and palettes or groups become banks. */
#include "format/mugen/sprites.h"

typedef struct {
    Reader *reader;
    const Definition *def;
    SpriteFile file;
    bool banks_are_groups;
    VEC(const Sprite *) glyph_sprites;
    VEC(const Sprite *) to_decode;
} Loading;

static bool open_sprites(Loading *loading)
{
    Reader *reader = loading->reader;
    Reference reference;
    const Lookup lookup =
        definition_find(reader, loading->def, KEY_FILE, "sprite file", &reference);
    Source *source = reader_open_found(reader, &reference, lookup);
    if (!source) {
        return false;
    }
    if (str_starts_with(source->bytes, STR(SFF_SIGNATURE))) {
        return sff_read(reader, source, &loading->file);
    }
    if (str_ends_with_nocase(reference.name, ".def")) {
        return sprite_list_read(reader, source, &loading->file);
    }
    diag_help(diag_add(reader->job, RULE_DAMAGED_FILE, reference.at,
                       "this is not an SFF file, so the engine cannot load the font"),
              truetype_has_signature(source->bytes) ? "it is a TrueType font: set 'Type = truetype'"
                                                    : "name an SFF, or a DEF that lists sprites");
    return false;
}

static bool recall_pixels(const Reader *reader, Bitmap *bitmap)
{
    const Bitmap *decoded =
        bitmap->codec == CODEC_DECODED ? NULL : reader_recall(reader, bitmap->data);
    if (!decoded || decoded->width != bitmap->width || decoded->height != bitmap->height) {
        return false;
    }
    bitmap->image = decoded->image;
    bitmap->x = decoded->x;
    bitmap->y = decoded->y;
    return true;
}

bool bitmap_reserve(Reader *reader, Span at, const Bitmap *bitmap)
{
    return reader_spend_pixels(reader, at, bitmap->width, bitmap->height,
                               bitmap->depth <= 8 ? 1 : 2 * sizeof(Colour));
}

/* Of two sprites with one number the first wins. Lint decodes even those that are no glyphs. */
static bool choose_sprites(Loading *loading)
{
    Reader *reader = loading->reader;
    Arena *arena = reader->job->arena;
    Table seen = {.arena = arena};
    for (size_t i = 0; i < loading->file.sprites.count; i++) {
        const Sprite *sprite = &loading->file.sprites.items[i];
        Bitmap *bitmap = sprite->bitmap;
        const uint16_t key[] = {sprite->group, sprite->item};
        const bool in_a_bank = sprite->group == 0 || loading->banks_are_groups;
        const Sprite *first = &loading->file.sprites.items[table_add(&seen, KEY_OF(key), i)];
        const bool is_glyph = in_a_bank && first == sprite;
        if (is_glyph) {
            VEC_PUSH(arena, &loading->glyph_sprites, sprite);
            bitmap->is_glyph = true;
        } else if (in_a_bank) {
            reader_report_duplicate(reader, sprite->item, first->origin, sprite->origin,
                                    "the engine draws the earlier sprite");
        }
        if ((is_glyph || reader->options->linting) && !bitmap->wanted) {
            bitmap->wanted = true;
            if (recall_pixels(reader, bitmap)) {
                continue;
            }
            VEC_PUSH(arena, &loading->to_decode, sprite);
            if (bitmap->codec != CODEC_DECODED && !bitmap->problem &&
                !bitmap_reserve(reader, sprite->origin, bitmap)) {
                return false;
            }
        }
    }
    return true;
}

static void decode_sprite(void *context, size_t index)
{
    const Loading *loading = context;
    bitmap_decode(loading->reader->job->arena, loading->to_decode.items[index]->bitmap);
}

static void decode_sprites(Loading *loading)
{
    Job *job = loading->reader->job;
    pool_for_pixels(job->pool, loading->to_decode.count, loading->reader->pixels, decode_sprite,
                    loading);
    for (size_t i = 0; i < loading->to_decode.count; i++) {
        const Sprite *sprite = loading->to_decode.items[i];
        if (sprite->bitmap->problem && !sprite->bitmap->is_glyph) {
            diag_help(diag_add(job, RULE_DAMAGED_SPARE_SPRITE, sprite->origin,
                               "sprite %u,%u is no glyph, but the engine loads it too: %s",
                               sprite->group, sprite->item, sprite->bitmap->problem),
                      "remove the sprite");
        } else if (sprite->bitmap->problem) {
            loading->reader->lost_glyphs = true;
            diag_advise(diag_add(job, RULE_DAMAGED_SPRITE, sprite->origin,
                                 "the engine cannot draw sprite %u,%u (%s): %s", sprite->group,
                                 sprite->item, unicode_label(job->arena, sprite->item),
                                 sprite->bitmap->problem),
                        "import the sprite again; {--allow-loss} takes it as blank");
        } else if (sprite->bitmap->codec != CODEC_DECODED) {
            reader_keep(loading->reader, sprite->bitmap->data, sprite->bitmap, sizeof(Bitmap));
        }
    }
}

Recolour recolour_for(uint32_t colours)
{
    if (colours == 32) {
        return RECOLOUR_32;
    }
    return colours == PALETTE_SIZE ? RECOLOUR_256 : RECOLOUR_NEVER;
}

bool bitmap_needs_2_01(const Bitmap *bitmap)
{
    return bitmap->depth > 8 || (bitmap->codec >= CODEC_PNG8 && bitmap->codec <= CODEC_PNG32);
}

Glyph sprite_as_glyph(const Sprite *sprite)
{
    const Bitmap *bitmap = sprite->bitmap;
    Glyph glyph = {.codepoint = sprite->item,
                   .advance = saturate(bitmap->width),
                   .x = saturate((int64_t)bitmap->x - sprite->axis_x),
                   .y = saturate((int64_t)bitmap->y - sprite->axis_y),
                   .image = bitmap->image,
                   .origin = sprite->origin};
    if (glyph.image.palette) {
        static const Palette transparent;
        glyph.image.palette = sprite->palette ? sprite->palette : &transparent;
    }
    return glyph;
}

static Glyph glyph_of(const Loading *loading, const Sprite *sprite)
{
    const Definition *def = loading->def;
    const Bitmap *bitmap = sprite->bitmap;
    Glyph glyph = sprite_as_glyph(sprite);
    glyph.advance = saturate((int64_t)glyph.advance + def->spacing.x);
    glyph.x = saturate((int64_t)glyph.x + def->offset.x);
    glyph.y = saturate((int64_t)glyph.y + def->offset.y);
    if (bitmap->depth <= 8) {
        glyph.recolour = reader_follows(loading->reader, HABIT_NEEDS_BANK_PALETTE)
                             ? RECOLOUR_256
                             : recolour_for(1U << bitmap->depth);
    }
    if (reader_hides(loading->reader) && !reader_follows(loading->reader, HABIT_READS_SFF_2_01) &&
        bitmap_needs_2_01(bitmap)) {
        glyph.image = (Image){0};
    }
    return glyph;
}

static size_t count_palette_banks(const Loading *loading)
{
    const SpriteFile *file = &loading->file;
    if (!reader_follows(loading->reader, HABIT_NEEDS_BANK_PALETTE)) {
        return MAX(file->palettes.count, 1);
    }
    size_t count = 1;
    for (size_t i = 0; i < file->palettes.count; i++) {
        if (file->palettes.items[i].group == 0) {
            count = MAX(count, file->palettes.items[i].item + 1U);
        }
    }
    return count;
}

static void share_palette(Bank *bank, const Bank *first)
{
    bank->palette = first->palette;
    bank->recolour = first->recolour;
}

/* A bank that is left without a palette shows each sprite in its own. */
static void colour_banks(const Loading *loading, Bank *banks, size_t count)
{
    const Reader *reader = loading->reader;
    const SpriteFile *file = &loading->file;
    const bool by_position = reader_follows(reader, HABIT_PALETTES_BY_POSITION);
    const bool is_needed = reader_follows(reader, HABIT_NEEDS_BANK_PALETTE);
    if (loading->banks_are_groups && by_position) {
        return;
    }
    const size_t keyed_banks = loading->banks_are_groups ? 1 : count;
    for (size_t i = 0; i < file->palettes.count; i++) {
        const NumberedPalette *keyed = &file->palettes.items[i];
        if (keyed->group == 0 && keyed->item < keyed_banks) {
            const NumberedPalette *taken = by_position ? &file->palettes.items[keyed->item] : keyed;
            banks[keyed->item].palette = taken->colours;
            banks[keyed->item].recolour =
                is_needed ? RECOLOUR_256 : recolour_for(taken->declared_colours);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!banks[i].palette && (by_position || is_needed || loading->banks_are_groups)) {
            share_palette(&banks[i], &banks[0]);
        }
        if (!banks[i].palette && is_needed && reader_hides(reader) && !file->is_version_1) {
            banks[i] = (Bank){0};
        }
    }
}

static void set_banks(const Loading *loading, Font *font)
{
    Arena *arena = loading->reader->job->arena;
    size_t groups = 1;
    for (size_t i = 0; i < loading->glyph_sprites.count; i++) {
        groups = MAX(groups, loading->glyph_sprites.items[i]->group + 1U);
    }
    Glyphs *by_group = NEW_ARRAY(arena, Glyphs, groups);
    for (size_t i = 0; i < loading->glyph_sprites.count; i++) {
        const Sprite *sprite = loading->glyph_sprites.items[i];
        if (sprite->item != ' ' && unicode_is_scalar(sprite->item)) {
            VEC_PUSH(arena, &by_group[sprite->group], glyph_of(loading, sprite));
        }
    }
    const size_t count = loading->banks_are_groups ? groups : count_palette_banks(loading);
    Bank *banks = NEW_ARRAY(arena, Bank, count);
    for (size_t i = 0; i < count; i++) {
        banks[i] = i < groups ? bank_from(arena, &by_group[i]) : banks[0];
    }
    colour_banks(loading, banks, count);
    font->banks = banks;
    font->bank_count = count;
    if (loading->banks_are_groups) {
        font->stand_ins = loading->reader->engine->group_stand_ins;
    }
}

bool sprite_font_read(Reader *reader, const Definition *def, Font *font)
{
    const bool keeps_groups = reader_follows(reader, HABIT_SPRITE_BANKS) || !reader_hides(reader);
    Loading loading = {.reader = reader,
                       .def = def,
                       .banks_are_groups =
                           keeps_groups && definition_says(def, KEY_BANK_TYPE, "sprite")};
    if (!open_sprites(&loading) || !choose_sprites(&loading)) {
        return false;
    }
    decode_sprites(&loading);
    set_banks(&loading, font);
    font->has_sprite_numbers = true;
    sprites_check(reader, def, &loading.file, font);
    return true;
}
