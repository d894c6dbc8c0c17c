#include "font/font.h"

#include "base/unicode.h"
#include "font/pixels.h"

#include <stdlib.h>

typedef struct {
    uint64_t key;
    size_t position;
} KeyedPosition;

static int order_keyed(const void *left, const void *right)
{
    return ORDER(((const KeyedPosition *)left)->key, ((const KeyedPosition *)right)->key);
}

/* Sorts by key and keeps the last of each; returns how many that leaves. */
static size_t keep_last_of_each(KeyedPosition *ranks, size_t count)
{
    size_t in_order = 1;
    while (in_order < count && ranks[in_order - 1].key <= ranks[in_order].key) {
        in_order++;
    }
    if (in_order < count) {
        sort(ranks, count, sizeof *ranks, order_keyed);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (i + 1 == count || ranks[i].key != ranks[i + 1].key) {
            ranks[kept++] = ranks[i];
        }
    }
    return kept;
}

void glyph_set_ink(Glyph *glyph, const Image *whole, Rect box)
{
    glyph->image = image_crop(whole, &box);
    if (box.width) {
        glyph->x += box.x;
        glyph->y += box.y;
    } else {
        glyph->x = 0;
        glyph->y = 0;
    }
}

Bank bank_from(Arena *arena, const Glyphs *glyphs)
{
    KeyedPosition *ranks = NEW_ARRAY(arena, KeyedPosition, glyphs->count);
    bool in_order = true;
    for (size_t i = 0; i < glyphs->count; i++) {
        ranks[i] = (KeyedPosition){glyphs->items[i].codepoint, i};
        if (i > 0 && ranks[i - 1].key >= ranks[i].key) {
            in_order = false;
        }
    }
    if (in_order) {
        return (Bank){.glyphs = glyphs->items, .count = glyphs->count};
    }
    const size_t count = keep_last_of_each(ranks, glyphs->count);
    Glyph *sorted = NEW_ARRAY(arena, Glyph, count);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = glyphs->items[ranks[i].position];
    }
    return (Bank){.glyphs = sorted, .count = count};
}

static int order_codepoint_to_glyph(const void *codepoint, const void *glyph)
{
    return ORDER(*(const uint32_t *)codepoint, ((const Glyph *)glyph)->codepoint);
}

const Glyph *bank_find(const Bank *bank, uint32_t codepoint)
{
    return bank->count ? bsearch(&codepoint, bank->glyphs, bank->count, sizeof(Glyph),
                                 order_codepoint_to_glyph)
                       : NULL;
}

size_t bank_count_above(const Bank *bank, uint32_t codepoint)
{
    size_t count = 0;
    while (count < bank->count && bank->glyphs[bank->count - count - 1].codepoint > codepoint) {
        count++;
    }
    return count;
}

uint64_t bank_pixels(const Bank *bank)
{
    uint64_t pixels = 0;
    for (size_t i = 0; i < bank->count; i++) {
        pixels += image_area(&bank->glyphs[i].image);
    }
    return pixels;
}

Image bank_image(const Bank *bank, const Glyph *glyph)
{
    Image image = glyph->image;
    if (image.palette && bank->recolour != RECOLOUR_NEVER && glyph->recolour == bank->recolour) {
        image.palette = bank->palette;
    }
    return image;
}

Image *bank_images(Arena *arena, const Bank *bank)
{
    Image *images = NEW_ARRAY(arena, Image, bank->count);
    for (size_t i = 0; i < bank->count; i++) {
        images[i] = bank_image(bank, &bank->glyphs[i]);
    }
    return images;
}

Glyph glyph_ink(const Font *font, const Bank *bank, const Glyph *glyph)
{
    Glyph ink = *glyph;
    const Image whole = bank_image(bank, glyph);
    glyph_set_ink(&ink, &whole,
                  font->distance_field ? (Rect){0, 0, whole.width, whole.height}
                                       : image_ink_box(&whole));
    return ink;
}

typedef struct {
    const Font *font;
    const Bank *bank;
    Glyph *inks;
} Inking;

static void ink_glyph(void *context, size_t index)
{
    const Inking *inking = context;
    inking->inks[index] = glyph_ink(inking->font, inking->bank, &inking->bank->glyphs[index]);
}

Bank bank_ink(Job *job, const Font *font, const Bank *bank)
{
    Inking inking = {font, bank, arena_alloc_raw(job->arena, bank->count * sizeof(Glyph))};
    pool_for_pixels(job->pool, bank->count, bank_pixels(bank) / 8, ink_glyph, &inking);
    return (Bank){.glyphs = inking.inks, .count = bank->count};
}

