/* What `fntc info` says of one font. */
#ifndef FNTC_REPORT_INFO_H
#define FNTC_REPORT_INFO_H

#include "report/findings/findings.h"

typedef struct {
    const char *path;
    const Font *font;
    Bank ink; /* the bank to describe, cut to its ink */
    int32_t baseline;
    bool with_glyphs;
    bool is_in_game;
    GameUses uses;
    const Place *places; /* of the uses */
} InfoView;

void info_print(Text *out, const InfoView *view);
json_t *info_json(Arena *arena, const InfoView *view);

#endif
