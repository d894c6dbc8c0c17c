#include "format/bmfont/quirks.h"

enum {
    TEXT = SYNTAX_TEXT,
    BINARY = SYNTAX_BINARY,
    XML = SYNTAX_XML,
    JSON = SYNTAX_JSON,
    ANY = TEXT | BINARY | XML | JSON,
};

typedef struct {
    DescriptorQuirk quirk;
    uint32_t syntaxes;
    RuleId rule;
    const char *message;
    const char *help; /* NULL if converting the font mends it */
} Complaint;

#define ROW(name, where, rule_name, ...)                                                           \
    {                                                                                              \
        .quirk = QUIRK_##name, .syntaxes = (where), .rule = RULE_##rule_name,                      \
        .message = __VA_ARGS__                                                                     \
    }

static const char one_page[] =
    "a larger page may hold it all: {convert @ --to $ --max-size 16384 -o converted}";
static const char below_ffff[] =
    "to leave them out: {convert @ --to $ --chars 0-0xFFFF -o converted}";

static const Complaint complaints[] = {
    ROW(FRACTION, TEXT, FRACTION,
        "this fraction makes libGDX fail; other consumers and fntc cut it off",
        .help = "write whole numbers"),
    ROW(FRACTION, JSON, FRACTION, "fntc cuts this fraction off, though load-bmfont keeps it",
        .help = "write whole numbers"),
    ROW(FRACTION, XML, FRACTION, "Phaser, PixiJS and fntc cut this fraction off",
        .help = "write whole numbers"),
    ROW(NOT_DIGITS, TEXT, NUMBER_FORM,
        "libGDX and raylib fail on a number with a point or an exponent"),
    ROW(OCTAL, TEXT, NUMBER_FORM, "raylib takes a number with a leading 0 as octal"),

    ROW(FIRST_LINE, TEXT, LINE_LAYOUT,
        "libGDX, raylib and PixiJS fail unless 'info' is the first line"),
    ROW(LATE_COMMON, TEXT, LINE_LAYOUT,
        "Godot 4, libGDX and raylib need 'common' before the pages"),
    ROW(LINE_ORDER, TEXT, LINE_LAYOUT,
        "libGDX and raylib read lines by their position, and expect another one here"),
    ROW(UNKNOWN_TAG, TEXT, LINE_LAYOUT, "PixiJS fails on a tag that it does not know"),
    ROW(PAGE_IDS, TEXT, LINE_LAYOUT, "libGDX fails unless the pages are numbered in order from 0"),
    ROW(LONG_LINE, TEXT, LINE_LAYOUT, "raylib misreads a line of 256 bytes or more"),
    ROW(VERY_LONG_LINE, TEXT, LINE_LAYOUT,
        "raylib and cocos2d-x misread a line of 512 bytes or more"),
    ROW(NO_LAST_NEWLINE, TEXT, LINE_LAYOUT,
        "cocos2d-x needs a line feed after every line, the last one too"),

    ROW(SPACING, TEXT, FIELD_LAYOUT,
        "cocos2d-x, libGDX and PixiJS need a line to start with its tag in lower case, and single "
        "spaces"),
    ROW(FIELD_ORDER, TEXT, FIELD_LAYOUT,
        "libGDX, raylib, cocos2d-x and PixiJS need key=value pairs in the standard order, set "
        "apart by spaces"),
    ROW(PAGE_FORM, TEXT, FIELD_LAYOUT,
        "raylib and cocos2d-x read a page only in the form id=0 file=\"NAME\""),
    ROW(PADDING_LAST, TEXT, FIELD_LAYOUT,
        "libGDX fails unless a space follows the value of 'padding'"),

    ROW(NO_PADDING, TEXT, MISSING_FIELD, "without 'padding', libGDX refuses the font"),
    ROW(NO_BASE, ANY, MISSING_FIELD,
        "without 'base', libGDX fails and others misplace the baseline"),
    ROW(COMMON_FIELDS, TEXT, MISSING_FIELD,
        "raylib needs all of lineHeight, base, scaleW and scaleH, and libGDX pages too"),
    ROW(CHAR_FIELDS, TEXT, MISSING_FIELD,
        "libGDX, raylib and PixiJS need every field from id to xadvance"),
    ROW(CHAR_FIELDS, XML, MISSING_FIELD, "Phaser and PixiJS need every field from id to xadvance"),
    ROW(CHAR_PAGE, TEXT, MISSING_FIELD, "without 'page', raylib leaves the character out"),

    ROW(NO_CHAR_COUNT, TEXT, RECORD_COUNT,
        "without a 'chars count' line, raylib cannot load the font"),
    ROW(NO_KERNING_COUNT, TEXT, RECORD_COUNT,
        "without a 'kernings' line above the pairs, libGDX loses the kerning"),
    ROW(PAGE_COUNT, TEXT, RECORD_COUNT,
        "'pages' is not the number of page lines, which libGDX and raylib go by"),

    ROW(NO_FACE, TEXT | XML, NAME_MISREAD,
        "with an empty 'face', PixiJS falls back to a system font"),
    ROW(FACE_EQUALS, TEXT, NAME_MISREAD, "load-bmfont loses a 'face' that holds '='"),
    ROW(NUMBER_NAME, TEXT, NAME_MISREAD, "PixiJS takes a name that starts like a number for one"),
    ROW(LONG_PAGE_NAME, TEXT, NAME_MISREAD, "raylib reads only 128 bytes of a page's name",
        .help = "give the font and its pages a shorter name"),
    ROW(UNEVEN_PAGE_NAMES, BINARY, NAME_MISREAD,
        "load-bmfont misreads page names that differ in length"),

    ROW(NEGATIVE_SIZE, TEXT, SIZE_NOT_POSITIVE, "a negative 'size' makes PixiJS mirror the text"),
    ROW(NEGATIVE_SIZE, XML, SIZE_NOT_POSITIVE,
        "a negative 'size' makes Phaser and PixiJS mirror the text"),
    ROW(ZERO_SIZE, TEXT, SIZE_NOT_POSITIVE, "without a 'size' above 0, PixiJS draws nothing"),
    ROW(ZERO_SIZE, XML, SIZE_NOT_POSITIVE,
        "without a 'size' above 0, Phaser and PixiJS draw nothing"),

    ROW(NO_SPACE, ANY, NO_SPACE,
        "there is no id 32, so LOVE, Phaser and PixiJS give a space no width",
        .help = "add a char with id=32 and an xadvance"),
    ROW(NOT_UNICODE, TEXT, NOT_UNICODE,
        "ids above 127 without unicode=1: LOVE refuses the font, and Godot takes them as a code "
        "page",
        .help = "set unicode=1"),
    ROW(NOT_UNICODE, BINARY, NOT_UNICODE,
        "ids above 127 without the unicode flag: Godot 4 takes them as a code page"),
    ROW(CODE_PAGE, TEXT, NOT_UNICODE,
        "the ids are in a code page: LOVE refuses the font, and libGDX and PixiJS take them as "
        "Unicode"),
    ROW(CODE_PAGE, BINARY | XML | JSON, NOT_UNICODE,
        "the ids are in a code page, but Phaser, PixiJS and load-bmfont take them as Unicode"),
    ROW(HIGH_UNICODE_BIT, BINARY, NOT_UNICODE,
        "Godot 4 looks for the unicode flag in another bit, and drops the ids above 255"),

    ROW(HIGH_ID, TEXT, ID_OUT_OF_REACH,
        "libGDX skips an id above 65535, and PixiJS draws it for another character",
        .help = below_ffff),
    ROW(HIGH_ID, XML, ID_OUT_OF_REACH, "PixiJS draws an id above 65535 for another character",
        .help = below_ffff),
    ROW(ID_ZERO, TEXT, ID_OUT_OF_REACH, "libGDX draws id 0 for every missing character",
        .help = "remove it, or give it id=-1 if that is meant"),
    ROW(EMPTY_OUTSIDE, TEXT, EMPTY_OUTSIDE_PAGE,
        "LOVE refuses a font with a rectangle that starts outside its page, even an empty one",
        .help = "set x and y to 0"),

    ROW(SEVERAL_PAGES, TEXT, SEVERAL_PAGES, "cocos2d-x and raylib draw only from the first page",
        .help = one_page),
    ROW(SEVERAL_PAGES, BINARY, SEVERAL_PAGES, "cocos2d-x draws only from the first page",
        .help = one_page),
    ROW(SEVERAL_PAGES, XML, SEVERAL_PAGES, "Phaser and load-bmfont draw only from the first page",
        .help = one_page),
    ROW(NO_PAGE_LINE, ANY, STALE_PAGE_PATH,
        "no page is listed, and only Phaser is given the image separately"),
    ROW(PAGE_TYPE, TEXT, PAGE_TYPE,
        "browsers do not decode this type of image, so PixiJS cannot load the page"),
    ROW(PAGE_TYPE, XML, PAGE_TYPE,
        "browsers do not decode this type of image, so Phaser and PixiJS cannot load the page"),
    ROW(REFUSED_CHANNELS, TEXT | BINARY, PAGE_CHANNELS,
        "Godot 4 refuses this page: its channels do not suit what 'common' says of them"),
    ROW(LOST_COLOUR, TEXT | BINARY, PAGE_CHANNELS,
        "with these channel roles, Godot 4 draws the coloured glyphs in one colour",
        .help = "set alphaChnl, redChnl, greenChnl and blueChnl to 0"),

    ROW(MARKUP_AS_FNT, XML | JSON, UNSUITED_SYNTAX,
        "a .fnt file that is not in the text syntax gives Godot 3 an empty font, and LOVE refuses "
        "it",
        .help = "name it .xml or .json, or convert it: {convert @ --to bmfont -o converted}"),
    ROW(HALF_KERNING, BINARY, UNSUITED_SYNTAX,
        "cocos2d-x reads only half the kerning pairs of a binary file",
        .help = "to get the text syntax: {convert @ --to bmfont -o converted}"),
    ROW(UNREAD_DISTANCES, TEXT, UNSUITED_SYNTAX,
        "PixiJS reads 'distanceField' only from XML, and draws these distances as ink",
        .help = "for PixiJS, convert it: {convert @ --to bmfont-xml -o converted}"),
    ROW(UNMARKED_DISTANCES, TEXT | XML | JSON, MISSING_FIELD,
        "the pages look like a multi-channel distance field, but there is no 'distanceField' "
        "record, so PixiJS draws them as coloured boxes",
        .help = "pick the shader in the game, or make the font anew from its TrueType file"),
    ROW(DISTANCES_IN_ALPHA, XML, PAGE_CHANNELS,
        "PixiJS multiplies colour by alpha, which thins the letters of an 'mtsdf' field",
        .help = "for PixiJS, make an 'msdf' field from the TrueType file"),
};

void quirk_note(Sightings *sightings, DescriptorQuirk quirk, Str at)
{
    if (!sightings->counts[quirk]) {
        sightings->first[quirk] = at;
    }
    sightings->counts[quirk]++;
}

void quirks_report(Job *job, const Source *source, const char *format, Syntax syntax,
                   const Sightings *sightings)
{
    for (const Complaint *row = complaints; row < complaints + COUNT_OF(complaints); row++) {
        const size_t count = sightings->counts[row->quirk];
        if (!count || !(row->syntaxes & syntax)) {
            continue;
        }
        const char *others = count > 1 ? str_format(job->arena, " (and %zu more)", count - 1) : "";
        diag_advise_with(
            diag_add(job, row->rule, (Span){source, sightings->first[row->quirk]}, "%s%s",
                     row->message, others),
            row->help ? row->help
                      : "to get what all consumers need: {convert @ --to bmfont -o converted}",
            format);
    }
}