Rect bank_extent(const Bank *bank)
{
    Rect extent = {0};
    for (size_t i = 0; i < bank->count; i++) {
        if (!image_is_empty(&bank->glyphs[i].image)) {
            extent = rect_joined(extent, glyph_box(&bank->glyphs[i]));
        }
    }
    return extent;
}

void font_set_bank(Arena *arena, Font *font, Bank bank)
{
    font->banks = arena_copy(arena, &bank, sizeof bank);
    font->bank_count = 1;
}

static uint64_t pair_key(const Kerning *pair)
{
    return (uint64_t)pair->first << 32 | pair->second;
}

/* Kerning names the same few characters many times, so those that were found are remembered. */
typedef struct {
    const Bank *bank;
    const Glyph *found[512];
} DrawnCharacters;

static bool draws(DrawnCharacters *drawn, uint32_t codepoint)
{
    const Glyph **found = &drawn->found[codepoint % COUNT_OF(drawn->found)];
    if (!*found || (*found)->codepoint != codepoint) {
        *found = bank_find(drawn->bank, codepoint);
    }
    return *found || codepoint == ' ';
}

static bool are_in_order(const Kerning *pairs, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        if (pair_key(&pairs[i - 1]) >= pair_key(&pairs[i])) {
            return false;
        }
    }
    return true;
}

/* Sorts them, and keeps the last of each pair of characters. Returns how many that leaves. */
static size_t sort_pairs(const Kerning *pairs, size_t count, Kerning *sorted)
{
    Arena *scratch = arena_new();
    KeyedPosition *ranks = NEW_ARRAY(scratch, KeyedPosition, count);
    for (size_t i = 0; i < count; i++) {
        ranks[i] = (KeyedPosition){pair_key(&pairs[i]), i};
    }
    count = keep_last_of_each(ranks, count);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = pairs[ranks[i].position];
    }
    arena_free(scratch);
    return count;
}

void font_set_kerning(Arena *arena, Font *font, const Kerning *pairs, size_t count)
{
    Kerning *kept = arena_copy(arena, pairs, count * sizeof *pairs);
    if (!are_in_order(pairs, count)) {
        count = sort_pairs(pairs, count, kept);
    }
    DrawnCharacters drawn = {.bank = &font->banks[0]};
    font->kerning = kept;
    font->kerning_count = 0;
    for (size_t i = 0; i < count; i++) {
        const Kerning pair = kept[i];
        if (pair.amount && draws(&drawn, pair.first) && draws(&drawn, pair.second)) {
            kept[font->kerning_count++] = pair;
        }
    }
}

static int order_pairs(const void *left, const void *right)
{
    return ORDER(pair_key(left), pair_key(right));
}

int32_t font_kerning(const Font *font, uint32_t first, uint32_t second)
{
    const Kerning wanted = {first, second, 0};
    const Kerning *pair = font->kerning_count ? bsearch(&wanted, font->kerning, font->kerning_count,
                                                        sizeof wanted, order_pairs)
                                              : NULL;
    return pair ? pair->amount : 0;
}

static int order_rows(const void *left, const void *right)
{
    return ORDER(*(const int32_t *)left, *(const int32_t *)right);
}

