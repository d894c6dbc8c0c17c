/* The axes of a variable font. */
#include "truetype/face.h"

#include FT_MULTIPLE_MASTERS_H

enum { FIXED_ONE = 1 << 16, MOST_STYLES_LISTED = 256, STYLE_COUNT_AT = 12 };

/* NULL if the font has none; else for FT_Done_MM_Var. */
static FT_MM_Var *axes_of(const Face *face)
{
    FT_MM_Var *axes = NULL;
    return FT_HAS_MULTIPLE_MASTERS(face->plain) && !FT_Get_MM_Var(face->plain, &axes) ? axes : NULL;
}

static const char *tag_of(Arena *arena, const FT_Var_Axis *axis)
{
    const char letters[] = {(char)(axis->tag >> 24), (char)(axis->tag >> 16),
                            (char)(axis->tag >> 8), (char)axis->tag};
    return utf8_printable(arena, str_trim_end((Str){letters, sizeof letters}, " "));
}

static double number_of(FT_Fixed value)
{
    return (double)value / FIXED_ONE;
}

static const char *range_of(Arena *arena, const FT_Var_Axis *axis)
{
    return str_format(arena, "%g to %g, default %g", number_of(axis->minimum),
                      number_of(axis->maximum), number_of(axis->def));
}

static void report_unknown(Job *job, const Typeface *typeface, const FT_MM_Var *axes,
                           const char *tag)
{
    Buf known = {.arena = job->arena};
    for (FT_UInt i = 0; i < axes->num_axis; i++) {
        buf_printf(&known, "%s %s (%s)", i ? "," : "it has", tag_of(job->arena, &axes->axis[i]),
                   range_of(job->arena, &axes->axis[i]));
    }
    diag_help(diag_add(job, RULE_BAD_CALL, span_file(typeface->source),
                       "this font has no axis '%s'", tag),
              buf_cstr(&known));
}

/* A tag in the wrong letter case will do where no other axis has it. */
static FT_UInt find_axis(Arena *arena, const FT_MM_Var *axes, const char *tag)
{
    FT_UInt found = axes->num_axis;
    for (FT_UInt i = 0; i < axes->num_axis; i++) {
        const Str own = str_from(tag_of(arena, &axes->axis[i]));
        if (str_is(own, tag)) {
            return i;
        }
        if (str_is_nocase(own, tag)) {
            found = i;
        }
    }
    return found;
}

static bool apply_settings(Job *job, const TrueTypeOptions *options, Typeface *typeface,
                           const FT_MM_Var *axes)
{
    for (FT_UInt i = 0; i < axes->num_axis; i++) {
        VEC_PUSH(job->arena, &typeface->coordinates, axes->axis[i].def);
    }
    for (size_t i = 0; i < options->axes.count; i++) {
        const AxisSetting *setting = &options->axes.items[i];
        const FT_UInt index = find_axis(job->arena, axes, setting->tag);
        if (index == axes->num_axis && options->is_donor) {
            continue;
        }
        if (index == axes->num_axis) {
            report_unknown(job, typeface, axes, setting->tag);
            return false;
        }
        const FT_Var_Axis *axis = &axes->axis[index];
        if (setting->value < axis->minimum || setting->value > axis->maximum) {
            diag_add(job, RULE_BAD_CALL, span_file(typeface->source),
                     "%g is not on the axis '%s', which runs from %s", number_of(setting->value),
                     setting->tag, range_of(job->arena, axis));
            return false;
        }
        typeface->coordinates.items[index] = setting->value;
    }
    return true;
}

static bool move_face(Job *job, Typeface *typeface, const Face *face)
{
    const FT_UInt count = (FT_UInt)typeface->coordinates.count;
    FT_Fixed *blend = NEW_ARRAY(job->arena, FT_Fixed, count);
    if (FT_Set_Var_Design_Coordinates(face->plain, count, typeface->coordinates.items) ||
        FT_Get_Var_Blend_Coordinates(face->plain, count, blend)) {
        diag_help(diag_add(job, RULE_DAMAGED_FILE, span_file(typeface->source),
                           "the '%s' table is damaged, so the font cannot follow its axes",
                           sfnt_has(&typeface->sfnt, "CFF2") ? "CFF2" : "gvar"),
                  "restore the font from its source");
        return false;
    }
    for (FT_UInt i = 0; i < count; i++) {
        const FT_Fixed half = blend[i] < 0 ? -2 : 2;
        VEC_PUSH(job->arena, &typeface->location, (int32_t)((blend[i] + half) / 4));
    }
    return true;
}

