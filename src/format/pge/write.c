/* Writes a font that TheXTech, its 1.3.7 release and Moondust all draw alike. A font that was PGE
 * before keeps its cell, offset and interletter-space, which place its text. */
#include "format/pge/write.h"

#include "font/placement.h"
#include "format/pge/pge.h"
#include "format/pge/settings.h"
#include "syntax/lex.h"
#include "syntax/words.h"

static bool is_never_drawn(const Glyph *glyph, const void *context)
{
    (void)context;
    return pge_never_draws(glyph->codepoint);
}

static void report_zero_advance(Job *job, const Font *font, const char *what)
{
    diag_add(job, RULE_NOT_KEPT, font->origin,
             "PGE takes a %s advance of 0 to mean the cell's size, so 1 is written", what);
}

void pge_drop_what_it_lacks(Job *job, Font *font)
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
    if (pge_space_width(font) == 0) {
        report_zero_advance(job, font, "space");
        font->space_advance++;
    }
    if (font->line_advance == 0) {
        report_zero_advance(job, font, "line");
        font->line_advance++;
    }
}

static void warn_of_one_engine(Writer *writer, const Font *font, const char *message)
{
    diag_advise(diag_add(writer->job, RULE_ONE_ENGINE_ONLY, font->origin, "%s", message),
                "give {--engine thextech} if that is the only engine");
}

void pge_warn_of_moondust(Writer *writer, const Font *font, int32_t old_cell_y)
{
    Arena *arena = writer->job->arena;
    const Engines *engines = &writer->options->engines;
    if (engines_all_have(engines, FAMILY_PGE, HABIT_OFFSETS_GLYPHS)) {
        return;
    }
    if (font->cell_y < old_cell_y) {
        warn_of_one_engine(writer, font,
                           str_format(arena,
                                      "ink reaches %d px above the line: TheXTech is exact, but "
                                      "Moondust draws the whole font that much lower",
                                      old_cell_y - font->cell_y));
    } else if (font->cell_x || font->cell_y) {
        warn_of_one_engine(writer, font,
                           "the glyph-offset is kept, or TheXTech's fallback would move; Moondust "
                           "ignores it, as it does in the source");
    }
    const int32_t spacing = font->letter_spacing;
    const bool is_only_engine = engines_all_have(engines, FAMILY_PGE, HABIT_WIDENS_SPACE);
    if (spacing < 0 || (spacing > 1 && !is_only_engine)) {
        warn_of_one_engine(writer, font,
                           str_format(arena,
                                      "interletter-space is %d, or aligned text would move in "
                                      "TheXTech; Moondust %s",
                                      spacing,
                                      spacing < 0 ? "loses the text after a space"
                                                  : "adds half of it to each space"));
    }
}

static void report_paddings(Job *job, const Font *font, const Fit *fit)
{
    size_t wide = 0;
    for (size_t i = 0; i < font->banks[0].count; i++) {
        if (MAX(fit->paddings[i].left, fit->paddings[i].right) > PGE_PUBLISHED_PADDING) {
            wide++;
        }
    }
    if (wide) {
        diag_add(job, RULE_LAYOUT, font->origin,
                 "paddings above 9 are used for %zu glyph%s; TheXTech and Moondust both draw them",
                 wide, plural(wide));
    }
}

/* The engine would take the cell's width for the size, and one wide glyph sets that. */
static Fallback fallback_to_suit(Job *job, const Font *font)
{
    /* Capitals take about three quarters of an em. A taller glyph would push the lines apart. */
    const int32_t capitals = MAX(font_capital_height(job, font), 1);
    const int32_t size = MIN((capitals * 4 + 1) / 3, MAX(font->line_advance, capitals));
    return (Fallback){.size = font->is_rasterised && font->size ? font->size : size,
                      .colour = FALLBACK_COLOUR,
                      .outline_colour = FALLBACK_OUTLINE_COLOUR};
}

static void take_cell(Job *job, Font *font, const Fit *fit)
{
    if (!font->cell_width) {
        font->fallback = fallback_to_suit(job, font);
    } else if (fit->width != font->cell_width || fit->height != font->cell_height) {
        diag_advise(
            diag_add(job, RULE_NOT_KEPT, font->origin,
                     "the cell goes from %dx%d to %dx%d: the font's own glyphs stay in place, "
                     "but tabs and characters from the TrueType fallback move with it",
                     font->cell_width, font->cell_height, fit->width, fit->height),
            "give the font every character that the game prints; coverage lists those that it "
            "lacks");
        font->fallback.size = font_fallback_size(font);
    }
    font->cell_width = fit->width;
    font->cell_height = fit->height;
    font->cell_y = fit->y;
}

static void add_entry(Buf *map, Buf *value, uint32_t codepoint, CellPlace cell, Paddings paddings)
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

