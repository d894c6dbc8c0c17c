#include "report/sheet.h"

#include "base/unicode.h"
#include "format/sheet/ground.h"

static json_t *find_json(Arena *arena, const Find *find)
{
    Buf character = {.arena = arena};
    utf8_add(&character, find->codepoint);
    const Rect box = find->box;
    return json_pack("{s[iiii] si so sb}", "box", box.x, box.y, (int)box.width, (int)box.height,
                     "row", (int)find->row, "character",
                     json_text(arena, find->codepoint ? buf_cstr(&character) : NULL), "doubtful",
                     find->is_doubtful);
}

json_t *sheet_survey_json(Arena *arena, const SheetSurvey *survey)
{
    json_t *boxes = json_array();
    for (size_t i = 0; i < survey->finds.count; i++) {
        json_array_append_new(boxes, find_json(arena, &survey->finds.items[i]));
    }
    return json_pack("{si si so so}", "width", (int)survey->width, "height", (int)survey->height,
                     "ground",
                     json_text(arena, survey->ground ? colour_hex(arena, survey->ground) : NULL),
                     "boxes", boxes);
}
