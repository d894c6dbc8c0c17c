/* Writes a version 2 DEF and its SFF, with every bank. */
#include "base/bounds.h"
#include "format/mugen/mugen.h"
#include "format/mugen/write/audience.h"
#include "format/mugen/write/header.h"
#include "format/mugen/write/loose.h"
#include "format/mugen/write/solid.h"
#include "image/colours.h"

/* A glyph on its way to being a sprite. */
typedef struct {
    Glyph glyph;
    uint16_t group;
} SpriteDraft;

typedef struct {
    Writer *writer;
    Font *font;
    EngineSet audience; /* none for loose files, which are made to be edited */
    VEC(SpriteDraft) drafts;
    SffContents contents;
    bool banks_are_groups;
    size_t solid_banks; /* the first palette banks, which need no alpha */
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
        writer_lose(writer, &bank->glyphs[i], "leave these out with {--chars 0-0xFFFF}",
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
                 (SpriteDraft){bank->glyphs[i], (uint16_t)group});
    }
}

/* Unused entries are made opaque, or they would call for version 2.01. */
static void add_palette(SpritePlan *plan, Palette colours, const bool *used)
{
    Arena *arena = plan->writer->job->arena;
    for (size_t i = 1; i < PALETTE_SIZE; i++) {
        if (!colours.colours[i] && !(used && used[i])) {
            colours.colours[i] = RGBA(0, 0, 0, OPAQUE);
        }
        if (channels_of(colours.colours[i]).alpha != OPAQUE) {
            plan->contents.has_alpha = true;
        }
    }
    VEC_PUSH(arena, &plan->contents.palettes, arena_copy(arena, &colours, sizeof colours));
}

static bool has_indexed_glyph(const Font *font)
{
    for (size_t b = 0; b < font->bank_count; b++) {
        for (size_t i = 0; i < font->banks[b].count && !font_bank_shares_glyphs(font, b); i++) {
            const Image *image = &font->banks[b].glyphs[i].image;
            if (!image_is_empty(image) && image->palette) {
                return true;
            }
        }
    }
    return false;
}

/* Ikemen GO 0.99 draws a palette's soft colours as solid ones. Holes are let in, as the last bank
 * of a FNT often has one, and sprite banks would cost M.U.G.E.N 1.0 all the others. */
static AlphaRange palette_alphas(const SpritePlan *plan)
{
    return audience_without(plan->audience, HABIT_PALETTE_ALPHA) ? ALPHA_HOLES : ALPHA_ANY;
}

static void plan_palette_banks(SpritePlan *plan, const Indexing *indexing)
{
    add_drafts(plan, &indexing->bank, 0);
    plan->solid_banks = indexing->solid_banks;
    for (size_t i = 0; i < plan->font->bank_count; i++) {
        add_palette(plan, indexing->palettes[i], indexing->used);
    }
}

static size_t any_number_of_banks(size_t colours)
{
    (void)colours;
    return LIMIT_BANKS;
}

