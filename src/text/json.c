#include "syntax/json.h"

#include "text/readers.h"

typedef struct {
    Job *job;
    const Source *source;
    Phrases *phrases;
    StringList *ids;
    bool is_episode;
    const char *scanned; /* the end of the last string */
    size_t depth;
    Str key, outer_key, second_key; /* the last at any depth, and at depths 1 and 2 */
} Scan;

static bool is_episode_translation(json_t *tree)
{
    static const char *const endings[] = {" episode_title", " episode_world", ".lvl",
                                          ".lvlx",          ".wld",           ".wldx"};
    for (void *at = json_object_iter(tree); at; at = json_object_iter_next(tree, at)) {
        for (size_t i = 0; i < COUNT_OF(endings); i++) {
            const bool has_texts =
                endings[i][0] == ' ' || json_is_object(json_object_iter_value(at));
            if (has_texts && str_ends_with_nocase(str_from(json_object_iter_key(at)), endings[i])) {
                return true;
            }
        }
    }
    return false;
}

/* SHOWN_COUNT for a value that is not drawn. */
static Shown shown_in_episode(Str key)
{
    static const struct {
        const char *key;
        Shown shown;
    } drawn[] = {{"talk", SHOWN_IN_MESSAGE},      {"msg", SHOWN_IN_MESSAGE},
                 {"stars-msg", SHOWN_IN_MESSAGE}, {"tr", SHOWN_IN_MESSAGE},
                 {"tit", SHOWN_ON_MAP},           {"credits", SHOWN_IN_CREDITS},
                 {"title", SHOWN_IN_MENU},        {" episode_title", SHOWN_IN_MENU}};
    for (size_t i = 0; i < COUNT_OF(drawn); i++) {
        if (str_is(key, drawn[i].key)) {
            return drawn[i].shown;
        }
    }
    return SHOWN_COUNT;
}

static Shown shown_at(const Scan *scan)
{
    if (scan->is_episode) {
        return shown_in_episode(scan->key);
    }
    if (str_is(scan->outer_key, "pluralRules")) {
        return SHOWN_COUNT;
    }
    if (str_is(scan->outer_key, "outro")) {
        return SHOWN_IN_CREDITS;
    }
    const bool is_error = str_is(scan->outer_key, "game") && str_is(scan->second_key, "error");
    return is_error ? SHOWN_IN_MESSAGE : SHOWN_IN_MENU;
}

static void follow_depth(Scan *scan, Str quoted)
{
    for (const char *at = scan->scanned; at < quoted.data; at++) {
        if (byte_in(*at, "{[")) {
            scan->depth++;
        } else if (byte_in(*at, "}]")) {
            scan->depth--;
        }
    }
    scan->scanned = quoted.data + quoted.length;
}

static Phrase phrase_of(const Scan *scan, Str quoted)
{
    const Str inside = str_slice(quoted, 1, quoted.length - 2);
    Phrase phrase = {.at = {scan->source, inside}, .text = inside, .markup = MARKUP_NUMBERS};
    if (str_contains(inside, "\\")) {
        json_t *value =
            json_loadb(quoted.data, quoted.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
        phrase.at.text = quoted;
        phrase.text = (Str){str_copy(scan->job->arena, json_str(value)), json_str(value).length};
        json_decref(value);
    }
    return phrase;
}

/* The text is known to be valid JSON. Scanning it, and not the tree, keeps the positions. */
static void take_string(void *context, Str quoted, bool is_key)
{
    Scan *scan = context;
    Arena *arena = scan->job->arena;
    follow_depth(scan, quoted);
    if (is_key) {
        scan->key = str_slice(quoted, 1, quoted.length - 2);
        if (scan->depth == 1) {
            scan->outer_key = scan->key;
        }
        if (scan->depth <= 2) {
            scan->second_key = scan->key;
        }
        return;
    }
    Phrase phrase = phrase_of(scan, quoted);
    phrase.shown = shown_at(scan);
    if (scan->is_episode && str_is(scan->key, "tr-id")) {
        VEC_PUSH(arena, scan->ids, str_copy(arena, phrase.text));
    } else if (phrase.shown != SHOWN_COUNT && phrase.text.length) {
        VEC_PUSH(arena, scan->phrases, phrase);
    }
}

bool json_text_read(Job *job, const Source *source, Phrases *phrases, StringList *ids)
{
    json_t *tree = json_parse(job, source);
    if (!tree) {
        return false;
    }
    Scan scan = {.job = job,
                 .source = source,
                 .phrases = phrases,
                 .ids = ids,
                 .is_episode = is_episode_translation(tree),
                 .scanned = source->bytes.data};
    json_decref(tree);
    json_scan_strings(source->bytes, take_string, &scan);
    return true;
}
