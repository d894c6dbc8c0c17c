#include "cli/call.h"
#include "cli/options/editing.h"
#include "font/draw.h"
#include "font/wrap.h"
#include "image/png.h"
#include "pipeline/convert/steps.h"
#include "report/preview.h"

/* An outline font need not draw more than the text has, and the letters that --fill learns from. */
static const CharSet *characters_to_draw(Arena *arena, Str text, bool fills)
{
    CharSet *set = NEW(arena, CharSet);
    while (text.length) {
        charset_add(set, utf8_take_any(&text));
    }
    for (uint32_t c = ' '; fills && c < ASCII_LAST; c++) {
        charset_add(set, c);
    }
    return set;
}

/* What --fill would make of the text's characters; NULL if it is not given. */
static const CharSet *characters_to_make(Arena *arena, Str text, const FillRequest *request)
{
    CharSet *set = request->wished ? NEW(arena, CharSet) : NULL;
    while (set && text.length) {
        const uint32_t codepoint = utf8_take_any(&text);
        if (charset_has(request->wished, codepoint) || charset_has(request->required, codepoint)) {
            charset_add(set, codepoint);
        }
    }
    return set;
}

static Edits edits_for(const Options *options, Str text, ReadOptions *read)
{
    Arena *arena = options->job->arena;
    const EditRequest request = edit_request_from(options);
    Edits edits = request.plain;
    edits_take_effects(&edits, read);
    if (options->operands.count > 1) {
        edits.fill.wished = characters_to_make(arena, text, &request.fill);
        read->rasterising.wanted = characters_to_draw(arena, text, edits.fill.wished != NULL);
    } else {
        edits.fill =
            (FillOptions){.required = request.fill.required, .wished = request.fill.wished};
    }
    return edits;
}

/* As `convert` does, --fill first brings back the glyphs that a defect hides. */
static const Font *load_edited(Call *call, const ReadOptions *read, const Edits *edits)
{
    const char *path = call->options.operands.items[0];
    const char *root = option_text(&call->options, OPTION_ROOT);
    const bool allow_loss = option_given(&call->options, OPTION_ALLOW_LOSS);
    const Font *font = edits->fill.wished && !root
                           ? load_donor(call->run, path, read, allow_loss, NULL)
                           : load_named_font(call->run, path, root, read, allow_loss, NULL);
    return font ? steps_preview(call->run->job, font, edits) : NULL;
}

static void warn_of_missing(Job *job, const Font *font, const TextLayout *layout)
{
    const char *outcome = font->engine->missing_outcome;
    if (!outcome) {
        outcome = font->default_glyph.count ? "its default glyph is drawn" : "nothing is drawn";
    }
    if (layout->missing.count) {
        diag_add(job, RULE_CHAR_ABSENT, font->origin, "the font lacks %s: %s",
                 list_characters(job->arena, layout->missing.items, layout->missing.count),
                 outcome);
    }
}

/* A named engine that has banks draws something for any number. */
static const Bank *pick_bank(Job *job, const Font *font, size_t number, const ReadOptions *read)
{
    if (number < font->bank_count || font->engine != read->engines.named[FAMILY_MUGEN]) {
        return font_pick_bank(job, font, number);
    }
    const Bank *bank = font_bank_as_drawn(font, number);
    diag_add(job, RULE_BANK_ABSENT, font->origin, "there is no bank %zu, so %s draws %s", number,
             font->engine->title,
             bank->count ? str_format(job->arena, "bank %zu", (size_t)(bank - font->banks))
                         : "nothing");
    return bank;
}

typedef struct {
    const TextLayout *layout;
    Image image;
    /* Of the text, and of its corner from its position, as the font would give them at --scale. */
    long long width, height, x, y;
    Rect bounds; /* the part of the layout that the image shows */
    long long zoom;
    bool is_field, tells_places;
} Rendering;

static Rendering measure(const Font *font, const TextLayout *layout, const DrawOptions *drawing)
{
    const Rect bounds = text_bounds(layout, drawing);
    const long long zoom = drawing->scale;
    /* An anchor lies in the last of the rows that its own row becomes. */
    const long long drop = font->engine->places_by_anchor ? zoom - 1 : 0;
    return (Rendering){.layout = layout,
                       .bounds = bounds,
                       .zoom = zoom,
                       .is_field = font->distance_field != 0,
                       .width = layout->width * zoom,
                       .height = layout->height * zoom,
                       .x = bounds.x * zoom,
                       .y = (bounds.y - layout->point_y) * zoom - drop};
}

static json_t *places_json(const Rendering *rendering)
{
    const TextLayout *layout = rendering->layout;
    const json_int_t zoom = rendering->zoom;
    json_t *places = json_array();
    for (size_t i = 0; i < layout->places.count; i++) {
        const CharacterPlace *place = &layout->places.items[i];
        const json_int_t x = place->pen - rendering->bounds.x;
        const json_int_t y = (int64_t)place->line * layout->line_step - rendering->bounds.y;
        json_array_append_new(places, json_pack("[iIII]", (int)place->codepoint, x * zoom, y * zoom,
                                                place->advance * zoom));
    }
    return places;
}

