#include "format/targets.h"

#include "format/atlas/atlas.h"
#include "format/bdf/bdf.h"
#include "format/bmfont/bmfont.h"
#include "format/installable.h"
#include "format/mugen/mugen.h"
#include "format/opentype/opentype.h"
#include "format/pge/pge.h"
#include "format/pge/slots.h"
#include "format/textplus/textplus.h"

enum { BMFONT_HOLDS = HOLDS_KERNING | HOLDS_DEFAULT_GLYPH | HOLDS_SPACE_INK | HOLDS_DISTANCES };
enum { OPENTYPE_HOLDS = HOLDS_BANKS | HOLDS_KERNING | HOLDS_DEFAULT_GLYPH | HOLDS_SPACE_INK };

static const char mugen_usage[] =
    "copy the files into the game's font/ folder, and name the font in the fontN line under "
    "[Files] of system.def or fight.def whose text it is to draw";

const Target targets[] = {
    {
        .name = "pge",
        .extension = ".font.ini",
        .holds = HOLDS_FALLBACK,
        .write = pge_write,
        .usage = "for TheXTech, convert into the fonts/ folder of the game or episode with --slot "
                 "message (or menu, map, hud)",
        .usage_names_font = true,
        .slots = &pge_slots,
        .reuse = pge_reuse,
        .copies = pge_copies,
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
        .further_index = MULTI_ATLAS_SUFFIX,
        .usage = "load the JSON as a TexturePacker atlas (in Phaser the .multiatlas.json, if there "
                 "is one); frames are named like U+0041",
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
    {
        .name = "mugen-loose",
        .extension = ".def",
        .holds = HOLDS_BANKS,
        .write = mugen_write_loose,
        .usage =
            "edit the PNG files, and then convert the font's .def with --to mugen for the game",
    },
    {
        .name = "textplus",
        .extension = ".ini",
        .holds = HOLDS_SPACE_INK,
        .write = textplus_write,
        .usage = "copy both files into the folder of the SMBX2 level or episode, and give the name "
                 "of the .ini to textplus.loadFont",
    },
    {
        .name = "ttf",
        .extension = ".ttf",
        .holds = OPENTYPE_HOLDS,
        .write = opentype_write_ttf,
        .usage = "install the file, or import it into Godot or Unity, and set the text to that "
                 "size or a whole multiple",
        .usage_names_font = true,
        .font_name = installable_name,
    },
    {
        .name = "woff2",
        .extension = ".woff2",
        .holds = OPENTYPE_HOLDS,
        .write = opentype_write_woff2,
        .usage = "name the file in a CSS @font-face rule, and set font-size to that size or a "
                 "whole multiple",
        .font_name = installable_name,
    },
    {
        .name = "bdf",
        .extension = ".bdf",
        .holds = HOLDS_SPACE_INK,
        .write = bdf_write,
        .usage = "give the file to a display library's converter, such as U8g2's bdfconv, or to "
                 "bdftopcf for X11",
        .font_name = installable_name,
    },
    {0},
};

/* Blank output is nearly always a font whose images were not understood. */
static bool may_be_written(Writer *writer, const Font *font)
{
    if (font_has_ink(font)) {
        return true;
    }
    diag_advise(
        diag_add(writer->job, RULE_CANNOT_HOLD, font->origin,
                 "no glyph has any ink, so the output would draw nothing"),
        "{--allow-loss} writes a font that is meant to be blank; to look for the cause: {lint @}");
    return writer->options->allow_loss;
}

bool font_write(Writer *writer, const Target *target, Font *font)
{
    Job *job = writer->job;
    /* A guess must not refuse a font. */
    if (font->distance_field == DISTANCES_UNMARKED && !(target->holds & HOLDS_DISTANCES)) {
        diag_advise(
            diag_add(job, RULE_NOT_KEPT, font->origin,
                     "the pages look like a distance field, which %s draws as coloured boxes",
                     target->name),
            "convert the TrueType file that it was made from, with {?--size}");
        font->distance_field = DISTANCES_NONE;
    }
    if (font->distance_field && !(target->holds & HOLDS_DISTANCES)) {
        return writer_refuse(
            writer, font->origin,
            font->is_rasterised
                ? str_format(job->arena, "leave out {!--%s}, or write a BMFont format",
                             distance_kind_name(font->distance_field))
                : "convert the TrueType file that it was made from, with {?--size}",
            "the pages hold distances, not ink, and %s cannot draw those", target->name);
    }
    writer_drop_unheld(job, font, target->name, target->holds);
    if (!may_be_written(writer, font)) {
        return false;
    }
    /* A cell without a height only spaces missing characters, and has no fallback to place. */
    if (target->holds & HOLDS_FALLBACK && !font->cell_height) {
        font->cell_width = 0;
    }
    if (!(target->holds & HOLDS_BANKS)) {
        font_set_bank(job->arena, font, bank_ink(job, font, &font->banks[0]));
        font->default_glyph = bank_ink(job, font, &font->default_glyph);
    }
    return target->write(writer, font);
}
