/* Finds that the user has mended, in the JSON that `import` reports them in. */
#include "format/sheet/importing.h"

#include "base/bounds.h"
#include "syntax/json_tree.h"

static bool refuse(const Importing *importing, const JsonNode *node, const char *message)
{
    diag_help(diag_add(importing->job, RULE_BAD_CALL,
                       (Span){importing->options->boxes, node_text(node)}, "%s", message),
              "the form is {\"boxes\": [{\"box\": [x, y, width, height], \"character\": \"A\"}]}");
    return false;
}

static bool read_whole_number(const JsonNode *node, uint32_t *number)
{
    Str digits = node_text(node);
    return str_take_digits(&digits, 10, number) && !digits.length && *number <= LIMIT_IMAGE_SIDE;
}

static bool read_box(const Importing *importing, const JsonNode *list, Rect *box)
{
    uint32_t numbers[4];
    const JsonNode *item = node_kind(list) == NODE_ARRAY ? node_first(list) : NULL;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (!item || !read_whole_number(item, &numbers[i])) {
            return false;
        }
        item = node_next(list, item);
    }
    *box = (Rect){.x = (int32_t)numbers[0] - (int32_t)importing->corner.x,
                  .y = (int32_t)numbers[1] - (int32_t)importing->corner.y,
                  .width = numbers[2],
                  .height = numbers[3]};
    return !item;
}

/* A new row starts where the reading turns back to the left. */
static uint32_t row_by_position(const Finds *finds, Rect box)
{
    if (!finds->count) {
        return 0;
    }
    const Find *last = &finds->items[finds->count - 1];
    const bool turns_back = box.x <= last->box.x;
    return last->row + (turns_back ? 1 : 0);
}

static bool read_find(Importing *importing, const JsonNode *entry)
{
    Arena *arena = importing->job->arena;
    Find find = {0};
    if (node_kind(entry) != NODE_OBJECT ||
        !read_box(importing, node_member(entry, "box"), &find.box)) {
        return refuse(importing, entry, "this has no box of four whole numbers");
    }
    const Image pixels = image_crop(&importing->sheet, &find.box);
    if (image_is_empty(&pixels)) {
        return refuse(importing, entry, "this box holds nothing of the sheet");
    }
    const JsonNode *row = node_member(entry, "row");
    find.row = row_by_position(&importing->finds, find.box);
    if (node_kind(row) != NODE_NULL && !read_whole_number(row, &find.row)) {
        return refuse(importing, row, "a row is a whole number");
    }
    const JsonNode *character = node_member(entry, "character");
    if (node_kind(character) != NODE_NULL) {
        Str text = node_string(arena, character);
        if (!utf8_take(&text, &find.codepoint) || text.length) {
            return refuse(importing, character, "this is not one character");
        }
        if (find.codepoint == ' ') {
            importing->font->space_advance =
                (int32_t)find.box.width + importing->font->letter_spacing;
            find.codepoint = 0;
        } else if (!import_claim(importing, find.codepoint)) {
            return false;
        }
    }
    VEC_PUSH(arena, &importing->finds, find);
    return within_limit(importing->job, span_file(importing->options->boxes),
                        importing->finds.count, 4 * (uint64_t)LIMIT_GLYPHS, "boxes");
}

static int order_by_row(const void *a, const void *b)
{
    return ORDER(((const Find *)a)->row, ((const Find *)b)->row);
}

bool boxes_read(Importing *importing)
{
    Job *job = importing->job;
    const JsonNode *root = json_tree_read(job, job->arena, importing->options->boxes);
    if (!root) {
        return false;
    }
    const JsonNode *sheet = node_member(root, "sheet");
    const JsonNode *list = node_member(node_kind(sheet) == NODE_OBJECT ? sheet : root, "boxes");
    if (node_kind(list) != NODE_ARRAY) {
        return refuse(importing, root, "this has no list of boxes");
    }
    for (const JsonNode *entry = node_first(list); entry; entry = node_next(list, entry)) {
        if (!read_find(importing, entry)) {
            return false;
        }
    }
    sort(importing->finds.items, importing->finds.count, sizeof(Find), order_by_row);
    return true;
}
