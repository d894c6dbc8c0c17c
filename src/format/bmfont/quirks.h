/* Things in a descriptor that fntc reads and some consumer does not. Each is reported once. */
#ifndef FNTC_FORMAT_BMFONT_QUIRKS_H
#define FNTC_FORMAT_BMFONT_QUIRKS_H

#include "diag/job.h"

typedef enum {
    SYNTAX_TEXT = 1 << 0,
    SYNTAX_BINARY = 1 << 1,
    SYNTAX_XML = 1 << 2,
    SYNTAX_JSON = 1 << 3,
    SYNTAX_MSDF = 1 << 4, /* msdf-atlas-gen's own JSON */
    SYNTAX_FONTBUILDER = 1 << 5,
} Syntax;

typedef enum {
    QUIRK_FRACTION,
    QUIRK_NOT_DIGITS,
    QUIRK_OCTAL,
    QUIRK_FIRST_LINE,
    QUIRK_LATE_COMMON,
    QUIRK_LINE_ORDER,
    QUIRK_UNKNOWN_TAG,
    QUIRK_PAGE_IDS,
    QUIRK_LONG_LINE,
    QUIRK_VERY_LONG_LINE,
    QUIRK_NO_LAST_NEWLINE,
    QUIRK_SPACING,
    QUIRK_FIELD_ORDER,
    QUIRK_PAGE_FORM,
    QUIRK_PADDING_LAST,
    QUIRK_NO_PADDING,
    QUIRK_NO_BASE,
    QUIRK_COMMON_FIELDS,
    QUIRK_CHAR_FIELDS,
    QUIRK_CHAR_PAGE,
    QUIRK_NO_CHAR_COUNT,
    QUIRK_NO_KERNING_COUNT,
    QUIRK_PAGE_COUNT,
    QUIRK_NO_FACE,
    QUIRK_FACE_EQUALS,
    QUIRK_NUMBER_NAME,
    QUIRK_LONG_PAGE_NAME,
    QUIRK_UNEVEN_PAGE_NAMES,
    QUIRK_NEGATIVE_SIZE,
    QUIRK_ZERO_SIZE,
    QUIRK_NO_SPACE,
    QUIRK_NOT_UNICODE,
    QUIRK_CODE_PAGE,
    QUIRK_HIGH_UNICODE_BIT,
    QUIRK_HIGH_ID,
    QUIRK_ID_ZERO,
    QUIRK_EMPTY_OUTSIDE,
    QUIRK_SEVERAL_PAGES,
    QUIRK_NO_PAGE_LINE,
    QUIRK_PAGE_TYPE,
    QUIRK_REFUSED_CHANNELS,
    QUIRK_LOST_COLOUR,
    QUIRK_MARKUP_AS_FNT,
    QUIRK_HALF_KERNING,
    QUIRK_UNREAD_DISTANCES,
    QUIRK_UNMARKED_DISTANCES,
    QUIRK_DISTANCES_IN_ALPHA,
    QUIRK_COUNT
} DescriptorQuirk;

typedef struct {
    Str first[QUIRK_COUNT]; /* all zeros for the file as a whole */
    size_t counts[QUIRK_COUNT];
} Sightings;

void quirk_note(Sightings *sightings, DescriptorQuirk quirk, Str at);
/* Reports those that matter to a consumer of `syntax`. */
void quirks_report(Job *job, const Source *source, const char *format, Syntax syntax,
                   const Sightings *sightings);

#endif
