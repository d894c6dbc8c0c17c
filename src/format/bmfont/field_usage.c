#include "format/bmfont/field_usage.h"

static const char *usage_of(DistanceKind kind, Syntax syntax)
{
    if (syntax == SYNTAX_BINARY) {
        return "read the .fnt with load-bmfont, and draw it with a shader; Godot 4 shows the "
               "distances as ink, so give it the TrueType file, of which it makes its own field";
    }
    if (syntax == SYNTAX_JSON) {
        return distances_are_in_colour(kind)
                   ? "give the JSON to three-bmfont-text or A-Frame, with the msdf shader and "
                     "'negate: false'; PixiJS needs --to bmfont-xml"
                   : "give the JSON to three-bmfont-text or A-Frame, with the sdf shader; PixiJS "
                     "needs --to bmfont-xml";
    }
    if (syntax == SYNTAX_XML) {
        return kind == DISTANCES_MTSDF
                   ? "keep the PNG pages beside the XML, and draw them with a shader of your own"
                   : "give the XML to PixiJS's Assets.load; Phaser draws no distance fields";
    }
    if (kind == DISTANCES_MSDF) {
        return "in libGDX, draw the .fnt with a median shader such as TextraTypist's, for "
               "DistanceFieldFont shows boxes; PixiJS needs --to bmfont-xml";
    }
    return kind == DISTANCES_MTSDF
               ? "load the .fnt as a DistanceFieldFont in libGDX, or with a median shader for "
                 "sharp "
                 "corners; PixiJS needs --msdf and --to bmfont-xml"
               : "load the .fnt as a DistanceFieldFont in libGDX; PixiJS needs --to bmfont-xml";
}

void field_advise(Writer *writer, const Font *font, Syntax syntax)
{
    Job *job = writer->job;
    writer->usage = usage_of(font->distance_field, syntax);
    if (syntax == SYNTAX_XML && font->distance_field == DISTANCES_MTSDF) {
        diag_advise(diag_add(job, RULE_ONE_ENGINE_ONLY, font->origin,
                             "PixiJS multiplies colour by alpha, which thins the letters of an "
                             "'mtsdf' field"),
                    "for PixiJS, make it with {?--msdf}");
    }
    for (size_t family = 0; family < FAMILY_COUNT; family++) {
        const Engine *named = writer->options->engines.named[family];
        /* Naming the source's own engine only says how to read it. */
        if (named && family != font->engine->family) {
            diag_advise(diag_add(job, RULE_ONE_ENGINE_ONLY, font->origin,
                                 "%s loads no BMFont, and draws no distance field", named->title),
                        "for that engine, make a plain font of each size, in its own format");
        }
    }
}