/* The lower median of `measure` over the capitals and digits, or else over all glyphs with ink. */
static int32_t typical(Job *job, const Font *font, int32_t (*measure)(const Glyph *ink))
{
    const Bank *bank = &font->banks[0];
    int32_t *values = NEW_ARRAY(job->arena, int32_t, bank->count);
    size_t count = 0;
    for (uint32_t pass = 0; pass < 2 && count == 0; pass++) {
        for (size_t i = 0; i < bank->count; i++) {
            const uint32_t c = bank->glyphs[i].codepoint;
            const bool is_capital_or_digit = (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
            if (pass == 0 && !is_capital_or_digit) {
                continue;
            }
            const Glyph ink = glyph_ink(font, bank, &bank->glyphs[i]);
            if (ink.image.height) {
                values[count++] = measure(&ink);
            }
        }
    }
    sort(values, count, sizeof *values, order_rows);
    return count ? values[(count - 1) / 2] : font->line_advance;
}

static int32_t height_of(const Glyph *ink)
{
    return (int32_t)ink->image.height;
}

static int32_t foot_of(const Glyph *ink)
{
    return ink->y + height_of(ink);
}

int32_t font_baseline(Job *job, const Font *font)
{
    return font->has_baseline ? font->baseline : typical(job, font, foot_of);
}

int32_t font_capital_height(Job *job, const Font *font)
{
    return typical(job, font, height_of);
}

bool font_has_ink(const Font *font)
{
    for (size_t b = 0; b < font->bank_count; b++) {
        const Bank *bank = &font->banks[b];
        for (size_t i = 0; i < bank->count; i++) {
            const Image image = bank_image(bank, &bank->glyphs[i]);
            if (image_ink_box(&image).width) {
                return true;
            }
        }
    }
    return false;
}

const Bank *font_bank_as_drawn(const Font *font, size_t bank)
{
    static const Bank nothing;
    if (bank < font->bank_count) {
        return &font->banks[bank];
    }
    const StandIn stand_in =
        bank == font->bank_count ? font->stand_ins.next : font->stand_ins.later;
    if (stand_in == STAND_IN_NOTHING) {
        return &nothing;
    }
    return &font->banks[stand_in == STAND_IN_LAST ? font->bank_count - 1 : 0];
}

uint32_t font_last_drawn(const Font *font)
{
    const Engine *engine = font->engine;
    if (engine->family == FAMILY_MUGEN && !engine_has(engine, HABIT_BEYOND_ASCII)) {
        return ASCII_LAST;
    }
    if (font->has_sprite_numbers && !engine_has(engine, HABIT_READS_HIGH_SPRITES)) {
        return INT16_MAX;
    }
    return UNICODE_LAST;
}

const char *font_extra(const Font *font, const char *key)
{
    for (size_t i = 0; i < font->extras.count; i++) {
        if (strcmp(font->extras.items[i].key, key) == 0) {
            return font->extras.items[i].value;
        }
    }
    return NULL;
}

bool font_bank_shares_glyphs(const Font *font, size_t bank)
{
    return bank > 0 && font->banks[bank].glyphs == font->banks[bank - 1].glyphs &&
           font->banks[bank].count == font->banks[bank - 1].count;
}

void font_change_banks(Job *job, Font *font, BankChange *change, const void *context)
{
    Bank *banks = arena_copy(job->arena, font->banks, font->bank_count * sizeof(Bank));
    for (size_t i = 0; i < font->bank_count; i++) {
        const Bank changed =
            font_bank_shares_glyphs(font, i) ? banks[i - 1] : change(job, &font->banks[i], context);
        banks[i].glyphs = changed.glyphs;
        banks[i].count = changed.count;
    }
    font->banks = banks;
}

typedef struct {
    GlyphChange *change;
    const void *context;
} GlyphChanging;

static Bank with_each_changed(Job *job, const Bank *bank, const void *context)
{
    const GlyphChanging *changing = context;
    Glyph *glyphs = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    for (size_t i = 0; i < bank->count; i++) {
        changing->change(&glyphs[i], changing->context);
    }
    return (Bank){.glyphs = glyphs, .count = bank->count};
}

void font_change_glyphs(Job *job, Font *font, GlyphChange *change, const void *context)
{
    const GlyphChanging changing = {change, context};
    font_change_banks(job, font, with_each_changed, &changing);
    font->default_glyph = with_each_changed(job, &font->default_glyph, &changing);
}

typedef struct {
    GlyphTest *unwanted;
    const void *context;
} Removal;

static Bank without_unwanted(Job *job, const Bank *bank, const void *context)
{
    const Removal *removal = context;
    size_t count = 0;
    while (count < bank->count && !removal->unwanted(&bank->glyphs[count], removal->context)) {
        count++;
    }
    if (count == bank->count) {
        return *bank;
    }
    Glyph *kept = arena_copy(job->arena, bank->glyphs, bank->count * sizeof(Glyph));
    for (size_t i = count; i < bank->count; i++) {
        if (!removal->unwanted(&bank->glyphs[i], removal->context)) {
            kept[count++] = bank->glyphs[i];
        }
    }
    return (Bank){.glyphs = kept, .count = count};
}

void font_remove_glyphs(Job *job, Font *font, GlyphTest *unwanted, const void *context)
{
    const size_t count = font->banks[0].count;
    font_change_banks(job, font, without_unwanted, &(Removal){unwanted, context});
    if (font->banks[0].count < count) {
        font_set_kerning(job->arena, font, font->kerning, font->kerning_count);
    }
}
