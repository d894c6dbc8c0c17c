/* The tables of a TrueType font that fntc reads itself. */
#include "harness.h"

#include "base/table.h"
#include "truetype/classic.h"
#include "truetype/kerning/kerning.h"

/* The input picks the options, so that a finding repeats. */
static uint64_t dice_for(Str input)
{
    return hash_bytes(input, 0);
}

static void require_ordered_pairs(const Font *font)
{
    for (size_t i = 0; i < font->kerning_count; i++) {
        const Kerning pair = font->kerning[i];
        require(pair.amount && font_kerning(font, pair.first, pair.second) == pair.amount,
                "a kerning pair is 0, repeated or out of order");
    }
}

/* Without FreeType, which would take most of the time and refuse most inputs. */
static void fuzz_kerning(Job *job, const FuzzTarget *target, Str input)
{
    static const uint32_t script_starts[] = {'!', 'A', 0x391, 0x410, 0x5D0, 0x627};
    const uint64_t dice = dice_for(input);
    MappedList characters = {0};
    for (uint32_t i = 0; i < 8 * COUNT_OF(script_starts); i++) {
        const uint32_t glyph = (uint32_t)((i + (dice >> 32)) % 28);
        VEC_PUSH(job->arena, &characters, (Mapped){script_starts[i / 8] + i % 8, glyph});
    }
    Location location = {0};
    if (dice & 1) {
        VEC_PUSH(job->arena, &location, (int32_t)((dice >> 8) % (2 * AXIS_END + 1)) - AXIS_END);
    }
    const Source source = {.path = target->file, .bytes = input, .binary = true};
    const Sfnt sfnt = sfnt_open(input, 0);
    const KerningRequest request = {.source = &source,
                                    .sfnt = &sfnt,
                                    .location = &location,
                                    .characters = &characters,
                                    .pixels_per_unit = 0.1};
    Font font = {0};
    kerning_read(job, &request, &font);
    require_ordered_pairs(&font);
    classic_finds_cff(input);
    classic_refusal(job->arena, input);
}

static void fuzz_drawing(Job *job, const FuzzTarget *target, Str input)
{
    const uint64_t dice = dice_for(input);
    TrueTypeOptions options = {.size = 6 + (uint32_t)(dice % 12),
                               .mono = (dice >> 8 & 3) == 0,
                               .is_donor = true,
                               .describes = true};
    if (dice >> 10 & 1) {
        VEC_PUSH(job->arena, &options.axes, (AxisSetting){"wght", 700 << 16});
    }
    if ((dice >> 12 & 3) == 0) {
        options.distance_range = 4;
        options.distances = dice >> 14 & 1 ? DISTANCES_MTSDF : DISTANCES_SDF;
    } else if ((dice >> 12 & 3) == 1) {
        const Colour black = RGBA(0, 0, 0, OPAQUE);
        options.effects =
            (Effects){.outline = 3, .outline_ink = black, .shadow_ink = black, .shadow_blur = 1};
        VEC_PUSH(job->arena, &options.inks, black);
        VEC_PUSH(job->arena, &options.inks, RGBA(255, 0, 0, OPAQUE));
    }
    const Source source = {.path = target->file, .bytes = input, .binary = true};
    Font font = {.origin = span_file(&source)};
    if (truetype_render(job, &source, &options, &font)) {
        require_ordered_pairs(&font);
    } else {
        require(job_settle(job, true) != STATUS_OK, "a refusal without an error");
    }
}

FUZZ_TARGETS({.name = "kerning",
              .run = fuzz_kerning,
              .seeds = "truetype/boxes.ttf truetype/pair.ttc",
              .file = "input.ttf"},
             {.name = "truetype",
              .run = fuzz_drawing,
              .seeds = "truetype/boxes.ttf truetype/layers.ttf truetype/paints.ttf "
                       "truetype/cbdt.ttf truetype/sbix.ttf truetype/few.otf",
              .file = "input.ttf"})
