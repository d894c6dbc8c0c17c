/* Writes a version 2 DEF and its SFF, with every bank. */
#include "base/bounds.h"
#include "format/mugen/mugen.h"
#include "format/mugen/sprites.h"
#include "format/mugen/write/header.h"
#include "format/mugen/write/indexing.h"
#include "format/mugen/write/loose.h"
#include "image/colours.h"

/* A glyph on its way to being a sprite. */
typedef struct {
    Glyph glyph;
    uint16_t group, palette;
} SpriteDraft;

typedef struct {
    Writer *writer;
    const Font *font;
    VEC(SpriteDraft) drafts;
    SffContents contents;
    bool banks_are_groups;
} SpritePlan;

static bool has_no_number(const Glyph *glyph, const void *context)
{
    (void)context;
    return glyph->codepoint > UINT16_MAX;
}

static void drop_what_has_no_number(Writer *writer, Font *font)
{
    const Bank *bank = &font->banks[0];
    for (size_t i = bank->count - bank_count_above(bank, UINT16_MAX); i < bank->count; i++) {
        writer_lose(writer, &bank->glyphs[i], "leave these out with --chars 0-0xFFFF",
                    "has no sprite number, which ends at U+FFFF, and is left out");
    }
    font_remove_glyphs(writer->job, font, has_no_number, NULL);
    /* The engine takes the highest group for the last bank. */
    while (font->bank_count > 1 && !font->banks[font->bank_count - 1].count) {
        font->bank_count--;
    }
}

static void add_drafts(SpritePlan *plan, const Bank *bank, size_t group)
{
    for (size_t i = 0; i < bank->count; i++) {
        VEC_PUSH(plan->writer->job->arena, &plan->drafts,
                 (SpriteDraft){bank->glyphs[i], (uint16_t)group, 0});
    }
}

/* Unused entries are made opaque, or they would call for version 2.01. */
static void add_palette(SpritePlan *plan, size_t group, size_t item, Palette colours,
                        const bool *used)
{
    Arena *arena = plan->writer->job->arena;
    for (size_t i = 1; i < PALETTE_SIZE; i++) {
        if (!colours.colours[i] && !(used && used[i])) {
            colours.colours[i] = RGBA(0, 0, 0, OPAQUE);
        }
    }
    VEC_PUSH(
        arena, &plan->contents.palettes,
        (SffPalette){(uint16_t)group, (uint16_t)item, arena_copy(arena, &colours, sizeof colours)});
}

static bool has_glyph(const Font *font, bool indexed)
{
    for (size_t b = 0; b < font->bank_count; b++) {
        for (size_t i = 0; i < font->banks[b].count && !font_bank_shares_glyphs(font, b); i++) {
            const Image *image = &font->banks[b].glyphs[i].image;
            if (!image_is_empty(image) && (image->palette != NULL) == indexed) {
                return true;
            }
        }
    }
    return false;
}

static bool plan_palette_banks(SpritePlan *plan)
{
    const Font *font = plan->font;
    Indexing indexing;
    if (palette_bank_count(font) < font->bank_count ||
        !index_banks(plan->writer->job, font, font->bank_count, &indexing)) {
        return false;
    }
    add_drafts(plan, &indexing.bank, 0);
    for (size_t i = 0; i < font->bank_count; i++) {
        add_palette(plan, 0, i, indexing.palettes[i], indexing.used);
    }
    return true;
}

static bool plan_groups(SpritePlan *plan, size_t groups)
{
    Job *job = plan->writer->job;
    uint64_t sprites = 0;
    uint64_t pixels = 0;
    for (size_t i = 0; i < groups; i++) {
        sprites += plan->font->banks[i].count;
        pixels += bank_pixels(&plan->font->banks[i]);
    }
    if (!within_limit(job, plan->font->origin, sprites, LIMIT_GLYPHS, "sprites to write") ||
        !job_reserve(job, plan->font->origin, pixels + sprites * 4 * sizeof(Glyph))) {
        return false;
    }
    for (size_t i = 0; i < groups; i++) {
        const Bank ink = bank_ink(job, plan->font, &plan->font->banks[i]);
        add_drafts(plan, &ink, i);
    }
    return true;
}

/* Gives each run of glyphs whose colours fit in one palette that palette as their own. It is
 * numbered 1,n, which no bank picks. False if one glyph alone has too many colours. */
static bool plan_own_palettes(SpritePlan *plan)
{
    Arena *arena = plan->writer->job->arena;
    ColourSet *colours = NEW(arena, ColourSet);
    colours_start(colours);
    for (size_t i = 0; i < plan->drafts.count; i++) {
        SpriteDraft *draft = &plan->drafts.items[i];
        const Image ink = draft->glyph.image;
        if (!colours_add(colours, &ink)) {
            add_palette(plan, 1, plan->contents.palettes.count, colours->palette, NULL);
            colours = NEW(arena, ColourSet);
            colours_start(colours);
            if (!colours_add(colours, &ink) || plan->contents.palettes.count > UINT16_MAX) {
                plan->contents.palettes.count = 0;
                return false;
            }
        }
        draft->glyph.image = image_new_raw(arena, ink.width, ink.height, &colours->palette);
        colours_blit(colours, &draft->glyph.image, 0, 0, &ink);
        draft->palette = (uint16_t)plan->contents.palettes.count;
    }
    const size_t last = plan->contents.palettes.count;
    const size_t group = last == 0 ? 0 : 1;
    add_palette(plan, group, last, colours->palette, NULL);
    return true;
}

