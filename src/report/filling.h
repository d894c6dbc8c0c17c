/* What `fill` did to a game, or would do. */
#ifndef FNTC_REPORT_FILLING_H
#define FNTC_REPORT_FILLING_H

#include "pipeline/fill/game.h"
#include "report/style.h"

typedef struct {
    const GameFill *fill;
    const GameFillOptions *options;
    bool is_undo;
    const Findings *others; /* that belong to no font */
} FillView;

/* A line for each font, and for each file that changes. */
void filling_print(Text *out, const FillView *view);
void filling_print_summary(Text *out, const FillView *view);
void filling_print_json(Text *out, const FillView *view);

#endif
