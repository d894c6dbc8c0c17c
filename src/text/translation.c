#include "base/json.h"
#include "base/unicode.h"
#include "text/tally.h"

Translation *tally_start(Job *job, const Source *source, Str language, Translations *translations)
{
    Translation *translation = NEW(job->arena, Translation);
    *translation = (Translation){source, str_copy(job->arena, language),
                                 .use_by_codepoint = {.arena = job->arena}};
    VEC_PUSH(job->arena, translations, translation);
    return translation;
}

static void tally(Arena *arena, Translation *translation, uint32_t codepoint, Str at)
{
    enum { BYTE_ORDER_MARK = 0xFEFF };
    if ((codepoint <= ' ' && byte_in((char)codepoint, " \t\r\n")) || codepoint == BYTE_ORDER_MARK) {
        return;
    }
    const size_t index =
        table_add(&translation->use_by_codepoint, KEY_OF(codepoint), translation->uses.count);
    if (index == translation->uses.count) {
        VEC_PUSH(arena, &translation->uses, (CharUse){codepoint, 0, {translation->source, at}});
    }
    translation->uses.items[index].count++;
}

bool tally_decoded(Job *job, Translation *translation, Str text, Str at)
{
    const bool is_literal = text.data == at.data;
    while (text.length) {
        const Str here = is_literal ? str_slice(text, 0, 1) : at;
        uint32_t codepoint = 0;
        if (!utf8_take(&text, &codepoint) || (is_literal && !codepoint)) {
            diag_help(diag_add(job, RULE_TEXT_ENCODING, (Span){translation->source, here},
                               "this is not valid UTF-8, so its characters cannot be told"),
                      "save the file as UTF-8");
            return false;
        }
        tally(job->arena, translation, codepoint, here);
    }
    return true;
}

bool tally_literal(Job *job, Translation *translation, Str text)
{
    return tally_decoded(job, translation, text, text);
}

static bool plain_read(Job *job, const Source *source, Translations *translations)
{
    return tally_literal(job, tally_start(job, source, STR(""), translations), source->bytes);
}

typedef struct {
    Job *job;
    Translation *translation;
} JsonReading;

/* The text is known to be valid JSON. Scanning it, and not the tree, keeps the positions. */
static void tally_json_string(void *context, Str quoted, bool is_key)
{
    const JsonReading *reading = context;
    if (is_key) {
        return;
    }
    if (str_find_byte(quoted, '\\') == quoted.length) {
        tally_literal(reading->job, reading->translation, str_slice(quoted, 1, quoted.length - 2));
        return;
    }
    json_t *value = json_loadb(quoted.data, quoted.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
    tally_decoded(reading->job, reading->translation, json_str(value), quoted);
    json_decref(value);
}

static bool json_read(Job *job, const Source *source, Translations *translations)
{
    json_t *tree = json_parse(job, source);
    if (tree) {
        JsonReading reading = {job, tally_start(job, source, STR(""), translations)};
        json_scan_strings(source->bytes, tally_json_string, &reading);
        json_decref(tree);
    }
    return tree != NULL;
}

typedef struct {
    const char *extension;
    bool (*read)(Job *job, const Source *source, Translations *translations);
} Kind;

static const Kind *kind_of(const char *name)
{
    static const Kind kinds[] = {{".txt", plain_read},
                                 {".json", json_read},
                                 {".po", po_read},
                                 {".def", def_strings_read},
                                 {".cns", def_strings_read}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (str_ends_with_nocase(str_from(name), kinds[i].extension)) {
            return &kinds[i];
        }
    }
    return NULL;
}

bool translation_may_be(const char *name)
{
    return kind_of(name) != NULL;
}

static int order_uses(const void *left, const void *right)
{
    return ORDER(((const CharUse *)left)->codepoint, ((const CharUse *)right)->codepoint);
}

bool translation_read(Job *job, const Source *source, Translations *translations)
{
    const Kind *kind = kind_of(source->path);
    const size_t first = translations->count;
    if (!(kind ? kind->read : plain_read)(job, source, translations)) {
        translations->count = first;
        return false;
    }
    for (size_t i = first; i < translations->count; i++) {
        Translation *translation = translations->items[i];
        sort(translation->uses.items, translation->uses.count, sizeof(CharUse), order_uses);
    }
    return true;
}
