/* A version 2 bitmap font: sprites become glyphs, and palettes or groups become banks. */
#include "format/mugen/definition.h"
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
            VEC_PUSH(arena, &loading->to_decode, sprite);
            if (bitmap->codec != CODEC_DECODED && !bitmap->problem &&
                !reader_spend_pixels(reader, sprite->origin, bitmap->width, bitmap->height,
                                     bitmap->depth <= 8 ? 1 : 2 * sizeof(Colour))) {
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
    bool met_raw_5 = false;
    for (size_t i = 0; i < loading->to_decode.count; i++) {
        const Sprite *sprite = loading->to_decode.items[i];
        if (sprite->bitmap->problem && !sprite->bitmap->is_glyph) {
            diag_help(diag_add(job, RULE_DAMAGED_SPARE_SPRITE, sprite->origin,
                               "sprite %u,%u is no glyph, but the engine loads it too: %s",
                               sprite->group, sprite->item, sprite->bitmap->problem),
                      "remove the sprite");
        } else if (sprite->bitmap->problem) {
            loading->reader->lost_glyphs = true;
            diag_help(diag_add(job, RULE_DAMAGED_SPRITE, sprite->origin,
                               "the engine cannot draw sprite %u,%u (%s): %s", sprite->group,
                               sprite->item, unicode_label(job->arena, sprite->item),
                               sprite->bitmap->problem),
                      "import the sprite again; --allow-loss takes it as blank");
        } else if (sprite->bitmap->codec == CODEC_RAW && sprite->bitmap->depth == 5 && !met_raw_5) {
            met_raw_5 = true;
            diag_help(
                diag_add(job, RULE_RAW_5_BIT, sprite->origin,
                         "sprite %u,%u is raw with 5 bits, so Ikemen GO fails to load the font",
                         sprite->group, sprite->item),
                "fntc convert --to mugen writes sprites that it loads");
        }
    }
}

static Recolour recolour_for(uint32_t colours)
{
    if (colours == 32) {
        return RECOLOUR_32;
    }
    return colours == PALETTE_SIZE ? RECOLOUR_256 : RECOLOUR_NEVER;
}

static Glyph glyph_of(const Definition *def, const Sprite *sprite)
{
    const Bitmap *bitmap = sprite->bitmap;
    Glyph glyph = {.codepoint = sprite->item,
                   .advance = saturate((int64_t)bitmap->width + def->spacing.x),
                   .x = saturate((int64_t)def->offset.x - sprite->axis_x + bitmap->x),
                   .y = saturate((int64_t)def->offset.y - sprite->axis_y + bitmap->y),
                   .image = bitmap->image,
                   .recolour =
                       bitmap->depth <= 8 ? recolour_for(1U << bitmap->depth) : RECOLOUR_NEVER,
                   .origin = sprite->origin};
    if (glyph.image.palette) {
        static const Palette transparent;
        glyph.image.palette = sprite->palette ? sprite->palette : &transparent;
    }
    return glyph;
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
            VEC_PUSH(arena, &by_group[sprite->group], glyph_of(loading->def, sprite));
        }
    }
    const size_t count = loading->banks_are_groups ? groups : MAX(loading->file.palettes.count, 1);
    Bank *banks = NEW_ARRAY(arena, Bank, count);
    for (size_t i = 0; i < count; i++) {
        banks[i] = i < groups ? bank_from(arena, &by_group[i]) : banks[0];
    }
    /* A palette applies only to sprites of the depth that its declared colour count stands for. */
    for (size_t i = 0; i < loading->file.palettes.count; i++) {
        const NumberedPalette *palette = &loading->file.palettes.items[i];
        if (palette->group == 0 && palette->item < count) {
            Bank *bank = &banks[palette->item];
            bank->recolour = recolour_for(palette->declared_colours);
            bank->palette = palette->colours;
        }
    }
    for (size_t i = 1; i < count && loading->banks_are_groups; i++) {
        banks[i].palette = banks[0].palette;
        banks[i].recolour = banks[0].recolour;
    }
    font->banks = banks;
    font->bank_count = count;
}

