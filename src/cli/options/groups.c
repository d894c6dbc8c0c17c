#include "cli/options/groups.h"

#include "cli/options/controls.h"

const char *const option_group_titles[GROUP_COUNT] = {
    [GROUP_SHEET] = "Finding the letters",
    [GROUP_COMMON] = "Common options",
    [GROUP_CHARACTERS] = "Choosing and adding characters",
    [GROUP_STYLE] = "More spacing and style",
    [GROUP_TRUETYPE] = "From a TrueType font",
    [GROUP_TARGET] = "For an engine",
    [GROUP_PAGES] = "Texture pages",
    [GROUP_OTHER] = "Files, checks and reports",
};

OptionGroup option_group(OptionId id)
{
    const OptionSpec *spec = &option_specs[id];
    if (id == OPTION_OUTPUT_FOLDER || control_is_common(spec)) {
        return GROUP_COMMON;
    }
    if (spec->commands == IMPORT) {
        return GROUP_SHEET;
    }
    if (spec->is_for_truetype) {
        return GROUP_TRUETYPE;
    }
    switch (id) {
    case OPTION_CHARS:
    case OPTION_CHARS_FROM:
    case OPTION_COLUMN:
    case OPTION_FILL_FROM:
    case OPTION_SHAPES:
    case OPTION_MERGE:
    case OPTION_REPLACE:
    case OPTION_MERGE_SIZE:
    case OPTION_MERGE_SHIFT:
    case OPTION_MERGE_CHARS:
        return GROUP_CHARACTERS;
    case OPTION_SPACE_WIDTH:
    case OPTION_LINE_HEIGHT:
    case OPTION_TABULAR:
    case OPTION_ADD_BANK:
    case OPTION_SHADOW_INK:
    case OPTION_NO_KERNING:
        return GROUP_STYLE;
    case OPTION_ENGINE:
    case OPTION_SLOT:
    case OPTION_NAME:
    case OPTION_REPACK:
    case OPTION_STRICT:
    case OPTION_TTF_SIZE:
    case OPTION_TTF_FALLBACK:
    case OPTION_TTF_COLOUR:
    case OPTION_TTF_OUTLINES:
    case OPTION_TTF_OUTLINES_COLOUR:
    case OPTION_MOVE_RIGHT:
        return GROUP_TARGET;
    case OPTION_MAX_SIZE:
    case OPTION_MAX_PAGES:
    case OPTION_GAP:
    case OPTION_PADDING:
    case OPTION_POW2:
        return GROUP_PAGES;
    default:
        return GROUP_OTHER;
    }
}
