#include "text/translation.h"

#include "text/exchange/escapes.h"
#include "text/readers.h"
#include "vfs/names.h"

static bool read_plain(TextFile *file)
{
    text_file_add(file, file->source->bytes, 0);
    return true;
}

static const TextKind kinds[] = {
    {.extensions = ".txt ", .read = read_plain},
    {.extensions = ".json ", .read = json_text_read},
    {.extensions = ".po ", .read = po_text_read},
    {.extensions = ".def .cns ", .read = def_text_read, .is_def = true, .is_game_file = true},
    {.extensions = ".lvlx .wldx ", .read = level_text_read, .is_game_file = true},
    {.extensions = ".properties ", .read = properties_read},
    {.extensions = ".strings ", .read = apple_strings_read},
    {.extensions = ".arb ", .read = arb_read},
    {.extensions = ".yaml .yml ", .read = yaml_read},
    {.extensions = ".rpy ", .read = renpy_read},
    {.extensions = ".resx .resw .xliff .xlf ", .read = xml_text_read},
    {.extensions = ".xml .stringsdict .tmx ", .read = xml_text_read, .is_named_only = true},
    {.extensions = ".csv .tsv ", .read = csv_read},
    {.extensions = ".xlsx .xlsm ", .read = xlsx_read},
};

const TextKind *text_kind_of(const char *name)
{
    static const TextKind other = {.read = read_plain, .is_named_only = true};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (name_has_extension(name, kinds[i].extensions)) {
            return &kinds[i];
        }
    }
    return &other;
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

bool translation_read(TextFile *file, bool was_named, Translations *translations)
{
    Job *job = file->job;
    const Source *source = file->source;
    const TextKind *kind = text_kind_of(source->path);
    const bool may_be_empty = !was_named && kind->is_game_file;
    if (!kind->read(file)) {
        return false;
    }
    if (!file->languages.count) {
        VEC_PUSH(job->arena, &file->languages, (LanguagePhrases){"", file->phrases});
    }
    const size_t first = translations->count;
    for (size_t i = 0; i < file->languages.count; i++) {
        const LanguagePhrases *text = &file->languages.items[i];
        Translation *translation = translation_new(job->arena, source, text->language);
        translation->is_untranslated = file->is_untranslated;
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
