#include "cli/call.h"
#include "pipeline/convert/steps.h"
#include "report/changes.h"

/* A font with one bank stands for the bank that was picked in the other. */
static bool narrow(Job *job, Font *font, size_t bank)
{
    const Bank *picked = font_pick_bank(job, font, font->bank_count == 1 ? 0 : bank);
    if (picked) {
        font->banks = picked;
        font->bank_count = 1;
    }
    return picked != NULL;
}

/* A MUGEN strip cannot reach above its line top, so that rises to the highest ink of a font from
 * another format. Such a font has no anchor, and takes the one that lines the two up. */
static void line_up(Job *job, Font *font, const Font *strip)
{
    const bool is_strip =
        strip->engine->places_by_anchor && !strip->has_sprite_numbers && !strip->is_rasterised;
    if (is_strip && !font->anchor.is_known) {
        const Bank ink = bank_ink(job, font, &font->banks[0]);
        const Bank strip_ink = bank_ink(job, strip, &strip->banks[0]);
        const int32_t top = bank_extent(&ink).y;
        if (top < 0 && bank_extent(&strip_ink).y == 0) {
            font->anchor = strip->anchor;
            font->anchor.height += top;
        }
    }
}

static void print_summary(Text *out, const Changes *changes, Font *const fonts[2])
{
    const size_t banks = MIN(fonts[0]->bank_count, fonts[1]->bank_count);
    const Changes glyphs = changed_glyphs(out->buf.arena, changes);
    size_t counts[CHANGE_KERNING + 1] = {0};
    for (size_t i = 0; i < glyphs.count; i++) {
        counts[glyphs.items[i].kind]++;
    }
    if (changes->count) {
        text_add(out, STYLE_BOLD, "The fonts differ: %zu glyph%s added, %zu removed, %zu changed",
                 counts[CHANGE_GLYPH_ADDED], plural(counts[CHANGE_GLYPH_ADDED]),
                 counts[CHANGE_GLYPH_REMOVED], counts[CHANGE_GLYPH]);
    } else {
        text_add(out, STYLE_GREEN, "The fonts draw the same");
    }
    if (fonts[0]->bank_count != fonts[1]->bank_count) {
        text_add(out, STYLE_PLAIN, " (compared: the first %zu of %zu and %zu banks)", banks,
                 fonts[0]->bank_count, fonts[1]->bank_count);
    }
    text_end_line(out);
}

static void run(Call *call)
{
    const Options *options = &call->options;
    Job *job = call->run->job;
    const ReadOptions read = read_options(call->run, options);
    const size_t bank = option_bank(options, OPTION_BANK);
    const uint32_t scale = (uint32_t)option_number(options, OPTION_ZOOM, 1, 64, 0);
    if (!call_settle(call)) {
        return;
    }
    Font *fonts[2];
    bool loaded = true;
    for (size_t i = 0; i < 2; i++) {
        fonts[i] = load_named_font(call->run, options->operands.items[i],
                                   option_text(options, OPTION_ROOT), &read,
                                   option_given(options, OPTION_ALLOW_LOSS), NULL);
        if (!fonts[i] || (option_given(options, OPTION_BANK) && !narrow(job, fonts[i], bank))) {
            loaded = false;
        }
        call_settle(call);
    }
    if (!loaded) {
        return;
    }
    /* As in convert, they lead from the first font to the second. An outline font has them already.
     */
    if (!fonts[1]->is_rasterised) {
        fonts[0] = steps_preview(job, fonts[0], &(Edits){.effects = read.rasterising.effects});
    }
    if (!fonts[0]) {
        return;
    }
    line_up(job, fonts[0], fonts[1]);
    line_up(job, fonts[1], fonts[0]);
    const Changes changes = font_compare(job, fonts[0], fonts[1]);
    if (call_wants_json(call)) {
        changes_print_json(&call->out, &changes, MIN(fonts[0]->bank_count, fonts[1]->bank_count));
    } else {
        changes_print(&call->out, &changes);
    }
    print_summary(&call->summary, &changes, fonts);
    call_fail(call, changes.count ? STATUS_FONT_FAULT : STATUS_OK);
    Str png;
    if (option_given(options, OPTION_IMAGE) && changes_draw(job, &changes, scale, &png)) {
        call_save(call, option_text(options, OPTION_IMAGE), png);
    }
}

const Command diff_command = {
    .name = "diff",
    .id = DIFF,
    .operands = "FONT FONT",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "compare two fonts of any formats by what they draw",
    .description =
        "Lists added, removed and changed glyphs, metrics and kerning, in the banks "
        "that both fonts have, and what moves text on the screen. It is the comparison "
        "that convert verifies with. An outline or a shadow is added to the TrueType fonts, or if "
        "there is none, to the first font. The exit status is 1 if they differ.",
    .examples =
        "fntc diff big.def out/big.font.ini\nfntc diff old/big.def big.def --image changes.png",
    .run = run,
};
