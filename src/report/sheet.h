/* What `import` found on a sheet. `--boxes` reads this JSON back. */
#ifndef FNTC_REPORT_SHEET_H
#define FNTC_REPORT_SHEET_H

#include "format/sheet/sheet.h"
#include "syntax/json.h"

json_t *sheet_survey_json(Arena *arena, const SheetSurvey *survey);

#endif
