/* What a player sees of a font beyond its glyphs. */
#include "font/compare.h"
#include "font/placement.h"

typedef struct {
    Arena *arena;
    Changes changes;
} Noting;

static void note_number(Noting *noting, const char *key, const char *label, int32_t before,
                        int32_t after)
{
    if (before != after) {
        VEC_PUSH(
            noting->arena, &noting->changes,
            (Change){.kind = CHANGE_SETTING,
                     .key = key,
                     .message = str_format(noting->arena, "%s: %d -> %d", label, before, after),
                     .is_number = true,
                     .before = before,
                     .after = after});
    }
}

static void note_text(Noting *noting, const char *key, const char *label, const char *before,
                      const char *after)
{
    if (strcmp(before, after) != 0) {
        VEC_PUSH(
            noting->arena, &noting->changes,
            (Change){.kind = CHANGE_SETTING,
                     .key = key,
                     .message = str_format(noting->arena, "%s: %s -> %s", label, before, after)});
    }
}

static const char *faces_of(Arena *arena, const Fallback *fallback)
{
    const char *face = fallback->face ? str_format(arena, "'%s'", fallback->face) : "the default";
    return fallback->small_face ? str_format(arena, "%s (1x: '%s')", face, fallback->small_face)
                                : face;
}

static const char *colours_of(Arena *arena, const Fallback *fallback)
{
    return fallback->is_outlined ? str_format(arena, "%08X outlined in %08X", fallback->colour,
                                              fallback->outline_colour)
                                 : str_format(arena, "%08X", fallback->colour);
}

static void compare_cells(Noting *noting, const Font *before, const Font *after)
{
    Arena *arena = noting->arena;
    note_number(noting, "letter_spacing", "spacing that alignment leaves out",
                before->letter_spacing, after->letter_spacing);
    note_number(noting, "cell_width", "cell width, which spaces tabs and the fallback",
                before->cell_width, after->cell_width);
    note_number(noting, "cell_height", "cell height, which is the fallback's baseline",
                before->cell_height, after->cell_height);
    note_number(noting, "fallback_offset", "fallback's offset", before->cell_x, after->cell_x);
    note_number(noting, "fallback_size", "fallback's size", font_fallback_size(before),
                font_fallback_size(after));
    if (before->fallback.small_size || after->fallback.small_size) {
        note_number(noting, "fallback_size_1x", "fallback's size on the 1x ports",
                    font_small_fallback_size(before), font_small_fallback_size(after));
    }
    note_text(noting, "fallback_font", "fallback's font", faces_of(arena, &before->fallback),
              faces_of(arena, &after->fallback));
    note_text(noting, "fallback_colour", "fallback's colour", colours_of(arena, &before->fallback),
              colours_of(arena, &after->fallback));
}

static bool scales_by_its_size(const Font *font)
{
    return font->engine->scales_by_size && font->size;
}

Changes font_compare_settings(Arena *arena, const Font *before, const Font *after)
{
    Noting noting = {.arena = arena};
    note_number(&noting, "line_advance", "line advance", before->line_advance, after->line_advance);
    note_number(&noting, "space_advance", "space advance", before->space_advance,
                after->space_advance);
    if (before->anchor.is_known && after->anchor.is_known) {
        note_number(&noting, "anchor_height", "height by which text is placed (Size.h)",
                    before->anchor.height, after->anchor.height);
        note_number(&noting, "anchor_spacing", "spacing that alignment leaves out (Spacing.x)",
                    before->anchor.spacing, after->anchor.spacing);
    }
    if (before->has_baseline && after->has_baseline) {
        note_number(&noting, "baseline", "baseline", before->baseline, after->baseline);
    }
    if (scales_by_its_size(before) && scales_by_its_size(after)) {
        note_number(&noting, "size", "size, by which text is scaled", before->size, after->size);
    }
    if (before->distance_field && after->distance_field) {
        note_text(&noting, "distance_type", "fieldType", distance_kind_name(before->distance_field),
                  distance_kind_name(after->distance_field));
        note_text(&noting, "distance_range", "distanceRange",
                  distance_range_text(arena, before->distance_range),
                  distance_range_text(arena, after->distance_range));
    }
    if (before->cell_height && after->cell_height) {
        compare_cells(&noting, before, after);
    }
    return noting.changes;
}
