#include "format/mugen/write/header.h"

void room_add(Room *room, const Font *font, const Glyph *glyph, uint32_t columns)
{
    /* An empty bitmap is unusual, so it is written only to keep the font's own Spacing.x. */
    const int32_t most =
        glyph->advance - (int32_t)(font->anchor.is_known ? columns : MAX(columns, 1));
    if (!room->tightest || most < room->most) {
        *room = (Room){most, glyph};
    }
}

typedef struct {
    const Font *font;
    Table own; /* the identities of the glyphs that were read */
    bool shares_offset;
    size_t *widened;
} Fitting;

/* Steps keep a glyph's origin, whatever else they change. */
typedef struct {
    uintptr_t codepoint, source, place;
} Identity;

static Identity identity_of(const Glyph *glyph)
{
    return (Identity){glyph->codepoint, (uintptr_t)glyph->origin.source,
                      (uintptr_t)glyph->origin.text.data};
}

static Table own_glyphs(Arena *arena, const Font *as_read)
{
    Table own = {.arena = arena};
    for (size_t b = 0; b < as_read->bank_count; b++) {
        const Bank *bank = &as_read->banks[b];
        for (size_t i = 0; i < bank->count && !font_bank_shares_glyphs(as_read, b); i++) {
            const Identity identity = identity_of(&bank->glyphs[i]);
            table_set(&own, KEY_OF(identity), 0);
        }
    }
    return own;
}

static bool is_gained(const Fitting *fitting, const Glyph *glyph)
{
    const Identity identity = identity_of(glyph);
    return table_get(&fitting->own, KEY_OF(identity)) == TABLE_NONE;
}

/* In version 1 all bitmaps start at one offset from the pen, which the font's own glyphs bound. */
static int32_t shared_offset(const Fitting *fitting, const Bank *ink)
{
    int32_t offset = bank_extent(ink).x;
    for (const Glyph *glyph = ink->glyphs; glyph < ink->glyphs + ink->count; glyph++) {
        if (!image_is_empty(&glyph->image) && !is_gained(fitting, glyph)) {
            const int32_t width = glyph->advance - fitting->font->anchor.spacing;
            offset = MAX(offset, glyph->x + (int32_t)glyph->image.width - width);
        }
    }
    return offset;
}

static Bank with_gains_fitted(Job *job, const Bank *bank, const void *context)
{
    const Fitting *fitting = context;
    const Bank ink = bank_ink(job, fitting->font, bank);
    const int32_t offset = fitting->shares_offset ? shared_offset(fitting, &ink) : 0;
    Glyph *glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    size_t widened = 0;
    for (size_t i = 0; i < bank->count; i++) {
        if (!is_gained(fitting, &glyphs[i])) {
            continue;
        }
        const int32_t ink_width = (int32_t)ink.glyphs[i].image.width;
        const int32_t indent = fitting->shares_offset && ink_width ? ink.glyphs[i].x - offset : 0;
        const int32_t least = MAX(indent, 0) + ink_width + fitting->font->anchor.spacing;
        if (indent < 0 || glyphs[i].advance < least) {
            glyphs[i].x += MAX(-indent, 0);
            glyphs[i].advance = MAX(glyphs[i].advance, least);
            widened++;
        }
    }
    *fitting->widened = MAX(*fitting->widened, widened);
    return (Bank){.glyphs = glyphs, .count = bank->count};
}

void mugen_fit_gained_glyphs(Writer *writer, Font *font, bool shares_offset)
{
    const Font *as_read = writer->as_read;
    if (!font->anchor.is_known || !as_read || as_read->banks[0].glyphs == font->banks[0].glyphs) {
        return;
    }
    size_t widened = 0;
    const Fitting fitting = {.font = font,
                             .own = own_glyphs(writer->job->arena, as_read),
                             .shares_offset = shares_offset,
                             .widened = &widened};
    font_change_banks(writer->job, font, with_gains_fitted, &fitting);
    if (widened) {
        diag_add(
            writer->job, RULE_LAYOUT, font->origin,
            "%zu added glyph%s more room, so that Spacing stays %d and aligned text stays in place",
            widened, widened == 1 ? " gets" : "s get", font->anchor.spacing);
    }
}

static void report_shift(Writer *writer, const Font *font, const Glyph *cause, int32_t spacing)
{
    const int32_t shift = font->anchor.spacing - spacing;
    /* An outline font has no Spacing.x of its own to keep, and nearly always some overhang. */
    if (font->is_rasterised) {
        Job *job = writer->job;
        diag_help(diag_add(job, RULE_NOT_KEPT, font->origin,
                           "a bitmap font cannot align as a TrueType font does where ink is wider "
                           "than its advance, as for %s: right-aligned text moves %d px left, and "
                           "centred text half as far",
                           unicode_label(job->arena, cause->codepoint), shift),
                  "leave out combining marks and other such characters with --chars");
        return;
    }
    writer_lose(
        writer, cause, "give it a wider advance, or accept the shift with --allow-loss",
        "does not fit its advance with a Spacing.x of %d; with %d, right-aligned text moves "
        "%d px left, and centred text half as far",
        font->anchor.spacing, spacing, shift);
}

bool mugen_settle_anchor(Writer *writer, Font *font, Room room)
{
    const Glyph space = {.codepoint = ' ', .advance = font->space_advance, .origin = font->origin};
    if (!room.tightest || space.advance < room.most) {
        room = (Room){space.advance, &space};
    }
    Anchor *anchor = &font->anchor;
    if (!anchor->is_known) {
        /* Text is placed by the last row of Size.h, which is best the row above the baseline. */
        const int64_t height = clamp(font_baseline(writer->job, font), 0, UINT16_MAX);
        *anchor = (Anchor){true, (int32_t)height, MIN(room.most, font->letter_spacing)};
    }
    if (anchor->height != (uint16_t)anchor->height) {
        return writer_refuse(writer, font->origin, NULL, "Size cannot hold a height of %d",
                             anchor->height);
    }
    if (room.most < anchor->spacing) {
        report_shift(writer, font, room.tightest, room.most);
        anchor->spacing = room.most;
    }
    return writer_may_go_on(writer, font);
}

bool mugen_add_metrics(Writer *writer, Buf *out, const Font *font, int32_t offset_x,
                       int32_t offset_y)
{
    const Anchor anchor = font->anchor;
    const int32_t width = font->space_advance - anchor.spacing;
    buf_printf(out, "Size = %d,%d\r\nSpacing = %d,%d\r\nOffset = %d,%d\r\n", width, anchor.height,
               anchor.spacing, font->line_advance - anchor.height, offset_x, offset_y);
    return width <= UINT16_MAX ||
           writer_refuse(writer, font->origin, NULL, "the space is too wide for a MUGEN font");
}

void mugen_warn_beyond_ascii(Writer *writer, const Font *font)
{
    const Bank *bank = &font->banks[0];
    const size_t count = bank_count_above(bank, ASCII_LAST);
    if (count && !engines_all_have(&writer->options->engines, FAMILY_MUGEN, HABIT_BEYOND_ASCII)) {
        diag_help(diag_add(writer->job, RULE_ONE_ENGINE_ONLY, font->origin,
                           "Ikemen GO and MUGENext draw the %zu character%s beyond ASCII, but "
                           "M.U.G.E.N does not",
                           count, plural(count)),
                  "give --engine ikemen if that is the only engine");
    }
}