const char *pge_map_name(const Writer *writer, size_t number, const char *extension)
{
    return str_format(writer->job->arena, "%s_map%zu.%s", writer->stem, number, extension);
}

static void start_map(Buf *map, const char *texture, const Page *page, const CellGrid *grid,
                      int32_t scale)
{
    buf_printf(map, "[font-map]\ntexture = \"%s\"\n", texture);
    if (scale > 1) {
        buf_printf(map, "texture-scale = %d\n", scale);
    }
    buf_printf(map,
               "width = %u\nheight = %u\n\n"
               "; Cells are %ux%u pixels of the texture. Rows and columns count from 0.\n"
               "; ROW-COLUMN = \"<character><left padding><right padding>\"\n"
               "[entries]\n",
               page->width / grid->cell_width, page->height / grid->cell_height, grid->cell_width,
               grid->cell_height);
}

void pge_add_maps(Writer *writer, const Bank *glyphs, const Fit *fit, const CellGrid *grid,
                  size_t first)
{
    Arena *arena = writer->job->arena;
    Buf *maps = NEW_ARRAY(arena, Buf, grid->page_count);
    for (size_t i = 0; i < grid->page_count; i++) {
        maps[i].arena = arena;
        start_map(&maps[i], pge_map_name(writer, first + i, "png"), &grid->pages[i], grid,
                  fit->scale);
    }
    Buf value = {.arena = arena};
    for (size_t i = 0; i < glyphs->count; i++) {
        add_entry(&maps[grid->cells[i].page], &value, glyphs->glyphs[i].codepoint, grid->cells[i],
                  fit->paddings[i]);
    }
    for (size_t i = 0; i < grid->page_count; i++) {
        writer_add(writer, pge_map_name(writer, first + i, "png"), grid->pages[i].png);
        writer_add(writer, pge_map_name(writer, first + i, "ini"), buf_str(&maps[i]));
    }
}

static void add_settings(Buf *out, const PgeSettings *settings, const char *section)
{
    for (size_t i = 0; i < settings->count; i++) {
        const PgeSetting *setting = &settings->items[i];
        if (!setting->is_default && strcmp(setting->section, section) == 0) {
            buf_printf(out, "%s = %s\n", setting->key, setting->value);
        }
    }
}

static void write_profile(Writer *writer, const Font *font, size_t maps)
{
    Buf out = {.arena = writer->job->arena};
    const PgeSettings settings = settings_of(out.arena, font);
    buf_printf(&out, "[font]\nname = %s\ntables = %zu\n", settings_spell_name(writer, font), maps);
    add_settings(&out, &settings, "font");
    const char *borders = font_extra(font, "ttf-borders");
    if (borders) {
        buf_printf(&out, "ttf-borders = %s\n", borders);
    }
    buf_text(&out, "\n[tables]\n");
    for (size_t number = 1; number <= maps; number++) {
        buf_printf(&out, "table%zu = \"%s\"\n", number, pge_map_name(writer, number, "ini"));
    }
    if (font->anchor.is_known) {
        buf_text(&out,
                 "\n; The game skips this. It keeps the text in place on the way back to MUGEN.\n"
                 "[" ANCHOR_SECTION "]\n");
        add_settings(&out, &settings, ANCHOR_SECTION);
    }
    writer_add(writer, writer->descriptor, buf_str(&out));
}

const char *pge_font_name(Arena *arena, const Font *font, const char *stem)
{
    if (font->engine->family == FAMILY_PGE && font->name_origin.source) {
        return font->name;
    }
    /* A later font takes over the slots of an earlier one that has its name. */
    const bool is_stock_name = word_is_among(str_from(stem), "numeric font1 font2 font3");
    return is_stock_name ? str_format(arena, "%s-custom", stem) : stem;
}

bool pge_write(Writer *writer, Font *font)
{
    Job *job = writer->job;
    if (!font->cell_width) {
        font->letter_spacing = 0; /* the paddings carry it, which suits every engine */
    }
    pge_drop_what_it_lacks(job, font);
    if (!font->banks[0].count) {
        return writer_refuse(writer, font->origin, NULL, "no glyph is left that PGE can draw");
    }
    const Fit fit = fit_glyphs(writer, font);
    CellGrid grid;
    if (!writer_may_go_on(writer, font) ||
        !grid_lay_out(writer, font->origin, &font->banks[0], &fit, &grid)) {
        return false;
    }
    report_paddings(job, font, &fit);
    const int32_t old_cell_y = font->cell_y;
    take_cell(job, font, &fit);
    settings_apply_options(writer, font);
    pge_warn_of_moondust(writer, font, old_cell_y);
    pge_add_maps(writer, &font->banks[0], &fit, &grid, 1);
    write_profile(writer, font, grid.page_count);

    /* Every engine draws a fresh layout as the first does, but for what was warned of. */
    writer->judges.named[FAMILY_PGE] = NULL;
    font->space_advance = pge_space_width(font);
    return true;
}
