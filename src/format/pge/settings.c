#include "format/pge/settings.h"

#include "format/pge/pge.h"
#include "syntax/lex.h"

typedef struct {
    Arena *arena;
    const char *section;
    PgeSettings settings;
} SettingList;

static void add(SettingList *list, const char *key, const char *value, bool is_default)
{
    VEC_PUSH(list->arena, &list->settings,
             (PgeSetting){
                 .section = list->section, .key = key, .value = value, .is_default = is_default});
}

static void add_number(SettingList *list, const char *key, int64_t value, bool is_default)
{
    add(list, key, str_format(list->arena, "%lld", (long long)value), is_default);
}

static void add_colour(SettingList *list, const char *key, uint32_t colour, uint32_t usual)
{
    add(list, key, str_format(list->arena, "0x%08X", colour), colour == usual);
}

static void add_face(SettingList *list, const char *key, const char *face)
{
    const char *spelt = face ? pge_spell(list->arena, str_from(face)) : NULL;
    add(list, key, spelt ? spelt : "\"\"", !spelt);
}

static void add_fallback(SettingList *list, const Fallback *fallback)
{
    add_face(list, "ttf-fallback", fallback->face);
    add_face(list, "ttf-fallback-1x", fallback->small_face);
    add_number(list, "ttf-size", fallback->size, !fallback->size);
    add_number(list, "ttf-size-1x", fallback->small_size, !fallback->small_size);
    add_colour(list, "ttf-colour", fallback->colour, FALLBACK_COLOUR);
    add(list, "ttf-outlines", fallback->is_outlined ? "true" : "false", !fallback->is_outlined);
    add_colour(list, "ttf-outlines-colour", fallback->outline_colour, FALLBACK_OUTLINE_COLOUR);
}

PgeSettings settings_of(Arena *arena, const Font *font)
{
    SettingList list = {.arena = arena, .section = "font"};
    add_number(&list, "space-width", pge_space_width(font), false);
    add_number(&list, "interletter-space", font->letter_spacing, false);
    add_number(&list, "newline-offset", font->line_advance, false);
    add_number(&list, "glyph-offset-x", font->cell_x, !font->cell_x);
    add_number(&list, "glyph-offset-y", font->cell_y, !font->cell_y);
    add_fallback(&list, &font->fallback);

    const Anchor anchor = font->anchor;
    list.section = ANCHOR_SECTION;
    add_number(&list, ANCHOR_HEIGHT_KEY, anchor.height, !anchor.is_known);
    add_number(&list, ANCHOR_SPACING_KEY,
               anchor.is_known ? (int64_t)anchor.spacing - font->letter_spacing : 0,
               !anchor.is_known);
    return list.settings;
}

/* A text that pge_spell can spell; says so if that changed it. */
static const char *spellable(Writer *writer, const Font *font, const char *text)
{
    const char *label = writer_label(writer, font, text, "");
    return pge_spell(writer->job->arena, str_from(label)) ? label
                                                          : writer_label(writer, font, label, "\"");
}

const char *settings_spell_name(Writer *writer, const Font *font)
{
    return pge_spell(writer->job->arena, str_from(spellable(writer, font, font->name)));
}

static uint32_t packed(Colour colour)
{
    const Channels channels = channels_of(colour);
    return (uint32_t)channels.red << 24 | (uint32_t)channels.green << 16 |
           (uint32_t)channels.blue << 8 | channels.alpha;
}

static void keep_spellable(Writer *writer, const Font *font, const char **face)
{
    if (*face) {
        *face = **face ? spellable(writer, font, *face) : NULL;
    }
}

void settings_apply_options(Writer *writer, Font *font)
{
    const FallbackOptions *wanted = &writer->options->fallback;
    Fallback *fallback = &font->fallback;
    if (wanted->size) {
        fallback->size = wanted->size;
    }
    if (wanted->face) {
        fallback->face = wanted->face;
    }
    if (wanted->colour) {
        fallback->colour = packed(wanted->colour);
    }
    if (wanted->outline_colour) {
        fallback->outline_colour = packed(wanted->outline_colour);
    }
    if (wanted->is_outlined || wanted->outline_colour) {
        fallback->is_outlined = true;
    }
    keep_spellable(writer, font, &fallback->face);
    keep_spellable(writer, font, &fallback->small_face);
}
