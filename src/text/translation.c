#include "text/translation.h"

#include "text/readers.h"

#include <string.h>

typedef enum { KIND_PLAIN, KIND_JSON, KIND_PO, KIND_DEF, KIND_LEVEL, KIND_UNKNOWN } Kind;

static Kind kind_of(const char *name)
{
    static const struct {
        const char *extension;
        Kind kind;
    } kinds[] = {{".txt", KIND_PLAIN}, {".json", KIND_JSON}, {".po", KIND_PO},
                 {".def", KIND_DEF},   {".cns", KIND_DEF},   {".lvlx", KIND_LEVEL},
                 {".wldx", KIND_LEVEL}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (str_ends_with_nocase(str_from(name), kinds[i].extension)) {
            return kinds[i].kind;
        }
    }
    return KIND_UNKNOWN;
}

bool translation_may_be(const char *name)
{
    /* TheXTech's tools keep an episode's originals in this file. */
    return kind_of(name) != KIND_UNKNOWN && strcmp(name, "translation_metadata.json") != 0;
}

bool translation_is_def(const char *name)
{
    return kind_of(name) == KIND_DEF;
}

Translation *translation_new(Arena *arena, const Source *source, const char *language)
{
    Translation *translation = NEW(arena, Translation);
    *translation =
        (Translation){.source = source, .language = language, .use_by_codepoint = {.arena = arena}};
    return translation;
}

void translation_count(Arena *arena, Translation *translation, const PhraseCursor *character)
{
    const size_t index = table_add(&translation->use_by_codepoint, KEY_OF(character->codepoint),
                                   translation->uses.count);
    if (index == translation->uses.count) {
        VEC_PUSH(arena, &translation->uses, (CharUse){character->codepoint, 0, character->at});
    }
    translation->uses.items[index].count++;
}

static int order_uses(const void *left, const void *right)
{
    return ORDER(((const CharUse *)left)->codepoint, ((const CharUse *)right)->codepoint);
}

void translation_finish(Translation *translation)
{
    sort(translation->uses.items, translation->uses.count, sizeof(CharUse), order_uses);
    translation->is_untranslated = translation->is_untranslated || !translation->uses.count;
}

static bool count_phrases(Job *job, Translation *translation, const Phrases *phrases)
{
    for (size_t i = 0; i < phrases->count; i++) {
        const Phrase *phrase = &phrases->items[i];
        const bool is_literal = phrase->text.data == phrase->at.text.data;
        for (PhraseCursor cursor = phrase_start(phrase); phrase_next(&cursor);) {
            /* UTF-16 without its mark is full of NULs. */
            if (!cursor.is_valid || (is_literal && !cursor.codepoint)) {
                diag_help(diag_add(job, RULE_TEXT_ENCODING, cursor.at,
                                   "this is not valid UTF-8, so its characters cannot be told"),
                          "save the file as UTF-8");
                return false;
            }
            translation_count(job->arena, translation, &cursor);
        }
    }
    translation_finish(translation);
    return true;
}

static bool read_phrases(Job *job, const Source *source, Kind kind, PhrasesByLanguage *languages,
                         bool *is_translated)
{
    Phrases phrases = {0};
    bool sound = true;
    if (kind == KIND_DEF) {
        sound = def_text_read(job, source, languages);
    } else if (kind == KIND_JSON) {
        sound = json_text_read(job, source, &phrases, &(StringList){0});
    } else if (kind == KIND_PO) {
        sound = po_text_read(job, source, &phrases, is_translated);
    } else if (kind == KIND_LEVEL) {
        sound = level_text_read(job, source, &phrases);
    } else {
        VEC_PUSH(job->arena, &phrases,
                 (Phrase){.at = {source, source->bytes}, .text = source->bytes});
    }
    if (!languages->count) {
        VEC_PUSH(job->arena, languages, (LanguagePhrases){"", phrases});
    }
    return sound;
}

bool translation_read(Job *job, const Source *source, bool was_named, Translations *translations)
{
    const Kind kind = kind_of(source->path);
    const bool may_be_empty = !was_named && (kind == KIND_DEF || kind == KIND_LEVEL);
    PhrasesByLanguage languages = {0};
    bool is_translated = true;
    if (!read_phrases(job, source, kind, &languages, &is_translated)) {
        return false;
    }
    const size_t first = translations->count;
    for (size_t i = 0; i < languages.count; i++) {
        const LanguagePhrases *text = &languages.items[i];
        Translation *translation = translation_new(job->arena, source, text->language);
        translation->is_untranslated = !is_translated;
        if (!count_phrases(job, translation, &text->phrases)) {
            translations->count = first;
            return false;
        }
        if (translation->uses.count || text->language[0] || !may_be_empty) {
            VEC_PUSH(job->arena, translations, translation);
        }
    }
    return true;
}
