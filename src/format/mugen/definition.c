#include "format/mugen/definition.h"

#include "base/hint.h"
#include "syntax/lookalike.h"

static const char *const key_names[KEY_COUNT + 1] = {
    [KEY_TYPE] = "Type",       [KEY_BANK_TYPE] = "BankType", [KEY_SIZE] = "Size",
    [KEY_SPACING] = "Spacing", [KEY_OFFSET] = "Offset",      [KEY_COLORS] = "Colors",
    [KEY_FILE] = "File",       [KEY_SPRITES] = "Sprites",    [KEY_BLEND] = "Blend",
};

static int32_t read_integer(Reader *reader, Span text, bool line_is_reported)
{
    text.text = str_trim(text.text, MUGEN_BLANKS);
    Str rest = text.text;
    int32_t value = 0;
    str_take_integer(&rest, &value);
    if (rest.length && !line_is_reported) {
        diag_help(diag_add(reader->job, RULE_BAD_NUMBER, text,
                           "this is not a whole number: the engine reads it as %d", value),
                  "write plain digits, with a comma between the two of a pair");
    }
    return value;
}

int32_t mugen_integer(Reader *reader, Span text)
{
    return read_integer(reader, text, false);
}

int32_t definition_integer(Reader *reader, const Definition *def, DefKey key)
{
    return read_integer(reader, definition_span(def, key), def->has_lookalike[key]);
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
    const Span x = {def->source, str_split(&rest, ',')};
    const Span y = {def->source, str_split(&rest, ',')};
    Pair pair = {.x = read_integer(reader, x, def->has_lookalike[key])};
    pair.y = read_integer(reader, y, def->has_lookalike[key]);
    return pair;
}

Str mugen_unquoted(Str text)
{
    const bool quoted = text.length > 1 && text.data[0] == '"' && text.data[text.length - 1] == '"';
    return quoted ? str_slice(text, 1, text.length - 2) : text;
}

static void check_key(Reader *reader, Definition *def, const IniLine *line)
{
    const char *meant = str_contains(line->text, "=") ? NULL : hint_among(line->key, key_names);
    if (meant) {
        diag_help(diag_add(reader->job, RULE_IGNORED_LINE, (Span){def->source, line->text},
                           "this line has no '=', so the engine finds no value for %s", meant),
                  str_format(reader->job->arena, "write it as '%s = value'", meant));
        def->has_unread_lines = true;
    } else {
        reader_check_key(reader, (Span){def->source, line->key}, key_names);
    }
}

/* The first value in a section wins. A later section, if it is read, overrides it. */
static void add_setting(Reader *reader, Definition *def, const IniLine *line, const char *section)
{
    const Diag *lookalike = report_lookalike(reader->job, def->source, line, false);
    if (lookalike) {
        reader_note_misread(reader, lookalike);
        def->has_unread_lines = def->has_unread_lines || false_blank_around(line->key).data;
    } else if (line->key.length) {
        check_key(reader, def, line);
    }
    for (DefKey key = 0; key < KEY_COUNT; key++) {
        IniLine *setting = &def->settings[key];
        if (!str_is_nocase(line->key, key_names[key])) {
            continue;
        }
        if (!setting->whole.data || setting->whole.data < section) {
            *setting = *line;
            def->has_lookalike[key] = lookalike != NULL;
        } else if (!str_equal(setting->value, line->value)) {
            Diag *diag =
                diag_add(reader->job, RULE_REPEATED_SETTING, (Span){def->source, line->text},
                         "the engine ignores this line, and keeps the first %s", key_names[key]);
            diag_relate(diag, (Span){def->source, setting->text}, "the one that counts");
            diag->help = "remove one of the two lines";
        }
    }
}

