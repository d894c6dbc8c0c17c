/* Picks the letters of a bank that its style is learnt from. */
#include "fill/fill.h"
#include "fill/learn/pixel_scale.h"
#include "fill/maker.h"

enum { MOST_LETTERS = 26 };

typedef struct {
    Glyph items[MOST_LETTERS];
    size_t count;
} PickedLetters;

static void add_letter(const Maker *maker, const Glyph *glyph, PickedLetters *letters)
{
    if (glyph && letters->count < MOST_LETTERS) {
        Glyph ink = glyph_ink(maker->font, maker->bank, glyph);
        ink = underline_remove(maker->arena, &maker->underline, &ink);
        if (!image_is_empty(&ink.image)) {
            letters->items[letters->count++] = ink;
        }
    }
}

typedef bool CharacterTest(uint32_t codepoint);

static bool is_capital(uint32_t codepoint)
{
    return !unicode_is_lower(codepoint) && unicode_other_case(codepoint) != codepoint;
}

/* The Latin ones, in an order whose start already has every kind of stroke; else any others. */
static PickedLetters find_letters(const Maker *maker, const char *latin, CharacterTest *fits)
{
    PickedLetters letters = {.count = 0};
    for (; *latin; latin++) {
        add_letter(maker, bank_find(maker->bank, (uint32_t)*latin), &letters);
    }
    if (letters.count >= LEAST_LETTERS) {
        return letters;
    }
    letters.count = 0;
    for (size_t i = 0; i < maker->bank->count && letters.count < MOST_LETTERS; i++) {
        const Glyph *glyph = &maker->bank->glyphs[i];
        if (fits(glyph->codepoint) && !unicode_decompose(glyph->codepoint).count) {
            add_letter(maker, glyph, &letters);
        }
    }
    return letters;
}

static bool are_copies(const PickedLetters *small, const PickedLetters *capitals)
{
    size_t copies = 0;
    for (size_t i = 0; i < small->count; i++) {
        const Glyph *letter = &small->items[i];
        for (size_t j = 0; j < capitals->count; j++) {
            const Glyph *capital = &capitals->items[j];
            const bool is_pair = unicode_is_case_pair(letter->codepoint, capital->codepoint);
            if (is_pair && letter->y == capital->y &&
                image_equal(&letter->image, &capital->image)) {
                copies++;
            }
        }
    }
    return copies * 4 > small->count * 3;
}

static bool are_too_large(const PickedLetters *letters)
{
    Interval rows = {INT32_MAX, INT32_MIN};
    for (size_t i = 0; i < letters->count; i++) {
        const Glyph *letter = &letters->items[i];
        rows = (Interval){MIN(rows.from, letter->y),
                          MAX(rows.to, letter->y + (int32_t)letter->image.height)};
        if (letter->image.width > 2 * LARGEST_LETTER || rows.to - rows.from > LARGEST_LETTER) {
            return true;
        }
    }
    return false;
}

static const LetterStyle *learn(const Maker *maker, PickedLetters *letters)
{
    for (size_t i = 0; i < letters->count; i++) {
        letters->items[i] =
            pixel_scale_shrink(maker->arena, &letters->items[i], maker->pixel_scale);
    }
    return letter_style_learn(maker->arena, letters->items, letters->count, maker->capitals);
}

/* NULL, or why they teach no style. */
static const char *pick_letters(const Maker *maker, PickedLetters *capitals, PickedLetters *small)
{
    *capitals = find_letters(maker, "HOSEANRGTKUBLZCDMPVXFYWIJQ", is_capital);
    *small = find_letters(maker, "nophegsadkurbczmqtvxyfwlij", unicode_is_lower);
    if (capitals->count < LEAST_LETTERS) {
        *capitals =
            small->count < LEAST_LETTERS ? find_letters(maker, "", unicode_is_letter) : *small;
        small->count = 0;
    }
    if (small->count < LEAST_LETTERS || are_copies(small, capitals)) {
        small->count = 0;
    }
    if (maker->font->distance_field) {
        return "the font holds distances, which have no style to learn";
    }
    if (capitals->count < LEAST_LETTERS) {
        return str_format(maker->arena,
                          "the font has too few letters to learn its style from (%zu; it takes %d)",
                          capitals->count, LEAST_LETTERS);
    }
    if (are_too_large(capitals) || are_too_large(small)) {
        return str_format(maker->arena, "the font's letters are over %d px high or %d px wide",
                          LARGEST_LETTER, 2 * LARGEST_LETTER);
    }
    return NULL;
}

bool font_has_style(const Font *font)
{
    const Maker maker = {.arena = arena_new(), .font = font, .bank = &font->banks[0]};
    PickedLetters capitals;
    PickedLetters small;
    const bool has_style = !pick_letters(&maker, &capitals, &small);
    arena_free(maker.arena);
    return has_style;
}

void maker_learn_style(Maker *maker)
{
    maker->piece_by_codepoint.arena = maker->arena;
    maker->pixel_scale = 1;
    PickedLetters capitals;
    PickedLetters small;
    maker->why_not_learnt = pick_letters(maker, &capitals, &small);
    if (!maker->why_not_learnt) {
        maker->underline = underline_find(capitals.items, capitals.count);
    }
    if (!image_is_empty(&maker->underline.column.image)) {
        maker->why_not_learnt = pick_letters(maker, &capitals, &small);
    }
    if (maker->why_not_learnt) {
        return;
    }
    maker->pixel_scale =
        pixel_scale_of(small.items, small.count, pixel_scale_of(capitals.items, capitals.count, 0));
    maker->model = bank_find(maker->bank, capitals.items[0].codepoint);
    maker->capitals = learn(maker, &capitals);
    if (!maker->capitals) {
        maker->why_not_learnt = "the font's letters are too faint to learn its style from";
    } else if (small.count) {
        maker->small = learn(maker, &small);
    }
}
