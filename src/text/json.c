#include "base/unicode.h"
#include "syntax/json_tree.h"
#include "text/engine_keys.h"
#include "text/macros.h"
#include "text/readers.h"

/* Of a longer one only the start is looked at. */
enum { LONGEST_KEY = 64 };

/* The names of the members that a value lies in. */
typedef struct {
    Str outer, innermost;
    Buf dotted;         /* all of them, like game.pause.continue */
    bool is_in_episode; /* its translation */
} KeyPath;

static bool is_episode_translation(const JsonNode *root)
{
    static const char *const endings[] = {" episode_title", " episode_world", ".lvl",
                                          ".lvlx",          ".wld",           ".wldx"};
    for (const JsonNode *member = node_first(root); member; member = node_next(root, member)) {
        for (size_t i = 0; i < COUNT_OF(endings); i++) {
            const bool has_texts = endings[i][0] == ' ' || node_kind(member) == NODE_OBJECT;
            if (has_texts && str_ends_with_nocase(node_key(member), endings[i])) {
                return true;
            }
        }
    }
    return false;
}

static bool names_world(Str key)
{
    return str_ends_with_nocase(key, ".wld") || str_ends_with_nocase(key, ".wldx");
}

/* None for a value that is not drawn, as the title of a level is not. */
static uint32_t places_in_episode(const KeyPath *path)
{
    static const struct {
        const char *key;
        Shown shown;
    } drawn[] = {{"talk", SHOWN_IN_MESSAGE},
                 {"msg", SHOWN_IN_MESSAGE},
                 {"stars-msg", SHOWN_IN_MESSAGE},
                 {"tr", SHOWN_IN_MESSAGE},
                 {"tit", SHOWN_ON_MAP},
                 {"credits", SHOWN_IN_CREDITS},
                 {" episode_title", SHOWN_IN_MENU}};
    for (size_t i = 0; i < COUNT_OF(drawn); i++) {
        if (str_is(path->innermost, drawn[i].key)) {
            return 1U << drawn[i].shown;
        }
    }
    return str_is(path->innermost, "title") && names_world(path->outer) ? 1U << SHOWN_AS_HEADING
                                                                        : 0;
}

static bool take_string(TextFile *file, const JsonNode *string, const KeyPath *path)
{
    Arena *arena = file->job->arena;
    Phrase phrase = {.at = {file->source, node_text(string)}, .markup = MARKUP_NUMBERS};
    if (!node_decode(arena, string, &phrase.text)) {
        diag_add(file->job, RULE_DAMAGED_FILE, phrase.at,
                 "this is not valid JSON: a \\u escape is only half of a character");
        return false;
    }
    if (phrase.text.data == phrase.at.text.data + 1) {
        phrase.at.text = phrase.text;
    }
    phrase.places =
        path->is_in_episode ? places_in_episode(path) : engine_key_places(buf_str(&path->dotted));
    const bool has_macros = str_is(path->innermost, "talk") || str_is(path->innermost, "msg");
    if (path->is_in_episode && str_is(path->innermost, "tr-id")) {
        VEC_PUSH(arena, &file->ids, str_copy(arena, phrase.text));
    } else if (path->is_in_episode && has_macros && phrase.text.length) {
        macros_add_outcomes(file->job, phrase, &file->phrases);
    } else if (phrase.places && phrase.text.length) {
        VEC_PUSH(arena, &file->phrases, phrase);
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited. */
static bool take_items(TextFile *file, const JsonNode *node, KeyPath *path, size_t depth)
{
    const size_t outer_length = path->dotted.length;
    const Str outer_key = path->innermost;
    for (const JsonNode *item = node_first(node); item; item = node_next(node, item)) {
        path->dotted.length = outer_length;
        path->innermost = item->key_length ? node_key(item) : outer_key;
        if (item->key_length) {
            path->outer = depth == 1 ? path->innermost : path->outer;
            buf_text(&path->dotted, outer_length ? "." : "");
            buf_add(&path->dotted, str_slice(path->innermost, 0, LONGEST_KEY));
        }
        const size_t first = file->phrases.count;
        const bool is_sound = node_kind(item) == NODE_STRING
                                  ? take_string(file, item, path)
                                  : take_items(file, item, path, depth + 1);
        if (!is_sound) {
            return false;
        }
        if (depth == 1 && path->is_in_episode && file->phrases.count > first) {
            Arena *arena = file->job->arena;
            VEC_PUSH(arena, &file->levels,
                     (LevelPhrases){str_copy(arena, node_key(item)), first, file->phrases.count});
        }
    }
    return true;
}

bool json_text_read(TextFile *file)
{
    Job *job = file->job;
    const Source *source = file->source;
    const size_t valid = utf8_valid_length(source->bytes);
    if (valid < source->bytes.length) {
        diag_help(diag_add(job, RULE_DAMAGED_FILE,
                           (Span){source, str_slice(source->bytes, valid, 1)},
                           "this is not valid JSON: it is not UTF-8"),
                  "save the file as UTF-8");
        return false;
    }
    Arena *scratch = arena_new();
    const JsonNode *root = json_tree_read_any(job, scratch, source);
    KeyPath path = {.dotted = {.arena = scratch}, .is_in_episode = is_episode_translation(root)};
    const bool is_sound = root && take_items(file, root, &path, 1);
    arena_free(scratch);
    return is_sound;
}
