/* Writing systems. A text shaper picks a font's kerning by the script of the text. */
#ifndef FNTC_TRUETYPE_KERNING_SCRIPTS_H
#define FNTC_TRUETYPE_KERNING_SCRIPTS_H

#include "base/util.h"

typedef uint8_t Script;
/* One bit for each script. */
typedef uint64_t ScriptSet;

enum {
    SCRIPT_LATIN,
    SCRIPT_COUNT = 48,
    SCRIPT_COMMON = SCRIPT_COUNT, /* digits and punctuation, which take their neighbour's */
};

static inline ScriptSet script_bit(Script script)
{
    return UINT64_C(1) << script;
}

Script script_of(uint32_t codepoint);
/* Its OpenType tags of four letters each, the better one first. May be empty. */
const char *script_tags(Script script);
bool script_runs_leftwards(Script script);

#endif
