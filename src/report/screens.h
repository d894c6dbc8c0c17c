/* What `fntc screens` prints. */
#ifndef FNTC_REPORT_SCREENS_H
#define FNTC_REPORT_SCREENS_H

#include "pipeline/screens.h"
#include "report/style.h"

typedef struct {
    size_t texts, unplaced, pictures;
    size_t overflowing, slight; /* the latter are only notes */
} ScreenCounts;

ScreenCounts screens_count(const GameScreens *screens);
/* The texts that do not fit, by screen. */
void screens_print(Text *out, const GameScreens *screens, bool with_notes);
void screens_print_json(Text *out, const GameScreens *screens);
void screens_print_summary(Text *out, const GameScreens *screens, const char *folder);

#endif
