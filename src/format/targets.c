#include "format/targets.h"

#include "format/atlas/atlas.h"
#include "format/bmfont/bmfont.h"
#include "format/mugen/mugen.h"
#include "format/pge/pge.h"

enum { BMFONT_HOLDS = HOLDS_KERNING | HOLDS_DEFAULT_GLYPH | HOLDS_SPACE_INK | HOLDS_DISTANCES };

static const char mugen_usage[] =
    "copy the files into the game's font/ folder, and name the font in the fontN line under "
    "[Files] of system.def or fight.def whose text it is to draw";

const Target targets[] = {
    {
        .name = "pge",
        .extension = ".font.ini",
        .write = pge_write,
        .usage = "convert into the fonts/ folder of the game or episode with --slot message (or "
                 "menu, map, hud): TheXTech draws only with a font that overrides.ini names",
        .usage_names_font = true,
        .reuse = pge_reuse,
        .scales_textures = pge_scales_textures,
        .font_name = pge_font_name,
    },
    {
        .name = "bmfont",
        .extension = ".fnt",
        .holds = BMFONT_HOLDS,
        .write = bmfont_write_text,
        .usage = "keep the PNG pages beside the descriptor, and load that",
    },
    {
        .name = "bmfont-binary",
        .extension = ".fnt",
        .holds = BMFONT_HOLDS,
        .write = bmfont_write_binary,
        .usage = "keep the PNG pages beside the .fnt, and load that in Godot 4 or with load-bmfont",
    },
    {
        .name = "bmfont-xml",
        .extension = ".xml",
        .holds = BMFONT_HOLDS,
        .write = bmfont_write_xml,
        .usage = "give the PNG and the XML to Phaser's load.bitmapFont, or the XML to PixiJS's "
                 "Assets.load",
    },
    {
        .name = "bmfont-json",
        .extension = ".json",
        .holds = BMFONT_HOLDS,
        .write = bmfont_write_json,
        .usage = "keep the PNG pages beside the JSON, and read that with load-bmfont",
    },
    {
        .name = "atlas",
        .extension = ".atlas.json",
        .holds = HOLDS_SPACE_INK,
        .write = atlas_write,
        .usage = "load the JSON as a TexturePacker atlas; frames are named like U+0041",
    },
    {
        .name = "mugen",
        .extension = ".def",
        .holds = HOLDS_BANKS,
        .write = mugen_write_v2,
        .usage = mugen_usage,
    },
    {
        .name = "mugen-fnt",
        .extension = ".fnt",
        .holds = HOLDS_BANKS,
        .write = mugen_write_fnt,
        .usage = mugen_usage,
    },
    {
        .name = "mugen-def1",
        .extension = ".def",
        .holds = HOLDS_BANKS,
        .write = mugen_write_def1,
        .usage = "copy the files into the font/ folder of a MUGENext game; other engines do not "
                 "load them",
    },
    {0},
};

static bool is_space(const Glyph *glyph, const void *context)
{
    (void)context;
    return glyph->codepoint == ' ';
}

static void drop_what_is_not_held(Job *job, const Target *target, Font *font)
{
    if (font->kerning_count && !(target->holds & HOLDS_KERNING)) {
        diag_add(job, RULE_NOT_KEPT, font->origin, "%s has no kerning: %zu pair%s left out",
                 target->name, font->kerning_count, plural(font->kerning_count));
        font->kerning_count = 0;
    }
    if (font->default_glyph.count && !(target->holds & HOLDS_DEFAULT_GLYPH)) {
        diag_add(job, RULE_NOT_KEPT, font->default_glyph.glyphs[0].origin,
                 "%s has no default glyph for missing characters: it is left out", target->name);
        font->default_glyph.count = 0;
    }
    const Glyph *space = bank_find(&font->banks[0], ' ');
    if (space && !(target->holds & HOLDS_SPACE_INK)) {
        diag_add(job, RULE_NOT_KEPT, space->origin, "%s never draws the space: its ink is left out",
                 target->name);
        font_remove_glyphs(job, font, is_space, NULL);
    }
}

bool font_write(Writer *writer, const Target *target, Font *font)
{
    Job *job = writer->job;
    if (font->distance_field && !(target->holds & HOLDS_DISTANCES)) {
        return writer_refuse(
            writer, font->origin, "convert the TrueType file that it was made from, with --size",
            "the pages hold distances, not ink, and %s cannot draw those", target->name);
    }
    drop_what_is_not_held(job, target, font);
    if (!(target->holds & HOLDS_BANKS)) {
        font_set_bank(job->arena, font, bank_ink(job, font, &font->banks[0]));
        font->default_glyph = bank_ink(job, font, &font->default_glyph);
    }
    return target->write(writer, font);
}
