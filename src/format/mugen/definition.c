#include "format/mugen/definition.h"

#include "base/path.h"

static const char *const key_names[KEY_COUNT + 1] = {
    [KEY_TYPE] = "Type",       [KEY_BANK_TYPE] = "BankType", [KEY_SIZE] = "Size",
    [KEY_SPACING] = "Spacing", [KEY_OFFSET] = "Offset",      [KEY_COLORS] = "Colors",
    [KEY_FILE] = "File",       [KEY_SPRITES] = "Sprites",    [KEY_BLEND] = "Blend",
};

int32_t mugen_integer(Reader *reader, Span text)
{
    text.text = str_trim(text.text, MUGEN_BLANKS);
    Str rest = text.text;
    int32_t value = 0;
    str_take_integer(&rest, &value);
    if (rest.length) {
        diag_help(diag_add(reader->job, RULE_BAD_NUMBER, text,
                           "this is not a whole number: the engine reads it as %d", value),
                  "write plain digits, with a comma between the two of a pair");
    }
    return value;
}

Span definition_span(const Definition *def, DefKey key)
{
    return (Span){def->source, def->settings[key].value};
}

bool definition_says(const Definition *def, DefKey key, const char *word)
{
    return str_is_nocase(def->settings[key].value, word);
}

static Pair read_pair(Reader *reader, const Definition *def, DefKey key)
{
    Str rest = def->settings[key].value;
    const int32_t x = mugen_integer(reader, (Span){def->source, str_split(&rest, ',')});
    return (Pair){x, mugen_integer(reader, (Span){def->source, str_split(&rest, ',')})};
}

static Str unquoted(Str text)
{
    const bool quoted = text.length > 1 && text.data[0] == '"' && text.data[text.length - 1] == '"';
    return quoted ? str_slice(text, 1, text.length - 2) : text;
}

/* The first value in a section wins, and a later section overrides it. */
static void add_setting(Reader *reader, Definition *def, const IniLine *line, const char *section)
{
    if (line->key.length) {
        reader_check_key(reader, (Span){def->source, line->key}, key_names);
    }
    for (DefKey key = 0; key < KEY_COUNT; key++) {
        IniLine *setting = &def->settings[key];
        if (!str_is_nocase(line->key, key_names[key])) {
            continue;
        }
        if (!setting->whole.data || setting->whole.data < section) {
            *setting = *line;
        } else if (!str_equal(setting->value, line->value)) {
            Diag *diag =
                diag_add(reader->job, RULE_REPEATED_SETTING, (Span){def->source, line->text},
                         "the engine ignores this line, and keeps the first %s", key_names[key]);
            diag_relate(diag, (Span){def->source, setting->text}, "the one that counts");
        }
    }
}

static Str text_after_bom(Reader *reader, const Source *source)
{
    const Str text = str_without_prefix(source->bytes, STR(UTF8_BOM));
    if (!source->container || text.length == source->bytes.length ||
        !str_starts_with(text, STR("["))) {
        return text;
    }
    const Span bom = {source, str_slice(source->bytes, 0, source->bytes.length - text.length)};
    diag_fix(diag_help(diag_add(reader->job, RULE_FNT_BOM, bom,
                                "a byte order mark hides this section from Ikemen GO"),
                       "save the text without a BOM"),
             bom, "");
    return reader->options->engines.ikemen ? source->bytes : text;
}

static void read_lines(Reader *reader, Definition *def)
{
    Str section = STR("");
    bool had_def = false;
    IniLine line;
    for (Str rest = text_after_bom(reader, def->source); lex_mugen(&rest, &line);) {
        if (line.kind == INI_SECTION || line.kind == INI_BROKEN) {
            had_def |= str_is_nocase(section, "def");
            section = line.kind == INI_SECTION ? line.key : STR("");
            if (str_is_nocase(section, "map") && !def->map.data) {
                def->map = rest;
            }
        } else if (str_is_nocase(section, "def") && !(had_def && def->source->container)) {
            add_setting(reader, def, &line, section.data);
        } else if (str_is_nocase(section, "fnt v2") && str_is_nocase(line.key, "name")) {
            def->name = unquoted(line.value);
        } else if (str_is_nocase(section, "fnt v2") && str_is_nocase(line.key, "author")) {
            def->author = unquoted(line.value);
        }
    }
}

void definition_read(Reader *reader, const Source *source, Definition *def, Font *font)
{
    *def = (Definition){.source = source};
    read_lines(reader, def);
    def->size = read_pair(reader, def, KEY_SIZE);
    def->size.x = (int32_t)clamp(def->size.x, 0, UINT16_MAX);
    def->size.y = (int32_t)clamp(def->size.y, 0, UINT16_MAX);
    def->spacing = read_pair(reader, def, KEY_SPACING);
    def->offset = read_pair(reader, def, KEY_OFFSET);

    font->name = str_copy(reader->job->arena, def->name);
    font->author = str_copy(reader->job->arena, def->author);
    font->engine = reader->options->engines.ikemen ? ENGINE_IKEMEN : ENGINE_MUGEN;
    font->size = def->size.y;
    font->letter_spacing = def->spacing.x;
    font->space_advance = saturate((int64_t)def->size.x + def->spacing.x);
    font->line_advance = saturate((int64_t)def->size.y + def->spacing.y);
}

/* The folder that holds data/ and font/, going by the path of a file in one of them. */
static const char *way_to_game_root(Arena *arena, const char *folder)
{
    const char *way = "";
    const char *found = NULL;
    for (size_t up = 0; up < 4 && path_name(folder)[0]; up++) {
        const Str name = str_from(path_name(folder));
        way = path_join(arena, way, "..");
        found = str_is_nocase(name, "data") || str_is_nocase(name, "font") ? way : found;
        folder = path_folder(arena, folder);
    }
    return found;
}

static Lookup find_under(Reader *reader, const Reference *reference, const char *prefix)
{
    Reference moved = *reference;
    moved.name = str_from(str_format(reader->job->arena, "%s/%.*s", prefix, STR_ARG(moved.name)));
    return reader_find(reader, &moved);
}

Lookup definition_find(Reader *reader, const Definition *def, DefKey key, const char *what,
                       Reference *reference)
{
    Arena *arena = reader->job->arena;
    const Span at = definition_span(def, key);
    *reference = (Reference){at, unquoted(at.text), what, true};
    if (reference->name.length != at.text.length) {
        Diag *diag = diag_add(reader->job, RULE_QUOTED_FILE, at,
                              "Ikemen GO takes these quotes as part of the name, and fails to load "
                              "the font");
        diag_fix(diag_help(diag, "remove the quotes"), at, str_copy(arena, reference->name));
    }
    const Lookup beside = reader_find(reader, reference);
    if (beside.kind == FILE_REGULAR) {
        return beside;
    }
    const char *root = reader->options->engines.ikemen
                           ? way_to_game_root(arena, path_folder(arena, def->source->path))
                           : NULL;
    const char *const places[] = {"font", root, root ? path_join(arena, root, "data") : NULL,
                                  root ? path_join(arena, root, "font") : NULL, NULL};
    for (const char *const *place = places; *place; place++) {
        const Lookup other = find_under(reader, reference, *place);
        if (other.kind == FILE_REGULAR) {
            return other;
        }
    }
    return beside;
}
