/* What each engine hides, garbles or fails on among the sprites and palettes of a font. */
#include "format/mugen/sprites.h"

typedef struct {
    Reader *reader;
    Arena *arena;
    const Definition *def;
    const SpriteFile *file;
    const Font *font;
    EngineSet engines; /* that load the file */
} SpriteAudit;

static EngineSet having(const SpriteAudit *audit, Habit habit)
{
    return audit->engines & suited_with(audit->reader, habit);
}

static EngineSet lacking(const SpriteAudit *audit, Habit habit)
{
    return audit->engines & suited_without(audit->reader, habit);
}

static void check_version(SpriteAudit *audit)
{
    if (audit->file->asks_for_2_01.source) {
        quirk_report(audit->reader,
                     &(Quirk){.rule = RULE_NOT_LOADED,
                              .engines = lacking(audit, HABIT_READS_SFF_2_01),
                              .fate = FATE_NOT_LOADED,
                              .at = audit->file->asks_for_2_01,
                              .cause = "this SFF is of version 2.01",
                              .advice = "with at most 255 solid colours, " REWRITE_AS_DEF});
        audit->engines = having(audit, HABIT_READS_SFF_2_01);
    }
}

typedef bool SpriteTest(const Sprite *sprite);

/* Reports the first sprite that `is_hit`. The quirk's cause goes on from "sprite 0,65". */
static void check_sprites(const SpriteAudit *audit, SpriteTest *is_hit, Quirk quirk)
{
    for (size_t i = 0; quirk.engines && i < audit->file->sprites.count; i++) {
        const Sprite *sprite = &audit->file->sprites.items[i];
        if (!sprite->bitmap->problem && is_hit(sprite)) {
            quirk.at = sprite->origin;
            quirk.cause = str_format(audit->arena, "sprite %u,%u %s", sprite->group, sprite->item,
                                     quirk.cause);
            quirk_report(audit->reader, &quirk);
            return;
        }
    }
}

static bool is_raw_5_bit(const Sprite *sprite)
{
    return sprite->bitmap->codec == CODEC_RAW && sprite->bitmap->depth == 5;
}

static bool has_unfit_palette(const Sprite *sprite)
{
    const Bitmap *bitmap = sprite->bitmap;
    return sprite->numbered && bitmap->width && bitmap->height && bitmap->depth <= 8 &&
           sprite->numbered->declared_colours != 1U << bitmap->depth;
}

static bool is_glyph_of_2_01(const Sprite *sprite)
{
    return sprite->bitmap->is_glyph && sprite->item != ' ' && bitmap_needs_2_01(sprite->bitmap);
}

static bool is_in_later_group(const Sprite *sprite)
{
    return sprite->group > 0;
}

static void check_kinds(const SpriteAudit *audit)
{
    check_sprites(audit, is_raw_5_bit,
                  (Quirk){.rule = RULE_RAW_5_BIT,
                          .engines = having(audit, HABIT_REFUSES_RAW_5_BIT),
                          .fate = FATE_NOT_LOADED,
                          .cause = "is raw with 5 bits",
                          .advice = REWRITE_AS_DEF});
    check_sprites(audit, has_unfit_palette,
                  (Quirk){.rule = RULE_ENGINE_CRASH,
                          .engines = having(audit, HABIT_CRASHES_ON_UNFIT_PALETTE),
                          .fate = FATE_CRASH,
                          .cause = "has a palette whose size does not suit its depth",
                          .advice = REWRITE_AS_DEF});
    check_sprites(audit, is_glyph_of_2_01,
                  (Quirk){.rule = RULE_HIDDEN_INK,
                          .engines = lacking(audit, HABIT_READS_SFF_2_01),
                          .cause = "is a PNG or true colour",
                          .outcome = "it is not drawn",
                          .advice = "with at most 255 solid colours, " REWRITE_AS_DEF});
}

static void check_groups(const SpriteAudit *audit)
{
    check_sprites(
        audit, is_in_later_group,
        (Quirk){.rule = RULE_HIDDEN_INK,
                .engines = lacking(audit, HABIT_SPRITE_BANKS),
                .cause = "belongs to a sprite bank",
                .outcome = "it is never drawn",
                .advice = "make a font of one bank: {convert @ --to mugen --bank 1 -o out}"});
}

