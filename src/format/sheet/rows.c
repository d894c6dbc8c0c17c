#include "format/sheet/rows.h"

#include "fill/forms.h"
#include "format/sheet/matching.h"

enum { MOST_BANDS_IN_ROW = 4, MOST_SKIPPED_BANDS = 2 };

typedef struct {
    Importing *importing;
    InkBands bands;
    size_t band;            /* the next one */
    uint32_t row;           /* the same */
    uint32_t line;          /* of the characters, from 1 */
    int32_t capital_height; /* in the first row that has capitals */
    bool has_failed;
} RowSearch;

typedef struct {
    size_t skipped, taken;
} BandChoice;

/* Spaces have no ink, so they may be typed freely. */
static ExpectedRow expect_line(const Importing *importing, Str line)
{
    Arena *arena = importing->job->arena;
    ExpectedRow row = {0};
    while (line.length) {
        const uint32_t codepoint = utf8_take_any(&line);
        if (unicode_is_space(codepoint) || unicode_is_control(codepoint) ||
            unicode_is_ignorable(codepoint)) {
            continue;
        }
        if (charset_has(importing->seen, codepoint)) {
            import_warn(importing,
                        str_format(arena, "%s is given again, so that find is left out",
                                   unicode_label(arena, codepoint)),
                        NULL);
            VEC_PUSH(arena, &row, (Expected){0, STATURE_UNKNOWN, true});
        } else if (import_claim(importing, codepoint)) {
            VEC_PUSH(arena, &row,
                     (Expected){codepoint, stature_of(codepoint), stands_in_parts(codepoint)});
        }
    }
    return row;
}

/* Whether a band may be the dots or accents of its neighbour. */
static bool may_be_marks_of(const InkBand *band, const InkBand *row)
{
    const int32_t gap =
        MAX(row->box.y - rect_bottom(band->box), band->box.y - rect_bottom(row->box));
    return 2 * band->box.height < row->box.height && 3 * gap < (int32_t)row->box.height;
}

/* Two bands of like height are two rows. */
static bool may_be_one_row(const InkBand *bands, size_t count)
{
    uint32_t tallest = 0;
    for (size_t i = 0; i < count; i++) {
        tallest = MAX(tallest, bands[i].box.height);
    }
    return rect_bottom(bands[count - 1].box) - bands[0].box.y < 2 * (int32_t)tallest;
}

static uint64_t cost_of_choice(const RowSearch *search, const ExpectedRow *row, BandChoice choice)
{
    const size_t first = search->band + choice.skipped;
    const size_t end = first + choice.taken;
    const InkBand *bands = search->bands.items;
    if (end > search->bands.count || !may_be_one_row(&bands[first], choice.taken)) {
        return UINT64_MAX;
    }
    Arena *scratch = arena_new();
    const RowMatch match = match_row(scratch, &bands[first], choice.taken, row);
    arena_free(scratch);
    /* Neither leaving a row out nor drawing credits in may serve to make a wrong count come out. */
    const bool takes_ink_below =
        choice.taken > 1 && !may_be_marks_of(&bands[end - 2], &bands[end - 1]);
    if ((choice.skipped || takes_ink_below) && !match.is_sure) {
        return UINT64_MAX;
    }
    const bool parts_marks =
        end < search->bands.count && (may_be_marks_of(&bands[end - 1], &bands[end]) ||
                                      may_be_marks_of(&bands[end], &bands[end - 1]));
    return match.cost + choice.skipped * COST_SKIPPED_BAND + (choice.taken - 1) * COST_SECOND_BAND +
           (parts_marks ? COST_PARTED_MARKS : 0);
}

/* A title or credits above the letters are passed over only if they are much smaller or larger,
 * so that a mistyped line does not move on to the next row. */
static bool may_skip(const RowSearch *search, size_t count)
{
    if (search->band + count >= search->bands.count) {
        return false;
    }
    const InkBand *bands = &search->bands.items[search->band];
    for (size_t i = 0; i < count; i++) {
        const uint32_t own = bands[i].box.height;
        const uint32_t next = bands[count].box.height;
        if (search->line > 1 && 4 * MIN(own, next) > 3 * MAX(own, next)) {
            return false;
        }
    }
    return true;
}

static BandChoice choose_bands(const RowSearch *search, const ExpectedRow *row)
{
    BandChoice best = {0, 1};
    uint64_t least = UINT64_MAX;
    for (size_t skipped = 0; skipped <= MOST_SKIPPED_BANDS; skipped++) {
        if (least <= skipped * COST_SKIPPED_BAND || !may_skip(search, skipped)) {
            continue;
        }
        for (size_t taken = 1; taken <= MOST_BANDS_IN_ROW; taken++) {
            const uint64_t cost = cost_of_choice(search, row, (BandChoice){skipped, taken});
            if (cost < least) {
                least = cost;
                best = (BandChoice){skipped, taken};
            }
        }
    }
    return best;
}