bool axes_choose(Job *job, const TrueTypeOptions *options, Typeface *typeface, const Face *face)
{
    if (!options->axes.count) {
        return true;
    }
    FT_MM_Var *axes = axes_of(face);
    if (axes) {
        const bool moved =
            apply_settings(job, options, typeface, axes) && move_face(job, typeface, face);
        FT_Done_MM_Var(face->library, axes);
        return moved;
    }
    const Span at = span_file(typeface->source);
    if (sfnt_has(&typeface->sfnt, "fvar")) {
        diag_help(diag_add(job, RULE_DAMAGED_FILE, at,
                           "the 'fvar' table of axes is damaged, or the outlines do not follow it"),
                  "restore the font from its source");
        return false;
    }
    if (!options->is_donor) {
        diag_help(diag_add(job, RULE_BAD_CALL, at, "this font has no axis '%s': it is not variable",
                           options->axes.items[0].tag),
                  "use the family's file for that weight or width, or its variable edition");
    }
    return options->is_donor;
}

const char *axes_label(Arena *arena, const Typeface *typeface, const Face *face)
{
    FT_MM_Var *axes = typeface->coordinates.count ? axes_of(face) : NULL;
    if (!axes) {
        return "";
    }
    Buf label = {.arena = arena};
    for (FT_UInt i = 0; i < axes->num_axis; i++) {
        const FT_Fixed value = typeface->coordinates.items[i];
        if (value != axes->axis[i].def) {
            buf_printf(&label, " %s %g", tag_of(arena, &axes->axis[i]), number_of(value));
        }
    }
    FT_Done_MM_Var(face->library, axes);
    return buf_cstr(&label);
}

/* The ASCII of a string of the `name` table, which is UTF-16 but for Apple's old platform. */
static const char *name_with_id(Arena *arena, const Sfnt *sfnt, uint32_t id)
{
    enum { RECORD_BYTES = 12, MACINTOSH = 1, ENGLISH = 0x409 };
    SfntTable names = sfnt_table(sfnt, "name");
    Str text = STR("");
    for (uint64_t i = 0, count = sfnt_u16(&names, 2); i < count; i++) {
        const uint64_t at = 6 + i * RECORD_BYTES;
        const bool is_english =
            sfnt_u16(&names, at) == MACINTOSH || sfnt_u16(&names, at + 4) == ENGLISH;
        if (sfnt_u16(&names, at + 6) == id && (is_english || !text.length)) {
            text = str_slice(names.bytes, sfnt_u16(&names, 4) + sfnt_u16(&names, at + 10),
                             sfnt_u16(&names, at + 8));
        }
    }
    Buf name = {.arena = arena};
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] >= ' ' && text.data[i] <= '~') {
            buf_byte(&name, (uint8_t)text.data[i]);
        }
    }
    return buf_cstr(&name);
}

void axes_describe(Arena *arena, const Typeface *typeface, const Face *face, Font *font)
{
    FT_MM_Var *axes = axes_of(face);
    if (!axes) {
        return;
    }
    for (FT_UInt i = 0; i < axes->num_axis; i++) {
        VEC_PUSH(arena, &font->extras,
                 (Extra){str_format(arena, "axis %s", tag_of(arena, &axes->axis[i])),
                         range_of(arena, &axes->axis[i])});
    }
    /* FreeType may count one more, which it does not fill in. */
    SfntTable fvar = sfnt_table(&typeface->sfnt, "fvar");
    const FT_UInt styles = MIN(axes->num_namedstyles, sfnt_u16(&fvar, STYLE_COUNT_AT));
    for (FT_UInt i = 0; i < MIN(styles, (FT_UInt)MOST_STYLES_LISTED); i++) {
        const FT_Var_Named_Style *style = &axes->namedstyle[i];
        Buf place = {.arena = arena};
        for (FT_UInt a = 0; a < axes->num_axis; a++) {
            buf_printf(&place, "%s%s=%g", a ? " " : "", tag_of(arena, &axes->axis[a]),
                       number_of(style->coords[a]));
        }
        const char *name = name_with_id(arena, &typeface->sfnt, style->strid);
        VEC_PUSH(arena, &font->extras,
                 (Extra){str_format(arena, "style %s", name), buf_cstr(&place)});
    }
    FT_Done_MM_Var(face->library, axes);
}