/* `recolours` tells which kinds of palette some glyph takes. */
static void check_bank_palettes(const SpriteAudit *audit, const bool *recolours)
{
    const size_t count = audit->file->palettes.count;
    const NumberedPalette *table = audit->file->palettes.items;
    for (const NumberedPalette *palette = table; palette && palette < table + count; palette++) {
        if (palette->group != 0) {
            continue;
        }
        if (palette->item < count &&
            !palettes_equal(table[palette->item].colours, palette->colours) &&
            quirk_report(
                audit->reader,
                &(Quirk){.rule = RULE_WRONG_COLOURS,
                         .engines = having(audit, HABIT_PALETTES_BY_POSITION),
                         .at = palette->origin,
                         .cause =
                             str_format(audit->arena, "palette 0,%u is out of order in the table",
                                        palette->item),
                         .outcome =
                             str_format(audit->arena, "bank %u takes palette %u,%u", palette->item,
                                        table[palette->item].group, table[palette->item].item),
                         .advice = "put the palettes first, in the order 0,0 0,1 and so on"})) {
            return;
        }
        const Recolour recolour = recolour_for(palette->declared_colours);
        const char *cause = NULL;
        if (palette->item >= count) {
            cause =
                str_format(audit->arena, "the engine counts only %zu bank%s", count, plural(count));
        } else if (recolour == RECOLOUR_NEVER || !recolours[recolour]) {
            cause = str_format(audit->arena, "it declares %u colours, which fits no sprite's depth",
                               palette->declared_colours);
        }
        if (cause && palette->item && !reader_follows(audit->reader, HABIT_NEEDS_BANK_PALETTE)) {
            const bool is_dropped = palette->item >= count && !audit->reader->options->linting;
            const RuleId rule = is_dropped ? RULE_NOT_KEPT : RULE_PALETTE_UNUSED;
            diag_help(diag_add(audit->reader->job, rule, palette->origin,
                               "palette 0,%u never applies: %s", palette->item, cause),
                      "number palettes from 0,0 without gaps, with 256 colours for 8-bit sprites");
            return;
        }
    }
}

static void check_first_palette(const SpriteAudit *audit)
{
    const SpriteFile *file = audit->file;
    for (size_t i = 0; i < file->palettes.count; i++) {
        if (file->palettes.items[i].group == 0 && file->palettes.items[i].item == 0) {
            return;
        }
    }
    if (!file->is_version_1) {
        quirk_report(audit->reader, &(Quirk){.rule = RULE_HIDDEN_INK,
                                             .engines = having(audit, HABIT_NEEDS_BANK_PALETTE),
                                             .at = definition_span(audit->def, KEY_FILE),
                                             .cause = "the SFF has no palette 0,0",
                                             .outcome = "bank 0 draws nothing",
                                             .advice = REWRITE_AS_DEF});
    }
}

static bool has_soft_pixel(const Image *image)
{
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const uint8_t alpha = channels_of(image_pixel(image, x, y)).alpha;
            if (alpha && alpha != OPAQUE) {
                return true;
            }
        }
    }
    return false;
}

static void check_alpha(const SpriteAudit *audit)
{
    const EngineSet engines = lacking(audit, HABIT_PALETTE_ALPHA);
    const Bank *bank = &audit->font->banks[0];
    const Palette *solid = NULL;
    for (size_t i = 0; engines && audit->file->has_alpha && i < bank->count; i++) {
        const Image image = bank_image(bank, &bank->glyphs[i]);
        if (!image.palette || image.palette == solid) {
            continue;
        }
        Palette colours = *image.palette;
        const Image swatches = palette_as_image(&colours);
        if (!has_soft_pixel(&swatches)) {
            solid = image.palette;
        } else if (has_soft_pixel(&image)) {
            quirk_report(audit->reader,
                         &(Quirk){.rule = RULE_WRONG_COLOURS,
                                  .engines = engines,
                                  .at = bank->glyphs[i].origin,
                                  .cause = "the soft edges come from a palette's alpha",
                                  .outcome = "they turn solid",
                                  .advice = REWRITE_AS_DEF});
            return;
        }
    }
}

