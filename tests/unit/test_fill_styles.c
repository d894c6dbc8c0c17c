/* Fonts that each need some of fill's heuristics. To take new pictures as the expected ones, run
 *     TESTDATA=testdata ACCEPT_PICTURES=1 CK_FORK=no build/tests/unit/test_fill_styles
 * and read the difference in testdata/fill/pictures.txt. */
#include "made_up_fonts.h"
#include "support.h"

#include "fill/fill.h"
#include "fill/maker.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *name;
    const uint32_t *characters;
    MadeUp style;
} Pictured;

static const char *testdata_path(const char *name)
{
    ck_assert(getenv("TESTDATA"));
    return str_format(arena, "%s/%s", getenv("TESTDATA"), name);
}

static Str testdata_bytes(const char *name)
{
    Str bytes;
    FileInfo info;
    ck_assert(!os_read(arena, testdata_path(name), 1 << 20, EXCESS_READ_START, &bytes, &info));
    return bytes;
}

/* Whether at most one in twenty of the cells of the capitals' bodies is mistaken. */
static bool body_is_found(const MadeUp *style, const Font *font)
{
    Glyphs letters = {0};
    for (const char *letter = "HOSEARTULCP"; *letter; letter++) {
        VEC_PUSH(arena, &letters, *bank_find(&font->banks[0], *letter));
    }
    const BodyRule rule = body_rule_learn(arena, letters.items, letters.count);
    int32_t cells = 0;
    int32_t mistaken = 0;
    for (size_t i = 0; i < letters.count; i++) {
        const Mask found = body_of(arena, &rule, &letters.items[i]);
        const Mask truth = made_up_body(arena, style, letters.items[i].codepoint);
        for (int32_t y = found.y; y < mask_bottom(&found); y++) {
            for (int32_t x = found.x; x < mask_right(&found); x++) {
                cells += mask_is_set(&truth, x, y);
                mistaken += abs(mask_at(&found, x, y) - mask_at(&truth, x, y)) > COVERED / 3;
            }
        }
    }
    return mistaken * 20 <= cells && rule.is_soft == style->is_soft;
}

static void add_measures(Buf *out, const char *name, const LetterStyle *style)
{
    if (!style) {
        return;
    }
    const Measures *m = &style->measures;
    buf_printf(out, "%s: detail %d, block %d, slope %d, rows %d %d %d %d, width %d, stem %d, ",
               name, m->detail, m->block, m->slant.slope, m->ascender, m->top, m->baseline,
               m->descender, m->width, m->stem);
    buf_printf(out, "bar %d, radius %d, room %d %d, pitch %d, dim %d\n", m->bar, m->radius,
               m->left_room, m->right_room, m->pitch, style->dim_rows);
}

/* Side by side, each under its character, its place and its advance. */
static void add_glyphs(Buf *out, const Font *font, const uint32_t *characters, size_t count)
{
    const Glyph none = {0};
    for (int32_t row = -2;; row++) {
        Buf line = {.arena = arena};
        bool has_more = false;
        for (size_t i = 0; i < count; i++) {
            const Glyph *glyph = bank_find(&font->banks[0], characters[i]);
            glyph = glyph ? glyph : &none;
            const char *text = "";
            if (row == -2) {
                text = str_format(arena, "U+%04X%s", characters[i],
                                  glyph->image.palette ? " pal" : "");
            } else if (row == -1) {
                text = str_format(arena, "%d,%d +%d", glyph->x, glyph->y, glyph->advance);
            } else if (row < (int32_t)glyph->image.height) {
                text = picture_row(arena, &glyph->image, row);
            }
            has_more |= *text != '\0';
            buf_printf(&line, "%-*s ", MAX((int)glyph->image.width, 11), text);
        }
        buf_text(out, str_copy(arena, str_trim_end(str_from(buf_cstr(&line)), " ")));
        buf_byte(out, '\n');
        if (!has_more) {
            return;
        }
    }
}

static const char *pictures_of(const Pictured *sample, Font font)
{
    enum { IN_A_ROW = 7 };
    Buf out = {.arena = arena};
    buf_printf(&out, "== %s\n", sample->name);
    Maker maker = {.arena = arena, .font = &font, .bank = &font.banks[0]};
    maker_learn_style(&maker);
    add_measures(&out, "capitals", maker.capitals);
    add_measures(&out, "small", maker.small);

    CharSet *wished = NEW(arena, CharSet);
    size_t count = 0;
    for (; sample->characters[count]; count++) {
        charset_add(wished, sample->characters[count]);
    }
    FillOptions options = {.wished = wished};
    const Source *shapes = NULL;
    if (sample->style.extras & WITH_SHAPES) {
        const Source source = {.path = "shapes", .bytes = testdata_bytes("truetype/ember.ttf")};
        shapes = arena_copy(arena, &source, sizeof source);
        options.shapes = &shapes;
        options.shape_count = 1;
    }
    FillReport report;
    ck_assert(font_fill(job, &font, &options, &report));
    buf_printf(&out, "%zu shared, %zu composed, %zu painted\n", report.shared.count,
               report.composed.count, report.painted.count);
    for (size_t i = 0; i < count; i += IN_A_ROW) {
        add_glyphs(&out, &font, sample->characters + i, MIN(count - i, IN_A_ROW));
    }
    return buf_cstr(&out);
}

#include "fill_styles.inc"

START_TEST(bodies_are_told_from_their_edges)
{
    for (size_t i = 0; i < COUNT_OF(edged); i++) {
        const Font font = made_up_font(arena, &edged[i]);
        EXPECT(body_is_found(&edged[i], &font), "the body of edged[%zu] is mistaken", i);
    }
}

START_TEST(made_glyphs_are_as_pictured)
{
    const bool accepts = getenv("ACCEPT_PICTURES");
    Str expected = accepts ? STR("") : testdata_bytes("fill/pictures.txt");
    FILE *accepted = accepts ? fopen(testdata_path("fill/pictures.txt"), "wb") : NULL;
    for (size_t i = 0; i < COUNT_OF(pictured); i++) {
        const char *actual = pictures_of(&pictured[i], made_up_font(arena, &pictured[i].style));
        if (accepted) {
            ck_assert(fputs(actual, accepted) >= 0);
        } else if (!str_starts_with(expected, str_from(actual))) {
            (void)fputs(actual, stderr);
            ck_abort_msg("'%s' is not as pictured", pictured[i].name);
        }
        expected = str_skip(expected, strlen(actual));
    }
    ck_assert(accepts ? accepted && fclose(accepted) == 0 : expected.length == 0);
}

TESTS(bodies_are_told_from_their_edges, made_glyphs_are_as_pictured)