/* For a font that is only for M.U.G.E.N 1.0, which would draw nothing from other sprites. */
static bool plan_solid_banks(SpritePlan *plan)
{
    const SolidLimits limits = {.name = engine_set_titles(plan->writer->job->arena, plan->audience),
                                .most_banks = any_number_of_banks,
                                .for_colours =
                                    "use {--mono} for TrueType; {--allow-loss} takes the nearest",
                                .for_banks = "{?--bank N} picks one"};
    Indexing indexing;
    if (!index_solid(plan->writer, plan->font, &limits, &indexing)) {
        return false;
    }
    plan_palette_banks(plan, &indexing);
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

/* The engines differ in whose palette a sprite bank takes, so all sprites must share one. */
static bool plan_shared_palette(SpritePlan *plan)
{
    Arena *arena = plan->writer->job->arena;
    ColourSet *colours = NEW(arena, ColourSet);
    colours_start(colours);
    for (size_t i = 0; i < plan->drafts.count; i++) {
        if (!colours_add(colours, &plan->drafts.items[i].glyph.image)) {
            return false;
        }
    }
    for (size_t i = 1; i < colours->count && palette_alphas(plan) != ALPHA_ANY; i++) {
        if (channels_of(colours->palette.colours[i]).alpha != OPAQUE) {
            return false;
        }
    }
    for (size_t i = 0; i < plan->drafts.count; i++) {
        Image *image = &plan->drafts.items[i].glyph.image;
        const Image ink = *image;
        *image = image_new_raw(arena, ink.width, ink.height, &colours->palette);
        colours_blit(colours, image, 0, 0, &ink);
    }
    add_palette(plan, colours->palette, NULL);
    return true;
}

/* Takes the first that holds the font: palette banks, sprite banks of one palette, true colour. */
static bool plan_sprites(SpritePlan *plan)
{
    Job *job = plan->writer->job;
    const Font *font = plan->font;
    if (plan->audience && !audience_with(plan->audience, HABIT_READS_SFF_2_01)) {
        return plan_solid_banks(plan);
    }
    const bool has_indexed = has_indexed_glyph(font);
    const bool has_one_set = palette_bank_count(font) == font->bank_count;
    /* True colour stays so for editing, where any colour may be added. */
    const bool wants_palette = plan->audience || has_indexed;
    Indexing indexing;
    if (wants_palette && alike_bank_count(font) == font->bank_count &&
        index_banks(job, font, font->bank_count, palette_alphas(plan), &indexing)) {
        plan_palette_banks(plan, &indexing);
        return true;
    }
    plan->banks_are_groups = font->bank_count > 1 && (has_indexed || !has_one_set);
    if (job->passed_limit || !plan_groups(plan, plan->banks_are_groups ? font->bank_count : 1)) {
        return false;
    }
    if (wants_palette && plan->banks_are_groups && plan_shared_palette(plan)) {
        return true;
    }
    plan->contents.true_colour = true;
    plan->contents.has_alpha = true;
    /* The engines count banks by their palettes, though these colour nothing. */
    for (size_t i = 0; i < (plan->banks_are_groups ? 1 : font->bank_count); i++) {
        add_palette(plan, (Palette){{0}}, NULL);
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
        SffSprite sprite;
        if (!sff_shape_sprite(plan->writer, &draft->glyph, spacing, &sprite)) {
            return false;
        }
        sprite.group = draft->group;
        pixels += (uint64_t)sprite.width * MAX(sprite.ink.height, 1);
        VEC_PUSH(job->arena, &plan->contents.sprites, sprite);
    }
    return within_limit(job, plan->font->origin, pixels, LIMIT_FONT_PIXELS,
                        "pixels in the sprites to write");
}

/* Chooses the sprites and palettes, and starts the DEF. */
static bool plan_font(SpritePlan *plan, Buf *def)
{
    Font *font = plan->font;
    Writer *writer = plan->writer;
    drop_what_has_no_number(writer, font);
    mugen_fit_added_glyphs(writer->job, font, MUGEN_VERSION_2);
    if (!writer_may_go_on(writer, font) || !plan_sprites(plan)) {
        return false;
    }
    if (!plan->drafts.count) {
        return writer_refuse(writer, font->origin, NULL, "no glyph is left that MUGEN can draw");
    }
    Room room = {.version = MUGEN_VERSION_2};
    for (size_t i = 0; i < plan->drafts.count; i++) {
        const Glyph *glyph = &plan->drafts.items[i].glyph;
        room_add(&room, font, glyph, glyph->image.width);
    }
    buf_printf(def, "[FNT v2]\r\nfntversion = 2,00\r\nname = \"%s\"\r\n",
               writer_label(writer, font, font->name, "\";"));
    buf_printf(def, "author = \"%s\"\r\n\r\n[Def]\r\nType = bitmap\r\nBankType = %s\r\n",
               writer_label(writer, font, font->author, "\";"),
               plan->banks_are_groups ? "sprite" : "palette");
    return mugen_settle_anchor(writer, font, room, 0) &&
           mugen_add_metrics(writer, def, font, 0, 0) && shape_sprites(plan, font->anchor.spacing);
}

static void promise(const SpritePlan *plan)
{
    Writer *writer = plan->writer;
    Font *font = plan->font;
    const EngineSet blind =
        plan->contents.needs_alpha ? audience_without(plan->audience, HABIT_READS_SFF_2_01) : 0;
    if (blind) {
        diag_advise(
            audience_warn(writer, font->origin, blind,
                          "draws nothing, because the font has soft edges or over 255 colours"),
            font->is_rasterised
                ? "{--mono} gives hard edges; or name the font's engine with {?--engine NAME}"
                : "{--engine mugen-1.0 --allow-loss} takes the nearest colours; or name the font's "
                  "engine with {?--engine NAME}");
    }
    const EngineSet served = plan->audience & ~blind;
    font->has_sprite_numbers = true;
    if (plan->banks_are_groups) {
        const EngineSet with_one_bank = audience_without(served, HABIT_SPRITE_BANKS);
        audience_warn(writer, font->origin, with_one_bank,
                      "draws only bank 0, because each bank has sprites of its own");
        audience_promise(writer, font, served, with_one_bank, 1);
        return;
    }
    const bool has_holes = plan->solid_banks && plan->solid_banks < font->bank_count;
    const EngineSet filling_holes = has_holes ? audience_without(served, HABIT_PALETTE_ALPHA) : 0;
    audience_warn(writer, font->origin, filling_holes,
                  "will show black where bank %zu leaves a colour clear", plan->solid_banks);
    audience_promise(writer, font, served, filling_holes, plan->solid_banks);
}

bool mugen_write_v2(Writer *writer, Font *font)
{
    Job *job = writer->job;
    const EngineSet audience = audience_of(writer);
    SpritePlan plan = {
        .writer = writer, .font = font, .audience = audience_with(audience, HABIT_READS_DEF)};
    if (!plan.audience) {
        return writer_refuse(writer, font->origin, "use {--to mugen-fnt}",
                             "%s loads only FNT files", engine_set_titles(job->arena, audience));
    }
    Buf def = {.arena = job->arena};
    if (!plan_font(&plan, &def)) {
        return false;
    }
    plan.contents.needs_alpha = plan.contents.has_alpha && !plan.solid_banks;
    Str sprites;
    if (!sff_encode(job, font->origin, &plan.contents, &sprites)) {
        return false;
    }
    const char *sff = str_format(job->arena, "%s.sff", writer->stem);
    buf_printf(&def, "File = %s\r\n", sff);
    promise(&plan);
    writer_add(writer, sff, sprites);
    writer_add(writer, writer->descriptor, buf_str(&def));
    return true;
}

bool mugen_write_loose(Writer *writer, Font *font)
{
    SpritePlan plan = {.writer = writer, .font = font};
    Buf def = {.arena = writer->job->arena};
    const char *list =
        plan_font(&plan, &def) ? loose_add_files(writer, font, &plan.contents) : NULL;
    if (!list) {
        return false;
    }
    buf_printf(&def, "File = %s\r\n", list);
    writer_add(writer, writer->descriptor, buf_str(&def));
    return true;
}