static void add_row(RowSearch *search, const Finds *finds, size_t bands)
{
    for (size_t i = 0; i < finds->count; i++) {
        Find find = finds->items[i];
        find.row = search->row;
        VEC_PUSH(search->importing->job->arena, &search->importing->finds, find);
    }
    search->band += bands;
    search->row++;
}

/* Its finds get no characters. */
static void pass_over_band(RowSearch *search)
{
    Arena *scratch = arena_new();
    const InkBand *band = &search->bands.items[search->band];
    const RowMatch match = match_row(scratch, band, 1, &(ExpectedRow){0});
    add_row(search, &match.finds, 1);
    arena_free(scratch);
}

static void refuse(RowSearch *search, const char *message, const char *advice)
{
    Importing *importing = search->importing;
    if (!search->has_failed) {
        import_show_finds(
            importing,
            diag_add(importing->job, RULE_CANNOT_CONVERT, importing->font->origin, "%s", message),
            advice);
    }
    search->has_failed = true;
}

static void doubt(const RowSearch *search, const char *message)
{
    if (!search->has_failed) {
        import_show_finds(search->importing, import_warn(search->importing, message, NULL),
                          "check the characters, or give a {?--region}");
    }
}

static void check_count(RowSearch *search, const ExpectedRow *row, const Finds *finds)
{
    if (finds->count == row->count) {
        return;
    }
    const size_t before = search->importing->finds.count;
    refuse(search,
           str_format(search->importing->job->arena,
                      "line %u has %zu character%s, and its row has %zu find%s (%zu to %zu)",
                      search->line, row->count, plural(row->count), finds->count,
                      plural(finds->count), before + 1, before + finds->count),
           finds->count > row->count
               ? "type a character for each find, repeat one to skip a find, or give a {?--region}"
               : "letters that touch are found as one: cut them with {?--cell} or {?--boxes}");
    for (size_t i = 0; i < finds->count; i++) {
        finds->items[i].is_doubtful = true;
    }
}

static void check_shapes(RowSearch *search, const ExpectedRow *row, const Finds *finds)
{
    Arena *arena = search->importing->job->arena;
    int32_t *heights = NEW_ARRAY(arena, int32_t, finds->count);
    size_t capitals = 0;
    bool has_doubted = false;
    for (size_t i = 0; i < MIN(finds->count, row->count); i++) {
        if (finds->items[i].is_doubtful && !has_doubted) {
            doubt(search, str_format(arena, "find %zu does not have the shape of %s",
                                     search->importing->finds.count + i + 1,
                                     unicode_label(arena, finds->items[i].codepoint)));
            has_doubted = true;
        }
        if (row->items[i].stature == STATURE_CAPITAL) {
            heights[capitals++] = (int32_t)finds->items[i].box.height;
        }
    }
    const int32_t height = capitals ? median_of(heights, capitals) : search->capital_height;
    if (!search->capital_height) {
        search->capital_height = height;
    }
    if (3 * MIN(height, search->capital_height) < 2 * MAX(height, search->capital_height)) {
        doubt(search,
              str_format(arena, "the letters of line %u are %d pixels high, and those before %d",
                         search->line, height, search->capital_height));
    }
}

static void find_line(RowSearch *search, const ExpectedRow *row)
{
    Arena *arena = search->importing->job->arena;
    if (search->band == search->bands.count) {
        refuse(search,
               str_format(arena, "the sheet has %u row%s of ink, and none is left for line %u",
                          search->row, plural(search->row), search->line),
               "name the ground with {?--key}, or cut rows that touch with {?--cell}");
        return;
    }
    const BandChoice choice = choose_bands(search, row);
    if (choice.skipped) {
        doubt(search, str_format(arena, "row %u does not match line %u, and is left out",
                                 search->row + 1, search->line));
    }
    for (size_t i = 0; i < choice.skipped; i++) {
        pass_over_band(search);
    }
    Arena *scratch = arena_new();
    const RowMatch match =
        match_row(scratch, &search->bands.items[search->band], choice.taken, row);
    check_count(search, row, &match.finds);
    check_shapes(search, row, &match.finds);
    add_row(search, &match.finds, choice.taken);
    arena_free(scratch);
}

bool rows_find(Importing *importing, const Rects *spots)
{
    RowSearch search = {.importing = importing, .bands = bands_of(importing->job->arena, spots)};
    for (Str rest = importing->options->characters; rest.length;) {
        const ExpectedRow row = expect_line(importing, str_split(&rest, '\n'));
        search.line++;
        if (row.count) {
            find_line(&search, &row);
        }
    }
    while (search.band < search.bands.count) {
        pass_over_band(&search);
    }
    if (!search.line) {
        refuse(&search, "no characters are given",
               "type a line for each row into a file, and name it with {?--chars-from}");
    }
    return !search.has_failed;
}