static Str text_after_bom(Reader *reader, Definition *def)
{
    const Source *source = def->source;
    const Str text = str_without_prefix(source->bytes, STR(UTF8_BOM));
    if (!source->container || text.length == source->bytes.length ||
        !str_starts_with(text, STR("["))) {
        return text;
    }
    const Span bom = {source, str_slice(source->bytes, 0, source->bytes.length - text.length)};
    const bool hides_def = str_is_nocase(str_slice(text, 0, 5), "[def]");
    Diag *diag = quirk_report(
        reader, &(Quirk){.rule = RULE_FNT_BOM,
                         .engines = suited_without(reader, HABIT_SKIPS_FNT_BOM),
                         .fate = hides_def && reader_follows(reader, HABIT_NEEDS_SIZE_AND_COLORS)
                                     ? FATE_NOT_LOADED
                                     : FATE_DRAWN,
                         .at = bom,
                         .cause = "a byte order mark stands before this section",
                         .outcome = "it is not read",
                         .advice = "save the text without a BOM"});
    if (diag) {
        diag_fix(diag, bom, "");
        def->has_unread_lines = true;
        reader->lost_glyphs = true;
    }
    /* An engine that still draws the font does so without that section. */
    const bool is_read = reader_follows(reader, HABIT_SKIPS_FNT_BOM) ||
                         reader_follows(reader, HABIT_NEEDS_SIZE_AND_COLORS);
    return is_read ? text : source->bytes;
}

static void check_header(Reader *reader, Definition *def, const IniLine *line)
{
    Job *job = reader->job;
    const Str name = str_trim(line->key, MUGEN_BLANKS);
    const bool is_map = str_is_nocase(name, "map");
    if (!is_map && !str_is_nocase(name, "def")) {
        return;
    }
    const bool is_exact = line->kind == INI_SECTION && name.length == line->key.length;
    const bool repeats =
        is_map ? def->map.data != NULL : def->header.data && def->source->container;
    if (!is_exact || repeats) {
        def->has_unread_lines = true;
        const char *right = is_map ? "[Map]" : "[Def]";
        diag_help(diag_add(job, RULE_IGNORED_LINE, (Span){def->source, line->text},
                           "the engine ignores this section and all its lines"),
                  str_format(job->arena,
                             repeats ? "move them into the first %s" : "write it exactly as %s",
                             right));
    } else if (!is_map && def->header.data) {
        def->has_unread_lines = true;
        quirk_report(reader, &(Quirk){.rule = RULE_IGNORED_LINE,
                                      .engines = suited_with(reader, HABIT_READS_DEF) &
                                                 suited_without(reader, HABIT_LATER_DEF_OVERRIDES),
                                      .at = {def->source, line->text},
                                      .cause = "this is a second [Def]",
                                      .outcome = "its lines are ignored",
                                      .advice = "move them into the first [Def]"});
    }
}

static void note_section(Definition *def, Str name, Str rest)
{
    if (str_is_nocase(name, "def") && !def->header.data) {
        def->header = name;
    } else if (str_is_nocase(name, "map") && !def->map.data) {
        def->map = rest;
    } else if (str_is_nocase(name, "fnt v2")) {
        def->has_fnt_v2 = true;
    }
}