static bool plan_sprites(SpritePlan *plan)
{
    const Font *font = plan->font;
    const bool has_true_colour = has_glyph(font, false);
    const bool has_indexed = has_glyph(font, true);
    /* A few true-colour glyphs among indexed ones join their palettes if they can. */
    if ((has_indexed || !has_true_colour) && plan_palette_banks(plan)) {
        return true;
    }
    if (plan->writer->job->passed_limit) {
        return false;
    }
    plan->banks_are_groups = has_indexed || palette_bank_count(font) < font->bank_count;
    if (!plan_groups(plan, plan->banks_are_groups ? font->bank_count : 1)) {
        return false;
    }
    plan->contents.true_colour = has_true_colour || !plan_own_palettes(plan);
    if (plan->contents.true_colour) {
        /* The engine counts banks by their palettes, though these colour nothing. */
        const size_t palettes = plan->banks_are_groups ? 1 : font->bank_count;
        for (size_t i = 0; i < palettes; i++) {
            add_palette(plan, 0, i, (Palette){{0}}, NULL);
        }
    }
    return true;
}

/* A bitmap's width is the only control of its advance, and the axis carries any bearing. */
static bool shape_sprites(SpritePlan *plan, int32_t spacing)
{
    Job *job = plan->writer->job;
    uint64_t pixels = 0;
    for (size_t i = 0; i < plan->drafts.count; i++) {
        const SpriteDraft *draft = &plan->drafts.items[i];
        const Glyph *glyph = &draft->glyph;
        const int32_t width = glyph->advance - spacing;
        const int32_t ink_x = (int32_t)clamp(glyph->x, 0, width - (int64_t)glyph->image.width);
        const int32_t axis_x = ink_x - glyph->x;
        if (width > UINT16_MAX || axis_x != (int16_t)axis_x || -glyph->y != (int16_t)-glyph->y) {
            return writer_refuse(plan->writer, glyph->origin, "leave it out with --chars",
                                 "%s is too large for an SFF, whose sizes have 16 bits",
                                 unicode_label(job->arena, glyph->codepoint));
        }
        const uint64_t area = (uint64_t)width * MAX(glyph->image.height, 1);
        pixels += area;
        if (!within_limit(job, glyph->origin, area, LIMIT_IMAGE_PIXELS,
                          "pixels in a sprite to write")) {
            return false;
        }
        VEC_PUSH(job->arena, &plan->contents.sprites,
                 (SffSprite){.group = draft->group,
                             .item = (uint16_t)glyph->codepoint,
                             .width = (uint16_t)width,
                             .ink_x = (uint16_t)ink_x,
                             .palette = plan->contents.true_colour ? 0 : draft->palette,
                             .axis_x = (int16_t)axis_x,
                             .axis_y = (int16_t)-glyph->y,
                             .ink = glyph->image});
    }
    return within_limit(job, plan->font->origin, pixels, LIMIT_FONT_PIXELS,
                        "pixels in the sprites to write");
}

/* Chooses the sprites and palettes, and starts the DEF. */
static bool plan_font(SpritePlan *plan, Font *font, Buf *def)
{
    Writer *writer = plan->writer;
    drop_what_has_no_number(writer, font);
    mugen_fit_gained_glyphs(writer, font, false);
    if (!writer_may_go_on(writer, font) || !plan_sprites(plan)) {
        return false;
    }
    if (!plan->drafts.count) {
        return writer_refuse(writer, font->origin, NULL, "no glyph is left that MUGEN can draw");
    }
    Room room = {0};
    for (size_t i = 0; i < plan->drafts.count; i++) {
        const Glyph *glyph = &plan->drafts.items[i].glyph;
        room_add(&room, font, glyph, glyph->image.width);
    }
    buf_printf(def, "[FNT v2]\r\nfntversion = 2,00\r\nname = \"%s\"\r\n",
               writer_label(writer, font, font->name, "\";"));
    buf_printf(def, "author = \"%s\"\r\n\r\n[Def]\r\nType = bitmap\r\nBankType = %s\r\n",
               writer_label(writer, font, font->author, "\";"),
               plan->banks_are_groups ? "sprite" : "palette");
    return mugen_settle_anchor(writer, font, room) && mugen_add_metrics(writer, def, font, 0, 0) &&
           shape_sprites(plan, font->anchor.spacing);
}

bool mugen_write_v2(Writer *writer, Font *font)
{
    Job *job = writer->job;
    SpritePlan plan = {.writer = writer, .font = font};
    Buf def = {.arena = job->arena};
    if (!plan_font(&plan, font, &def)) {
        return false;
    }
    Str sprites;
    if (!sff_encode(job, font->origin, &plan.contents, &sprites)) {
        return false;
    }
    const char *sff = str_format(job->arena, "%s.sff", writer->stem);
    buf_printf(&def, "File = %s\r\n", sff);
    mugen_warn_beyond_ascii(writer, font);
    sprites_check_numbers(job, &writer->options->engines, font, RULE_ONE_ENGINE_ONLY);
    writer_add(writer, sff, sprites);
    writer_add(writer, writer->descriptor, buf_str(&def));
    return true;
}

bool mugen_write_loose(Writer *writer, Font *font)
{
    SpritePlan plan = {.writer = writer, .font = font};
    Buf def = {.arena = writer->job->arena};
    const char *list =
        plan_font(&plan, font, &def) ? loose_add_files(writer, font, &plan.contents) : NULL;
    if (!list) {
        return false;
    }
    buf_printf(&def, "File = %s\r\n", list);
    writer_add(writer, writer->descriptor, buf_str(&def));
    return true;
}
