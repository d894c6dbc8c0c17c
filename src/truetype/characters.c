#include "truetype/characters.h"

#include "font/digits.h"
#include "truetype/encodings.h"

#include FT_BDF_H
#include FT_TRUETYPE_IDS_H

enum { SAMPLE_GLYPHS = 8, LONGEST_NAME = 64, PRIVATE_FIRST = 0xE000, PRIVATE_LAST = 0xF8FF };

typedef struct {
    Arena *arena;
    const TrueTypeOptions *options;
    MappedList *characters;
    Mapped capital;
    bool spares_keys; /* an emoji font has the digits, # and * only as parts of keycaps */
    size_t foreign;   /* codes that mean nothing known */
} CharacterListing;

static void add_character(CharacterListing *listing, Mapped mapped)
{
    const CharSet *wanted = listing->options->wanted;
    const uint32_t codepoint = mapped.codepoint;
    const bool is_flat = codepoint == 'H' || codepoint == 'E' || codepoint == 'A';
    if (is_flat && codepoint > listing->capital.codepoint) {
        listing->capital = mapped;
    }
    const bool is_digit = is_ascii_digit(codepoint);
    if (listing->spares_keys && (is_digit || codepoint == '#' || codepoint == '*')) {
        return;
    }
    const bool is_needed = codepoint == ' ' || (is_digit && listing->options->has_even_digits);
    if (unicode_is_scalar(codepoint) && (is_needed || !wanted || charset_has(wanted, codepoint))) {
        VEC_PUSH(listing->arena, listing->characters, mapped);
    }
}

static bool has_enough(const CharacterListing *listing)
{
    const TrueTypeOptions *options = listing->options;
    return options->sample && !options->wanted && listing->characters->count >= SAMPLE_GLYPHS;
}

static void add_unicode(CharacterListing *listing, FT_Face face)
{
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &glyph);
         glyph && code <= UNICODE_LAST && !has_enough(listing);
         code = FT_Get_Next_Char(face, code, &glyph)) {
        add_character(listing, (Mapped){(uint32_t)code, glyph});
    }
}

/* A symbol font keeps its 256 characters as they are typed, or on a private page like U+F000. */
static void add_symbols(CharacterListing *listing, FT_Face face, FT_CharMap symbols,
                        FT_CharMap unicode)
{
    MappedList found = {0};
    FT_Set_Charmap(face, symbols);
    FT_UInt glyph = 0;
    uint32_t page = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph && code <= UNICODE_LAST;
         code = FT_Get_Next_Char(face, code, &glyph)) {
        if (!page && code >= PRIVATE_FIRST && code <= PRIVATE_LAST) {
            page = (uint32_t)code >> 8;
        }
        const bool is_moved = code >> 8 == page && !listing->options->is_classic;
        VEC_PUSH(listing->arena, &found,
                 (Mapped){(uint32_t)(is_moved ? code & 0xFF : code), glyph});
    }
    if (unicode) {
        FT_Set_Charmap(face, unicode);
    }
    for (size_t i = 0; i < found.count && !has_enough(listing); i++) {
        if (!unicode || !FT_Get_Char_Index(face, found.items[i].codepoint)) {
            add_character(listing, found.items[i]);
        }
    }
}

static void add_encoded(CharacterListing *listing, FT_Face face, const FaceEncoding *encoding)
{
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &glyph);
         glyph && code <= UNICODE_LAST && !has_enough(listing);
         code = FT_Get_Next_Char(face, code, &glyph)) {
        uint32_t codepoint = 0;
        if (encoding_character(encoding, (uint32_t)code, &codepoint)) {
            add_character(listing, (Mapped){codepoint, glyph});
        } else {
            listing->foreign++;
        }
    }
}

/* An X11 font that has no properties for its encoding still ends its long name with it. */
static const char *x11_encoding_name(Arena *arena, const Source *source, FT_Face face)
{
    enum { DASHES_BEFORE_REGISTRY = 13 };
    const char *encoding = NULL, *registry = NULL;
    if (!FT_Get_BDF_Charset_ID(face, &encoding, &registry) && registry) {
        return str_format(arena, "%s-%s", registry, encoding ? encoding : "0");
    }
    BDF_PropertyRec property;
    Str name = str_skip(source->bytes, str_find(source->bytes, STR("\nFONT ")) + 1);
    name = str_slice(name, 0, str_find_any(name, "\r\n"));
    if (!FT_Get_BDF_Property(face, "FONT", &property) && property.type == BDF_PROPERTY_TYPE_ATOM &&
        property.u.atom) {
        name = str_from(property.u.atom);
    }
    for (size_t i = 0; i < DASHES_BEFORE_REGISTRY; i++) {
        str_split(&name, '-');
    }
    return str_copy(arena, str_trim(name, " "));
}

