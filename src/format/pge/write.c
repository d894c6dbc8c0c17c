/* Writes a font that TheXTech, its 1.3.7 release and Moondust all draw alike. */
#include "format/pge/grid.h"
#include "format/pge/pge.h"
#include "ini/lex.h"

static bool is_never_drawn(const Glyph *glyph, const void *context)
{
    (void)context;
    return pge_never_draws(glyph->codepoint);
}

static void keep_above_zero(Job *job, const Font *font, int32_t *advance, const char *what)
{
    if (*advance == 0) {
        diag_add(job, RULE_NOT_KEPT, font->origin,
                 "PGE takes a %s advance of 0 to mean the cell's size, so 1 is written", what);
        *advance = 1;
    }
}

static void drop_what_pge_lacks(Job *job, Font *font)
{
    const Bank *bank = &font->banks[0];
    for (size_t i = 0; i < bank->count && bank->glyphs[i].codepoint < ' '; i++) {
        if (pge_never_draws(bank->glyphs[i].codepoint)) {
            diag_add(job, RULE_NOT_KEPT, bank->glyphs[i].origin,
                     "PGE never draws %s: its glyph is left out",
                     unicode_label(job->arena, bank->glyphs[i].codepoint));
        }
    }
    font_remove_glyphs(job, font, is_never_drawn, NULL);
    keep_above_zero(job, font, &font->space_advance, "space");
    keep_above_zero(job, font, &font->line_advance, "line");
}

static void report_layout(Writer *writer, const Font *font, const Fit *fit)
{
    const int32_t scale = (int32_t)writer->options->texture_scale;
    size_t wide = 0;
    for (size_t i = 0; i < font->banks[0].count; i++) {
        wide += MAX(fit->paddings[i].left, fit->paddings[i].right) * scale > PGE_PUBLISHED_PADDING;
    }
    if (wide) {
        diag_add(writer->job, RULE_LAYOUT, font->origin,
                 "paddings above 9 are used for %zu glyph%s; TheXTech and Moondust both draw them",
                 wide, plural(wide));
    }
    if (fit->top < 0 &&
        !engines_all_have(&writer->options->engines, FAMILY_PGE, HABIT_OFFSETS_GLYPHS)) {
        diag_help(diag_add(writer->job, RULE_ONE_ENGINE_ONLY, font->origin,
                           "ink reaches %d px above the line: TheXTech is exact, but Moondust "
                           "draws the whole font that much lower",
                           -fit->top * scale),
                  "give --engine thextech if that is the only engine");
    }
}

static void add_entry(Buf *map, Buf *value, uint32_t codepoint, Cell cell, Paddings paddings)
{
    value->length = 0;
    utf8_add(value, codepoint);
    utf8_add(value, (uint32_t)(PGE_PADDING_ZERO + paddings.left));
    utf8_add(value, (uint32_t)(PGE_PADDING_ZERO + paddings.right));
    buf_decimal(map, cell.row);
    buf_byte(map, '-');
    buf_decimal(map, cell.column);
    if (cell.share) {
        buf_byte(map, '-');
        buf_decimal(map, cell.share);
    }
    buf_text(map, " = ");
    buf_text(map, pge_spell(map->arena, buf_str(value)));
    buf_byte(map, '\n');
}

static const char *map_name(const Writer *writer, size_t index, const char *extension)
{
    return str_format(writer->job->arena, "%s_map%zu.%s", writer->stem, index + 1, extension);
}

