/* Watches the lines of the text syntax go by, for the consumers that expect each in its place. */
#ifndef FNTC_FORMAT_BMFONT_LINES_H
#define FNTC_FORMAT_BMFONT_LINES_H

#include "format/bmfont/records.h"

typedef enum {
    STAGE_START,
    STAGE_INFO,
    STAGE_COMMON,
    STAGE_PAGES,
    STAGE_CHAR_COUNT,
    STAGE_CHARS,
    STAGE_KERNING_COUNT,
    STAGE_KERNINGS,
    STAGE_OTHER,
} Stage;

/* Start with `LineCheck check = {.descriptor = descriptor}`. */
typedef struct {
    Descriptor *descriptor;
    Stage stage;
    Str stray;                     /* a line that is out of place if a record follows it */
    Str char_count, kerning_count; /* the lines; all zeros if absent */
} LineCheck;

/* `line` runs up to an LF. */
void lines_check_length(const LineCheck *check, Str line);
/* `name` is the line's first word. */
void lines_check_next(LineCheck *check, Str line, Str name, Tag tag);
void lines_check_end(const LineCheck *check);

#endif