static const char *map_encoding_name(FT_CharMap map)
{
    static const struct {
        FT_Encoding encoding;
        const char *name;
    } names[] = {
        {FT_ENCODING_APPLE_ROMAN, "MacRoman"},
        {FT_ENCODING_SJIS, "Shift-JIS"},
        {FT_ENCODING_PRC, "GBK"},
        {FT_ENCODING_BIG5, "Big5"},
        {FT_ENCODING_WANSUNG, "CP949"},
        {FT_ENCODING_JOHAB, "Johab"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].encoding == map->encoding) {
            return names[i].name;
        }
    }
    return "";
}

/* The map of the richest known encoding: Windows' come after Apple's. */
static void add_legacy(Job *job, const Source *source, CharacterListing *listing, FT_Face face)
{
    FT_CharMap best = face->charmaps[0];
    for (int i = 0; i < face->num_charmaps; i++) {
        if (map_encoding_name(face->charmaps[i])[0]) {
            best = face->charmaps[i];
        }
    }
    const char *name =
        FT_IS_SFNT(face) ? map_encoding_name(best) : x11_encoding_name(job->arena, source, face);
    const FaceEncoding encoding = encoding_named(job->arena, name);
    FT_Set_Charmap(face, best);
    add_encoded(listing, face, &encoding);
    const char *shown = utf8_printable(job->arena, str_slice(str_from(name), 0, LONGEST_NAME));
    if (encoding.kind == ENCODING_UNKNOWN && (name[0] || listing->foreign)) {
        diag_help(diag_add(job, RULE_NOT_KEPT, span_file(source),
                           "%s: codes up to 127 are taken as ASCII, and the %zu beyond left out",
                           name[0] ? str_format(job->arena, "the encoding '%s' is unknown", shown)
                                   : "the font names no known encoding",
                           listing->foreign),
                  "use the font's Unicode (ISO10646-1) edition, if it has one");
    } else if (listing->foreign && !listing->options->wanted) {
        diag_add(job, RULE_NOT_KEPT, span_file(source),
                 "left out: %zu code%s of the font that %s does not define", listing->foreign,
                 plural(listing->foreign), shown);
    }
}

static int order_mapped(const void *left, const void *right)
{
    const Mapped *a = left, *b = right;
    return a->codepoint != b->codepoint ? ORDER(a->codepoint, b->codepoint)
                                        : ORDER(a->glyph, b->glyph);
}

static void put_in_order(MappedList *characters)
{
    sort(characters->items, characters->count, sizeof(Mapped), order_mapped);
    const Mapped *sorted = characters->items;
    VEC_KEEP(characters, i, !i || sorted[i].codepoint != sorted[i - 1].codepoint);
}

static FT_CharMap symbol_map(FT_Face face)
{
    for (int i = 0; i < face->num_charmaps; i++) {
        if (face->charmaps[i]->encoding == FT_ENCODING_MS_SYMBOL) {
            return face->charmaps[i];
        }
    }
    return NULL;
}

static bool is_emoji_font(FT_Face face)
{
    enum { KEYCAP = 0x20E3, GRINNING_FACE = 0x1F600 };
    return !FT_Get_Char_Index(face, 'A') && !FT_Get_Char_Index(face, 'a') &&
           (FT_Get_Char_Index(face, KEYCAP) || FT_Get_Char_Index(face, GRINNING_FACE));
}

bool characters_list(Job *job, const Typeface *typeface, const Face *face,
                     const TrueTypeOptions *options, MappedList *characters, uint32_t *capital)
{
    FT_Face plain = face->plain;
    if (!plain->num_charmaps) {
        diag_help(diag_add(job, RULE_DAMAGED_FILE, span_file(typeface->source),
                           "the 'cmap' table is absent or damaged, so no character has a glyph"),
                  "restore the font from its source");
        return false;
    }
    CharacterListing listing = {.arena = job->arena, .options = options, .characters = characters};
    /* FreeType selects the widest Unicode map by itself. */
    const bool is_unicode = plain->charmap && plain->charmap->encoding == FT_ENCODING_UNICODE;
    FT_CharMap symbols = symbol_map(plain);
    if (is_unicode) {
        listing.spares_keys = options->is_donor && is_emoji_font(plain);
        add_unicode(&listing, plain);
    }
    if (symbols) {
        add_symbols(&listing, plain, symbols, is_unicode ? plain->charmap : NULL);
    } else if (!is_unicode) {
        add_legacy(job, typeface->source, &listing, plain);
    }
    if (symbols || !is_unicode) {
        put_in_order(characters);
    }
    *capital = listing.capital.glyph;
    return true;
}