static void check_palettes(const Loading *loading, const Font *font, const bool *recolours)
{
    Job *job = loading->reader->job;
    for (size_t i = 0; i < loading->file.palettes.count && !loading->banks_are_groups; i++) {
        const NumberedPalette *palette = &loading->file.palettes.items[i];
        if (palette->group != 0 || palette->item == 0) {
            continue;
        }
        const Recolour recolour = recolour_for(palette->declared_colours);
        const char *cause = NULL;
        if (palette->item >= font->bank_count) {
            cause = str_format(job->arena, "the engine counts only %zu bank%s", font->bank_count,
                               plural(font->bank_count));
        } else if (recolour == RECOLOUR_NEVER || !recolours[recolour]) {
            cause = str_format(job->arena, "it declares %u colours, which fits no sprite's depth",
                               palette->declared_colours);
        }
        if (cause) {
            diag_help(diag_add(job, RULE_PALETTE_UNUSED, palette->origin,
                               "palette 0,%u never applies: %s", palette->item, cause),
                      "number palettes from 0,0 without gaps, with 256 colours for 8-bit sprites");
            return;
        }
    }
}

static void check_padding(Job *job, Span padding)
{
    if (padding.source) {
        diag_help(
            diag_add(
                job, RULE_PALETTE_PADDED, padding,
                "%zu spare byte%s after this palette: released Ikemen GO (0.99) draws the font "
                "in wrong colours",
                padding.text.length, plural(padding.text.length)),
            "fntc convert --to mugen writes an SFF that every release reads");
    }
}

static void check_colours(const Loading *loading, const Font *font)
{
    Job *job = loading->reader->job;
    const Bank *bank = &font->banks[0];
    const Glyph *indexed = NULL;
    const Glyph *true_colour = NULL;
    const Glyph *other_palette = NULL;
    bool recolours[RECOLOUR_256 + 1] = {false};
    for (size_t i = 0; i < bank->count; i++) {
        const Glyph *glyph = &bank->glyphs[i];
        if (glyph->image.palette) {
            if (!indexed) {
                indexed = glyph;
            }
            recolours[glyph->recolour] = true;
            if (loading->file.is_version_1 &&
                memcmp(glyph->image.palette, indexed->image.palette, sizeof(Palette)) != 0) {
                other_palette = glyph;
            }
        } else if (!image_is_empty(&glyph->image) && !true_colour) {
            true_colour = glyph;
        }
    }
    if (indexed && true_colour) {
        diag_help(diag_add(job, RULE_MIXED_COLOUR, true_colour->origin,
                           "%s is true colour and %s is indexed: Ikemen GO of 2024 garbles the "
                           "one after the other",
                           unicode_label(job->arena, true_colour->codepoint),
                           unicode_label(job->arena, indexed->codepoint)),
                  "fntc convert --to mugen writes all glyphs in one kind");
    }
    if (other_palette) {
        diag_help(diag_add(job, RULE_PALETTE_RANDOM, other_palette->origin,
                           "%s has its own palette, but Ikemen GO paints all glyphs of a version 1 "
                           "SFF with one picked at random",
                           unicode_label(job->arena, other_palette->codepoint)),
                  "fntc convert --to mugen writes a version 2 SFF");
    }
    if (indexed) {
        check_palettes(loading, font, recolours);
    }
}

void sprites_check_numbers(Job *job, const Engines *engines, const Font *font, RuleId rule)
{
    if (engines_all_have(engines, FAMILY_MUGEN, HABIT_READS_HIGH_SPRITES)) {
        return;
    }
    for (const Bank *bank = font->banks; bank < font->banks + font->bank_count; bank++) {
        const size_t count = bank_count_above(bank, INT16_MAX);
        if (count) {
            const Glyph *first = &bank->glyphs[bank->count - count];
            diag_help(diag_add(job, rule, first->origin,
                               "released Ikemen GO (0.99) loses the %zu character%s above U+7FFF, "
                               "such as U+%04X",
                               count, plural(count), first->codepoint),
                      "use a nightly build of the engine; --to mugen-fnt keeps them for 0.99");
            return;
        }
    }
}

bool sprite_font_read(Reader *reader, const Definition *def, Font *font)
{
    Loading loading = {.reader = reader,
                       .def = def,
                       .banks_are_groups = definition_says(def, KEY_BANK_TYPE, "sprite")};
    if (!open_sprites(&loading) || !choose_sprites(&loading)) {
        return false;
    }
    decode_sprites(&loading);
    set_banks(&loading, font);
    font->has_sprite_numbers = true;
    check_colours(&loading, font);
    check_padding(reader->job, loading.file.first_padding);
    sprites_check_numbers(reader->job, &reader->options->engines, font, RULE_HIGH_SPRITE_NUMBER);
    return true;
}