static void read_lines(Reader *reader, Definition *def)
{
    Str section = STR("");
    bool had_def = false;
    const bool reads_later_def =
        !def->source->container && reader_follows(reader, HABIT_LATER_DEF_OVERRIDES);
    IniLine line;
    for (Str rest = text_after_bom(reader, def); lex_mugen(&rest, &line);) {
        if (line.kind == INI_SECTION || line.kind == INI_BROKEN) {
            if (str_is_nocase(section, "def")) {
                had_def = true;
            }
            check_header(reader, def, &line);
            section = line.kind == INI_SECTION ? line.key : STR("");
            note_section(def, section, rest);
        } else if (str_is_nocase(section, "def") && (!had_def || reads_later_def)) {
            add_setting(reader, def, &line, section.data);
        } else if (str_is_nocase(section, "fnt v2") && str_is_nocase(line.key, "name")) {
            def->name = mugen_unquoted(line.value);
        } else if (str_is_nocase(section, "fnt v2") && str_is_nocase(line.key, "author")) {
            def->author = mugen_unquoted(line.value);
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
    font->size = def->size.y;
    font->letter_spacing = def->spacing.x;
    font->anchor = (Anchor){true, def->size.y, def->spacing.x};
    font->space_advance = saturate((int64_t)def->size.x + def->spacing.x);
    font->line_advance = saturate((int64_t)def->size.y + def->spacing.y);
}

/* `refusing` are the engines that do not load a font with another word. */
static void check_word(Reader *reader, const Definition *def, DefKey key, const char *usual,
                       const char *other, EngineSet refusing)
{
    Job *job = reader->job;
    const Span at = definition_span(def, key);
    if (!at.text.length || definition_says(def, key, usual) || definition_says(def, key, other) ||
        false_blank_around(at.text).data) {
        return;
    }
    const char *cause = str_format(job->arena, "'%.*s' is no %s of this kind of font",
                                   STR_ARG(at.text), key_names[key]);
    Diag *diag = quirk_report(reader, &(Quirk){.rule = RULE_UNKNOWN_VALUE,
                                               .engines = refusing,
                                               .fate = FATE_NOT_LOADED,
                                               .at = at,
                                               .cause = cause});
    if (!diag) {
        diag = diag_add(job, RULE_UNKNOWN_VALUE, at, "%s: the engine takes it as %s", cause, usual);
    }
    const char *meant = hint_among(at.text, (const char *[]){usual, other, NULL});
    diag_help(diag, meant ? str_format(job->arena, "did you mean '%s'?", meant)
                          : str_format(job->arena, "write %s or %s", usual, other));
}

/* True if that was reported. */
static bool check_zero_size(Reader *reader, const Definition *def)
{
    if (def->size.x && def->size.y) {
        return false;
    }
    return quirk_report(
               reader,
               &(Quirk){.rule = RULE_MISSING_SIZE,
                        .engines = def->engines & suited_with(reader, HABIT_NEEDS_SIZE_AND_COLORS),
                        .fate = FATE_NOT_LOADED,
                        .at = definition_span(def, KEY_SIZE),
                        .cause = def->size.x ? "the height in Size is 0 or absent"
                                             : "the width in Size is 0 or absent",
                        .advice = "write 'Size = WIDTH,HEIGHT' with both above 0"}) != NULL;
}

static void check_version_2(Reader *reader, const Definition *def)
{
    const EngineSet refusing = def->engines & suited_with(reader, HABIT_CHECKS_VALUES);
    check_word(reader, def, KEY_TYPE, "bitmap", "truetype", refusing);
    check_word(reader, def, KEY_BANK_TYPE, "palette", "sprite", refusing);
    if (!def->has_fnt_v2) {
        quirk_report(reader, &(Quirk){.rule = RULE_NOT_LOADED,
                                      .engines = suited_with(reader, HABIT_NEEDS_FNT_V2),
                                      .fate = FATE_NOT_LOADED,
                                      .at = {def->source, def->header},
                                      .cause = "there is no [FNT v2] section",
                                      .advice = "add the line [FNT v2] above [Def]"});
    }
}

static void check_size(Job *job, const Definition *def)
{
    const IniLine *size = &def->settings[KEY_SIZE];
    const char *help = "write 'Size = WIDTH,HEIGHT' under [Def]";
    if (!size->value.length) {
        diag_help(
            diag_add(job, RULE_MISSING_SIZE, (Span){def->source, def->header},
                     "there is no Size, so the engine gives spaces no width and lines no height"),
            help);
    } else if (!str_trim(size->value, "0123456789,").length &&
               !str_contains(str_trim_end(size->value, ","), ",")) {
        diag_help(diag_add(job, RULE_MISSING_SIZE, definition_span(def, KEY_SIZE),
                           "Size has no second number, so the engine gives lines no height"),
                  help);
    }
}

void definition_check(Reader *reader, const Definition *def, bool is_version_1)
{
    Job *job = reader->job;
    if (is_version_1) {
        check_word(reader, def, KEY_TYPE, "Variable", "Fixed", 0);
    } else {
        check_version_2(reader, def);
    }
    const bool is_refused = is_version_1 && check_zero_size(reader, def);
    const bool may_be_unread = def->has_unread_lines && !def->settings[KEY_SIZE].whole.data;
    if (!is_refused && !may_be_unread) {
        check_size(job, def);
    }
    if (is_version_1 && !def->map.data) {
        reader->lost_glyphs = true;
        diag_help(diag_add(job, RULE_MISSING_MAP, span_file(def->source),
                           "there is no [Map], so the engine has no glyph to draw"),
                  "add [Map] with a line for each character: character position width");
    }
}