static json_t *size_json(const Rendering *rendering)
{
    const TextLayout *layout = rendering->layout;
    json_t *missing = json_numbers(layout->missing.items, layout->missing.count);
    json_t *size = json_pack("{sI sI si si si so}", "width", (json_int_t)rendering->width, "height",
                             (json_int_t)rendering->height, "lines", (int)layout->lines,
                             "image_width", (int)rendering->image.width, "image_height",
                             (int)rendering->image.height, "missing", missing);
    if (layout->is_placed) {
        json_object_set_new(size, "x", json_integer(rendering->x));
        json_object_set_new(size, "y", json_integer(rendering->y));
    }
    if (rendering->is_field) {
        json_object_set_new(size, "distance_field", json_true());
    }
    if (rendering->tells_places) {
        json_object_set_new(size, "places", places_json(rendering));
    }
    return size;
}

static void print_size(Call *call, const Rendering *rendering, bool beside_picture)
{
    const TextLayout *layout = rendering->layout;
    Text *out = beside_picture ? &call->err : &call->out;
    if (call_wants_json(call)) {
        print_json(out, size_json(rendering));
        return;
    }
    if (layout->is_placed) {
        text_line(out, STYLE_PLAIN,
                  "The top left corner lies at %lld,%lld from the text's position", rendering->x,
                  rendering->y);
    }
    text_line(out, STYLE_PLAIN, "%lldx%lld", rendering->width, rendering->height);
}

static void show(Call *call, const Rendering *rendering)
{
    const Image *image = &rendering->image;
    const char *path = option_text(&call->options, OPTION_OUTPUT_FILE);
    if (path && !call_save(call, path, png_from_image(call->run->arena, image))) {
        return;
    }
    if (!path && !call_wants_json(call)) {
        preview_print(&call->out, image,
                      call->out.is_terminal ? os_terminal_columns(stdout) : image->width);
    }
    print_size(call, rendering, option_is(&call->options, OPTION_OUTPUT_FILE, "-"));
}

static void run(Call *call)
{
    const Options *options = &call->options;
    Job *job = call->run->job;
    const bool has_text = options->operands.count > 1;
    Str text = has_text ? str_from(options->operands.items[1]) : STR("");
    ReadOptions read = read_options(call->run, options);
    const size_t number = option_bank(options, OPTION_BANK);
    Edits edits = edits_for(options, text, &read);
    /* Square pixels come from enlarging the picture, which keeps a distance field sharp too. */
    const uint32_t zoom = resizing_block_side(edits.resizing);
    if (zoom) {
        edits.resizing = (Resizing){0};
    }
    DrawOptions drawing = {.scale = MAX(zoom, 1),
                           .background = option_colour(options, OPTION_BACKGROUND),
                           .guides = option_given(options, OPTION_GUIDES)};
    const Alignment alignment = (Alignment)option_choice(options, OPTION_ALIGN);
    const int32_t room = option_number(options, OPTION_WRAP, 1, 1 << 20, 0);
    if (utf8_valid_length(text) < text.length) {
        diag_add(job, RULE_BAD_CALL, (Span){0}, "the text is not valid UTF-8");
    }
    if (!call_settle(call)) {
        return;
    }
    const Font *font = load_edited(call, &read, &edits);
    const Bank *bank = font ? pick_bank(job, font, number, &read) : NULL;
    if (!bank) {
        return;
    }
    const Bank ink = bank_ink(job, font, bank);
    if (room) {
        text =
            text_break_lines(job->arena, font, &ink, text, MAX(room / (int32_t)drawing.scale, 1));
    }
    TextLayout layout = has_text ? text_lay_out_with_places(job->arena, font, &ink, text)
                                 : chart_lay_out(job->arena, &ink);
    if (number < font->bank_count || bank->count) {
        warn_of_missing(job, font, &layout);
    }
    if (has_text && option_given(options, OPTION_ALIGN)) {
        text_align(&layout, font, alignment);
    }
    drawing.field = font->distance_field;
    drawing.field_range = font->distance_range;
    Rendering rendering = measure(font, &layout, &drawing);
    rendering.tells_places = option_given(options, OPTION_PLACES);
    if (text_draw(job, font->origin, &layout, &drawing, &rendering.image) && call_settle(call)) {
        show(call, &rendering);
    }
}

const Command render_command = {
    .name = "render",
    .id = RENDER,
    .operands = "FONT [TEXT] [-o FILE.png]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "draw text as the engine does",
    .description = "Draws TEXT with the engine's own arithmetic, into a PNG or in the terminal, "
                   "and prints its "
                   "size "
                   "as WIDTHxHEIGHT on the last line. With no TEXT it draws every glyph.",
    .examples = "fntc render big.def \"Round 1\"\n"
                "fntc render big.def \"Round 1\" --bank 2 --scale 4 --guides -o round.png\n"
                "fntc render big.def \"Round 1\" --align center --guides -o centred.png\n"
                "fntc render big.def",
    .run = run,
};
