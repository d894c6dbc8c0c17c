/* A game's coverage at a glance: a row for each font, and a column for each language. */
#include "base/path.h"
#include "report/coverage.h"

enum { MOST_ROWS = 60, MOST_LINES = 80, PAGE_WIDTH = 100, LEAST_COLUMN = 5 };

typedef struct {
    bool is_judged, borrows;
    Lack lack;
} CoverageCell;

typedef struct {
    const Coverage *coverage;
    StringList languages;
    Table cell_by_place;
    VEC(CoverageCell) cells;
    VEC(size_t) rows; /* of the coverage's fonts */
    size_t name_width;
} CoverageGrid;

static int order_texts(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* With `adds`, makes an empty one; otherwise NULL if there is none. */
static CoverageCell *cell_at(Arena *arena, CoverageGrid *grid, size_t font, const char *language,
                             bool adds)
{
    const Str key = str_from(str_format(arena, "%zu %s", font, language));
    if (adds && table_add(&grid->cell_by_place, key, grid->cells.count) == grid->cells.count) {
        VEC_PUSH(arena, &grid->cells, (CoverageCell){0});
    }
    const size_t index = table_get(&grid->cell_by_place, key);
    return index == TABLE_NONE ? NULL : &grid->cells.items[index];
}

static const char *row_name(Arena *arena, const Coverage *coverage, size_t index)
{
    const CoveredFont *font = &coverage->fonts.items[index];
    const char *inside = path_under(coverage->root, font->path);
    const char *name =
        str_format(arena, "%s%s", inside ? inside : font->path, font->is_stock ? " (stock)" : "");
    return utf8_printable(arena, str_from(name));
}

/* If not all rows fit, those of fonts that lack something come first. */
static void pick_rows(Arena *arena, CoverageGrid *grid, const bool *lacks, size_t most)
{
    const Coverage *coverage = grid->coverage;
    size_t room_for_others = most;
    for (size_t f = 0; f < coverage->fonts.count && room_for_others; f++) {
        room_for_others -= lacks[f];
    }
    for (size_t f = 0; f < coverage->fonts.count && grid->rows.count < most; f++) {
        if (!lacks[f] && !room_for_others) {
            continue;
        }
        if (!lacks[f]) {
            room_for_others--;
        }
        VEC_PUSH(arena, &grid->rows, f);
        grid->name_width = MAX(grid->name_width, utf8_width(row_name(arena, coverage, f)));
    }
}

/* Returns which fonts lack something. */
static const bool *fill_cells(Arena *arena, CoverageGrid *grid)
{
    const Coverage *coverage = grid->coverage;
    bool *lacks = NEW_ARRAY(arena, bool, coverage->fonts.count);
    Table seen = {.arena = arena};
    for (size_t i = 0; i < coverage->pairings.count; i++) {
        const Pairing *pairing = &coverage->pairings.items[i];
        const char *language = pairing->text->language;
        if (table_mark(&seen, str_from(language))) {
            VEC_PUSH(arena, &grid->languages, language);
        }
        CoverageCell *cell = cell_at(arena, grid, pairing->font, language, true);
        cell->is_judged = pairing->pen.own != NULL;
        cell->borrows = cell->borrows || pairing_count(pairing, COVER_FALLBACK);
        pairing_add_missing(arena, pairing, &cell->lack);
        lacks[pairing->font] = lacks[pairing->font] || cell->lack.missing.count;
    }
    sort(grid->languages.items, grid->languages.count, sizeof(const char *), order_texts);
    return lacks;
}

static const char *heading(Arena *arena, const char *language)
{
    return language[0] ? utf8_printable(arena, str_from(language)) : "default";
}

static int column_width(Arena *arena, const char *language)
{
    return 2 + (int)MAX(utf8_width(heading(arena, language)), (size_t)LEAST_COLUMN);
}

static void print_cell(Text *out, const CoverageCell *cell, int width)
{
    if (!cell) {
        text_add(out, STYLE_DIM, "%*s", width, "-");
    } else if (!cell->is_judged) {
        text_add(out, STYLE_YELLOW, "%*s", width, "?");
    } else if (cell->lack.missing.count) {
        text_add(out, STYLE_RED, "%*zu", width, cell->lack.missing.count);
    } else {
        text_add(out, STYLE_GREEN, "%*s", width, cell->borrows ? "ok*" : "ok");
    }
}

static void print_columns(Text *out, CoverageGrid *grid, size_t first, size_t end)
{
    Arena *arena = out->buf.arena;
    text_add(out, STYLE_BOLD, "%-*s", (int)grid->name_width, "font");
    for (size_t l = first; l < end; l++) {
        const char *language = grid->languages.items[l];
        text_add(out, STYLE_BOLD, "%*s", column_width(arena, language), heading(arena, language));
    }
    text_end_line(out);
    for (size_t r = 0; r < grid->rows.count; r++) {
        const size_t font = grid->rows.items[r];
        const char *name = row_name(arena, grid->coverage, font);
        text_add(out, STYLE_PLAIN, "%s%*s", name, (int)(grid->name_width - utf8_width(name)), "");
        for (size_t l = first; l < end; l++) {
            const char *language = grid->languages.items[l];
            print_cell(out, cell_at(arena, grid, font, language, false),
                       column_width(arena, language));
        }
        text_end_line(out);
    }
}

/* One past the last language from `first` on that fits the page. */
static size_t end_of_page(Arena *arena, const CoverageGrid *grid, size_t first)
{
    size_t width = grid->name_width;
    for (size_t end = first; end < grid->languages.count; end++) {
        width += (size_t)column_width(arena, grid->languages.items[end]);
        if (width > PAGE_WIDTH && end > first) {
            return end;
        }
    }
    return grid->languages.count;
}

static void print_key(Text *out, const CoverageGrid *grid)
{
    bool lacks = false;
    bool borrows = false;
    bool is_open = false;
    for (size_t i = 0; i < grid->cells.count; i++) {
        const CoverageCell *cell = &grid->cells.items[i];
        lacks = lacks || cell->lack.missing.count;
        borrows = borrows || (cell->borrows && !cell->lack.missing.count);
        is_open = is_open || !cell->is_judged;
    }
    const size_t hidden = grid->coverage->fonts.count - grid->rows.count;
    if (lacks || borrows || is_open || hidden) {
        text_end_line(out);
    }
    if (lacks) {
        text_line(out, STYLE_DIM,
                  "A number counts the characters that are missing; --details lists them.");
    }
    if (borrows) {
        text_line(out, STYLE_DIM, "* Some characters are drawn by a fallback font.");
    }
    if (is_open) {
        text_line(out, STYLE_DIM, "? The font is not at hand, or cannot be read.");
    }
    if (hidden) {
        text_line(out, STYLE_DIM, "%zu more font%s did not fit; --details shows all.", hidden,
                  plural(hidden));
    }
}

void coverage_print_table(Text *out, const Coverage *coverage, bool shows_all)
{
    Arena *arena = out->buf.arena;
    if (!coverage->pairings.count) {
        return;
    }
    CoverageGrid grid = {
        .coverage = coverage, .cell_by_place = {.arena = arena}, .name_width = strlen("font")};
    pick_rows(arena, &grid, fill_cells(arena, &grid), shows_all ? SIZE_MAX : MOST_ROWS);
    size_t pages = 0;
    for (size_t first = 0; first < grid.languages.count; first = end_of_page(arena, &grid, first)) {
        pages++;
    }
    /* Many languages go on below, unless that would make the table too long. */
    const bool is_paged = pages * (grid.rows.count + 2) <= MOST_LINES;
    for (size_t first = 0, end = 0; first < grid.languages.count; first = end) {
        end = is_paged ? end_of_page(arena, &grid, first) : grid.languages.count;
        buf_text(&out->buf, first ? "\n" : "");
        print_columns(out, &grid, first, end);
    }
    print_key(out, &grid);
}