static void check_colours(const SpriteAudit *audit)
{
    Arena *arena = audit->arena;
    const Bank *bank = &audit->font->banks[0];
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
            if (audit->file->is_version_1 &&
                !palettes_equal(glyph->image.palette, indexed->image.palette)) {
                other_palette = glyph;
            }
        } else if (!image_is_empty(&glyph->image) && !true_colour) {
            true_colour = glyph;
        }
    }
    if (indexed && true_colour) {
        quirk_report(audit->reader,
                     &(Quirk){.rule = RULE_MIXED_COLOUR,
                              .engines = suited_with(audit->reader, HABIT_GARBLES_MIXED_COLOUR),
                              .fate = FATE_GARBLED,
                              .at = true_colour->origin,
                              .cause = str_format(arena, "%s is true colour and %s is indexed",
                                                  unicode_label(arena, true_colour->codepoint),
                                                  unicode_label(arena, indexed->codepoint)),
                              .outcome = "the one is garbled after the other",
                              .advice = REWRITE_AS_DEF});
    }
    if (other_palette) {
        quirk_report(
            audit->reader,
            &(Quirk){.rule = RULE_PALETTE_RANDOM,
                     .engines = having(audit, HABIT_ONE_PALETTE_OF_SFF_1),
                     .fate = FATE_GARBLED,
                     .at = other_palette->origin,
                     .cause = str_format(arena, "%s has a palette of its own in this version 1 SFF",
                                         unicode_label(arena, other_palette->codepoint)),
                     .outcome = "all glyphs take one that is picked at random",
                     .advice = REWRITE_AS_DEF});
    }
    if (indexed && !definition_says(audit->def, KEY_BANK_TYPE, "sprite")) {
        check_bank_palettes(audit, recolours);
    }
    if (indexed) {
        check_first_palette(audit);
        check_alpha(audit);
    }
}

static void check_padding(const SpriteAudit *audit)
{
    const Span padding = audit->file->first_padding;
    if (padding.source) {
        quirk_report(
            audit->reader,
            &(Quirk){.rule = RULE_PALETTE_PADDED,
                     .engines = having(audit, HABIT_MISREADS_PADDED_PCX),
                     .fate = FATE_GARBLED,
                     .at = padding,
                     .cause = str_format(audit->arena, "this palette has %zu spare byte%s after it",
                                         padding.text.length, plural(padding.text.length)),
                     .outcome = "the colours are wrong",
                     .advice = REWRITE_AS_DEF});
    }
}

static void check_numbers(Job *job, const Engines *engines, const Font *font)
{
    if (!(engines_with(engines, FAMILY_MUGEN, HABIT_READS_DEF) &
          engines_without(engines, FAMILY_MUGEN, HABIT_READS_HIGH_SPRITES))) {
        return;
    }
    for (const Bank *bank = font->banks; bank < font->banks + font->bank_count; bank++) {
        const size_t count = bank_count_above(bank, INT16_MAX);
        if (count) {
            const Glyph *first = &bank->glyphs[bank->count - count];
            diag_help(diag_add(job, RULE_HIGH_SPRITE_NUMBER, first->origin,
                               "released Ikemen GO (0.99) loses the %zu character%s above U+7FFF, "
                               "such as U+%04X",
                               count, plural(count), first->codepoint),
                      "use a nightly build of the engine; --to mugen-fnt keeps them for 0.99");
            return;
        }
    }
}

void sprites_check(Reader *reader, const Definition *def, const SpriteFile *file, const Font *font)
{
    SpriteAudit audit = {reader, reader->job->arena, def, file, font, def->engines};
    check_version(&audit);
    check_kinds(&audit);
    if (definition_says(def, KEY_BANK_TYPE, "sprite")) {
        check_groups(&audit);
    }
    check_colours(&audit);
    check_padding(&audit);
    check_numbers(reader->job, &reader->options->engines, font);
}
