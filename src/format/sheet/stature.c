#include "format/sheet/stature.h"

#include "base/unicode.h"
#include "fill/forms.h"
#include "raster/rect.h"

static bool is_among(uint32_t codepoint, const char *characters)
{
    for (Str rest = str_from(characters); rest.length;) {
        if (utf8_take_any(&rest) == codepoint) {
            return true;
        }
    }
    return false;
}

static Stature stature_of_marked(Stature plain, uint32_t mark)
{
    enum { FIRST_MARK_BELOW = 0x316, LAST_MARK_BELOW = 0x333 };
    const bool stands = plain <= STATURE_STANDING;
    if (mark < FIRST_MARK_BELOW || mark > LAST_MARK_BELOW) {
        return stands ? STATURE_STANDING : STATURE_UNKNOWN;
    }
    if (plain == STATURE_SMALL) {
        return STATURE_HANGING;
    }
    return plain == STATURE_CAPITAL ? STATURE_TAILED : STATURE_UNKNOWN;
}

static Stature stature_of_plain(uint32_t codepoint)
{
    static const char *const members[] = {
        [STATURE_CAPITAL] = "bdhklб",
        [STATURE_SMALL] = "acemnorsuvwxzавгежзиклмнопстхчшъыьэюяαεικνοπστυω",
        [STATURE_STANDING] = "fit!?:&%#ßł",
        [STATURE_HANGING] = "gpqyдруцщγημρχ",
        [STATURE_TAILED] = "JQjДЦЩ",
        [STATURE_DOT] = ".…",
        [STATURE_COMMA] = ",„‚",
        [STATURE_UNDER] = "_",
        [STATURE_HIGH] = "'\"`^°´‘’“”",
        [STATURE_DASH] = "-~–—·",
    };
    if (unicode_is_wide(codepoint)) {
        return STATURE_UNKNOWN;
    }
    for (Stature stature = 0; stature < STATURE_UNKNOWN; stature++) {
        if (is_among(codepoint, members[stature])) {
            return stature;
        }
    }
    const bool is_capital =
        unicode_other_case(codepoint) != codepoint && !unicode_is_lower(codepoint);
    return is_capital || unicode_is_digit(codepoint) ? STATURE_CAPITAL : STATURE_UNKNOWN;
}

Stature stature_of(uint32_t codepoint)
{
    const Decomposition parts = unicode_decompose(codepoint);
    if (parts.count == 2 && parts.kind == DECOMPOSED_CANONICAL) {
        return stature_of_marked(stature_of_plain(parts.parts[0]), parts.parts[1]);
    }
    return stature_of_plain(codepoint);
}

bool stature_is_mark(Stature stature)
{
    return stature >= STATURE_DOT && stature <= STATURE_DASH;
}

bool stands_in_parts(uint32_t codepoint)
{
    return unicode_is_wide(codepoint) || is_among(codepoint, "\"%“”„«»…¨‰№™¼½¾ЫыĲĳÏïЇї‼");
}

typedef struct {
    const Finds *finds;
    Stature *statures;
    int32_t *values; /* room for one of each find */
    int32_t capital_height, small_height;
} Standing;

/* 0 if no find has that stature. */
static int32_t usual_height(const Standing *standing, Stature stature)
{
    size_t count = 0;
    for (size_t i = 0; i < standing->finds->count; i++) {
        if (standing->finds->items[i].codepoint && standing->statures[i] == stature) {
            standing->values[count++] = (int32_t)standing->finds->items[i].box.height;
        }
    }
    return median_of(standing->values, count);
}

static int32_t baseline_under(const Standing *standing, Rect box, Stature stature)
{
    switch (stature) {
    case STATURE_HANGING:
        return MIN(box.y + standing->small_height, rect_bottom(box));
    case STATURE_TAILED:
    case STATURE_HIGH:
        return box.y + standing->capital_height;
    case STATURE_COMMA:
        return rect_bottom(box) - (int32_t)box.height / 3;
    case STATURE_UNDER:
        return box.y;
    case STATURE_DASH:
    case STATURE_UNKNOWN:
        return box.y + ((int32_t)box.height + standing->capital_height) / 2;
    default:
        return rect_bottom(box);
    }
}

/* Only the surest letters of a row have a say. */
static int32_t baseline_of_row(const Standing *standing, size_t first, size_t end)
{
    static const Stature last_of_rank[] = {STATURE_SMALL, STATURE_STANDING, STATURE_DOT,
                                           STATURE_UNKNOWN};
    size_t count = 0;
    for (size_t rank = 0; rank < COUNT_OF(last_of_rank) && !count; rank++) {
        for (size_t i = first; i < end; i++) {
            const Find *find = &standing->finds->items[i];
            if (find->codepoint && standing->statures[i] <= last_of_rank[rank]) {
                standing->values[count++] =
                    baseline_under(standing, find->box, standing->statures[i]);
            }
        }
    }
    return median_of(standing->values, count);
}

int32_t *baselines_of(Arena *arena, const Finds *finds)
{
    Standing standing = {.finds = finds,
                         .statures = NEW_ARRAY(arena, Stature, finds->count),
                         .values = NEW_ARRAY(arena, int32_t, finds->count)};
    for (size_t i = 0; i < finds->count; i++) {
        const uint32_t codepoint = finds->items[i].codepoint;
        standing.statures[i] = codepoint ? stature_of(codepoint) : STATURE_UNKNOWN;
    }
    const int32_t small = usual_height(&standing, STATURE_SMALL);
    const int32_t capital = usual_height(&standing, STATURE_CAPITAL);
    standing.capital_height = capital ? capital : small * 4 / 3;
    if (!standing.capital_height) {
        standing.capital_height = usual_height(&standing, STATURE_UNKNOWN);
    }
    standing.small_height = small ? small : standing.capital_height * 3 / 4;

    int32_t *baselines = NEW_ARRAY(arena, int32_t, finds->count);
    for (size_t first = 0, end = 0; first < finds->count; first = end) {
        while (end < finds->count && finds->items[end].row == finds->items[first].row) {
            end++;
        }
        const int32_t baseline = baseline_of_row(&standing, first, end);
        for (size_t i = first; i < end; i++) {
            baselines[i] = baseline;
        }
    }
    return baselines;
}