static void write_maps(Writer *writer, const Font *font, const Fit *fit, const Grid *grid)
{
    Arena *arena = writer->job->arena;
    const int32_t scale = (int32_t)writer->options->texture_scale;
    Buf *maps = NEW_ARRAY(arena, Buf, grid->page_count);
    for (size_t i = 0; i < grid->page_count; i++) {
        const Page *page = &grid->pages[i];
        maps[i].arena = arena;
        buf_printf(&maps[i], "[font-map]\ntexture = \"%s\"\n", map_name(writer, i, "png"));
        buf_text(&maps[i], scale > 1 ? str_format(arena, "texture-scale = %d\n", scale) : "");
        buf_printf(&maps[i],
                   "width = %u\nheight = %u\n\n"
                   "; Cells are %ux%u pixels of the texture. Rows and columns count from 0.\n"
                   "; ROW-COLUMN = \"<character><left padding><right padding>\"\n"
                   "[entries]\n",
                   page->width / fit->width, page->height / fit->height, fit->width, fit->height);
    }
    Buf value = {.arena = arena};
    for (size_t i = 0; i < font->banks[0].count; i++) {
        const Paddings paddings = {fit->paddings[i].left * scale, fit->paddings[i].right * scale};
        add_entry(&maps[grid->cells[i].page], &value, font->banks[0].glyphs[i].codepoint,
                  grid->cells[i], paddings);
    }
    for (size_t i = 0; i < grid->page_count; i++) {
        writer_add(writer, map_name(writer, i, "png"), grid->pages[i].png);
        writer_add(writer, map_name(writer, i, "ini"), buf_str(&maps[i]));
    }
}

const char *pge_spell_name(Writer *writer, const Font *font)
{
    Arena *arena = writer->job->arena;
    const char *spelt = pge_spell(arena, str_from(writer_label(writer, font, font->name, "")));
    return spelt ? spelt : pge_spell(arena, str_from(writer_label(writer, font, font->name, "\"")));
}

static void write_profile(Writer *writer, const Font *font, const Fit *fit, size_t maps)
{
    const int32_t scale = (int32_t)writer->options->texture_scale;
    Buf out = {.arena = writer->job->arena};
    buf_printf(&out,
               "[font]\nname = %s\ntables = %zu\nspace-width = %d\ninterletter-space = 0\n"
               "newline-offset = %d\n",
               pge_spell_name(writer, font), maps, font->space_advance * scale,
               font->line_advance * scale);
    if (fit->top) {
        buf_printf(&out, "glyph-offset-y = %d\n", fit->top * scale);
    }
    for (size_t i = 0; i < font->extras.count; i++) {
        const Extra *extra = &font->extras.items[i];
        if (str_starts_with(str_from(extra->key), STR("ttf-"))) {
            buf_printf(&out, "%s = %s\n", extra->key, extra->value);
        }
    }
    buf_text(&out, "\n[tables]\n");
    for (size_t i = 0; i < maps; i++) {
        buf_printf(&out, "table%zu = \"%s\"\n", i + 1, map_name(writer, i, "ini"));
    }
    writer_add(writer, writer->descriptor, buf_str(&out));
}

/* Paddings become multiples of the scale, which leaves --strict too few. */
bool pge_scales_textures(const WriteOptions *options)
{
    return engines_all_have(&options->engines, FAMILY_PGE, HABIT_SCALES_TEXTURES) &&
           !options->strict;
}

const char *pge_font_name(Arena *arena, const Font *font, const char *stem)
{
    (void)arena;
    return font->engine->family == FAMILY_PGE ? font->name : stem;
}

bool pge_write(Writer *writer, Font *font)
{
    /* Every engine draws a fresh layout as the first does, but for the shift that is warned of. */
    writer->judges.named[FAMILY_PGE] = NULL;

    drop_what_pge_lacks(writer->job, font);
    if (!font->banks[0].count) {
        return writer_refuse(writer, font->origin, NULL, "no glyph is left that PGE can draw");
    }
    const Fit fit = fit_glyphs(writer, font);
    Grid grid;
    if (!writer_may_go_on(writer, font) || !grid_lay_out(writer, font, &fit, &grid)) {
        return false;
    }
    report_layout(writer, font, &fit);
    write_maps(writer, font, &fit, &grid);
    write_profile(writer, font, &fit, grid.page_count);
    return true;
}
