#include "format/mugen/write/header.h"

/* M.U.G.E.N takes a version 1 entry of width 0 for a missing character, and refuses such a Size. */
static int32_t least_width(MugenVersion version)
{
    return version == MUGEN_VERSION_1 ? 1 : 0;
}

void room_add(Room *room, const Font *font, const Glyph *glyph, uint32_t columns)
{
    /* An empty sprite is unusual, so it is written only to keep the font's own Spacing.x. */
    const int32_t least = font->anchor.is_known ? least_width(room->version) : 1;
    const int32_t most = glyph->advance - MAX((int32_t)columns, least);
    if (!room->tightest || most < room->most) {
        room->most = most;
        room->tightest = glyph;
    }
}

typedef struct {
    const Font *font;
    MugenVersion version;
    const int32_t *offset; /* of a strip that is there already; else NULL */
    size_t *widened;
} Fitting;

static bool has_added_glyph(const Bank *bank)
{
    for (size_t i = 0; i < bank->count; i++) {
        if (bank->glyphs[i].is_added) {
            return true;
        }
    }
    return false;
}

/* In version 1 all bitmaps start at one offset from the pen, which the font's own glyphs bound. */
static int32_t shared_offset(const Fitting *fitting, const Bank *ink)
{
    if (fitting->offset) {
        return *fitting->offset;
    }
    int32_t offset = bank_extent(ink).x;
    for (size_t i = 0; i < ink->count; i++) {
        const Glyph *glyph = &ink->glyphs[i];
        if (!image_is_empty(&glyph->image) && !glyph->is_added) {
            const int32_t width = glyph->advance - fitting->font->anchor.spacing;
            offset = MAX(offset, glyph->x + (int32_t)glyph->image.width - width);
        }
    }
    return offset;
}

static Bank with_added_fitted(Job *job, const Bank *bank, const void *context)
{
    if (!has_added_glyph(bank)) {
        return *bank;
    }
    const Fitting *fitting = context;
    const bool shares_offset = fitting->version == MUGEN_VERSION_1;
    const Bank ink = bank_ink(job, fitting->font, bank);
    const int32_t offset = shares_offset ? shared_offset(fitting, &ink) : 0;
    Glyph *glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    size_t widened = 0;
    for (size_t i = 0; i < bank->count; i++) {
        if (!glyphs[i].is_added) {
            continue;
        }
        const int32_t ink_width = (int32_t)ink.glyphs[i].image.width;
        const int32_t indent = shares_offset && ink_width ? ink.glyphs[i].x - offset : 0;
        const int32_t columns = MAX(MAX(indent, 0) + ink_width, least_width(fitting->version));
        const int32_t least = columns + fitting->font->anchor.spacing;
        if (indent < 0 || glyphs[i].advance < least) {
            glyphs[i].x += MAX(-indent, 0);
            glyphs[i].advance = MAX(glyphs[i].advance, least);
            widened++;
        }
    }
    *fitting->widened = MAX(*fitting->widened, widened);
    return (Bank){.glyphs = glyphs, .count = bank->count};
}

static void fit_added(Job *job, Font *font, MugenVersion version, const int32_t *offset)
{
    if (!font->anchor.is_known) {
        return;
    }
    size_t widened = 0;
    font_change_banks(
        job, font, with_added_fitted,
        &(Fitting){.font = font, .version = version, .offset = offset, .widened = &widened});
    if (widened) {
        diag_add(
            job, RULE_LAYOUT, font->origin,
            "%zu added glyph%s more room, so that Spacing stays %d and aligned text stays in place",
            widened, widened == 1 ? " gets" : "s get", font->anchor.spacing);
    }
}

void mugen_fit_added_glyphs(Job *job, Font *font, MugenVersion version)
{
    fit_added(job, font, version, NULL);
}

void mugen_fit_added_to_strip(Job *job, Font *font, int32_t offset)
{
    fit_added(job, font, MUGEN_VERSION_1, &offset);
}

static void report_shift(Writer *writer, const Font *font, const Glyph *cause, int32_t spacing)
{
    const int32_t shift = font->anchor.spacing - spacing;
    /* An outline font has no Spacing.x of its own to keep, and nearly always some overhang. */
    if (font->is_rasterised) {
        Job *job = writer->job;
        diag_advise(
            diag_add(job, RULE_NOT_KEPT, font->origin,
                     "a bitmap font cannot align as a TrueType font does where ink is wider "
                     "than its advance, as for %s: right-aligned text moves %d px left, and "
                     "centred text half as far",
                     unicode_label(job->arena, cause->codepoint), shift),
            "leave out combining marks and other such characters with {?--chars}");
        return;
    }
    writer_lose(
        writer, cause, "give it a wider advance, or accept the shift with {--allow-loss}",
        "does not fit its advance with a Spacing.x of %d; with %d, right-aligned text moves "
        "%d px left, and centred text half as far",
        font->anchor.spacing, spacing, shift);
}

bool mugen_settle_anchor(Writer *writer, Font *font, Room room, int32_t least_height)
{
    const Glyph space = {.codepoint = ' ', .advance = font->space_advance, .origin = font->origin};
    const int32_t most_for_space = space.advance - least_width(room.version);
    if (!room.tightest || most_for_space < room.most) {
        room.most = most_for_space;
        room.tightest = &space;
    }
    Anchor *anchor = &font->anchor;
    if (!anchor->is_known) {
        const int32_t height = MAX(font_baseline(writer->job, font), least_height);
        *anchor = (Anchor){true, (int32_t)clamp(height, 0, UINT16_MAX),
                           MIN(room.most, font->letter_spacing)};
    }
    if (room.most < anchor->spacing) {
        report_shift(writer, font, room.tightest, room.most);
        anchor->spacing = room.most;
    }
    return writer_may_go_on(writer, font);
}

bool mugen_add_metrics(Writer *writer, Buf *out, const Font *font, int32_t left, int32_t top)
{
    const int32_t width = font->space_advance - font->anchor.spacing;
    const int32_t height = font->anchor.height - top;
    if (height != (uint16_t)height) {
        return writer_refuse(writer, font->origin, NULL, "Size cannot hold a height of %d", height);
    }
    if (width > UINT16_MAX) {
        return writer_refuse(writer, font->origin, NULL, "the space is too wide for a MUGEN font");
    }
    /* In version 1 Ikemen GO adds Offset.y and M.U.G.E.N subtracts it, so only 0 suits both. */
    buf_printf(out, "Size = %d,%d\r\nSpacing = %d,%d\r\nOffset = %d,0\r\n", width, height,
               font->anchor.spacing, font->line_advance - height, left);
    return true;
}
