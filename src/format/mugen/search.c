/* Where the engines look for the file that a DEF names. */
#include "base/path.h"
#include "format/mugen/definition.h"

/* A font lies no deeper in a game than data/MOTIF/fonts/LANGUAGE, with some to spare. */
enum { MOST_LEVELS_UP = 6 };

static Lookup find_under(const Reader *reader, const Reference *reference, const char *folder)
{
    Reference moved = *reference;
    moved.name = str_from(str_format(reader->job->arena, "%s/%.*s", folder, STR_ARG(moved.name)));
    return reader_find(reader, &moved);
}

static bool holds(const Reader *reader, Span at, const char *folder, const char *name,
                  FileKind kind)
{
    return find_under(reader, &(Reference){.at = at, .name = str_from(name)}, folder).kind == kind;
}

/* Both are relative to the DEF's folder, and NULL if there is none. */
typedef struct {
    const char *motif, *root;
} Surroundings;

/* The engine knows them from its configuration; here they are told by what they hold. A motif may
 * have a font/ of its own, so only data/ marks a root for certain. */
static Surroundings surroundings_of(const Reader *reader, Span at)
{
    Surroundings around = {0};
    const char *way = ".";
    for (size_t up = 0; up <= MOST_LEVELS_UP; up++) {
        if (!around.motif && holds(reader, at, way, "system.def", FILE_REGULAR)) {
            around.motif = way;
        }
        if (holds(reader, at, way, "data", FILE_FOLDER)) {
            around.root = way;
            break;
        }
        if (!around.root && holds(reader, at, way, "font", FILE_FOLDER)) {
            around.root = way;
        }
        way = up ? path_join(reader->job->arena, way, "..") : "..";
    }
    return around;
}

/* Tries a folder, and then its font/. */
static bool try_folder(const Reader *reader, const Reference *reference, const char *folder,
                       Lookup *found)
{
    const char *const places[] = {folder, path_join(reader->job->arena, folder, "font")};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const Lookup lookup = find_under(reader, reference, places[i]);
        if (lookup.kind == FILE_REGULAR) {
            *found = lookup;
            return true;
        }
    }
    return false;
}

static void search_game(const Reader *reader, const Reference *reference, Lookup *found)
{
    const Surroundings around = surroundings_of(reader, reference->at);
    const char *data = around.root ? path_join(reader->job->arena, around.root, "data") : NULL;
    const char *const folders[] = {around.motif, around.root, data};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        if (folders[i] && try_folder(reader, reference, folders[i], found)) {
            return;
        }
    }
}

Lookup definition_find(Reader *reader, const Definition *def, DefKey key, const char *what,
                       Reference *reference)
{
    const Span at = definition_span(def, key);
    *reference = (Reference){
        .at = at, .name = mugen_unquoted(at.text), .what = what, .case_is_forgiven = true};
    if (reference->name.length != at.text.length) {
        Diag *diag =
            quirk_report(reader, &(Quirk){.rule = RULE_QUOTED_FILE,
                                          .engines = suited_with(reader, HABIT_READS_DEF),
                                          .fate = FATE_NOT_LOADED,
                                          .at = at,
                                          .cause = "these quotes count as part of the name",
                                          .advice = "remove the quotes"});
        if (diag) {
            diag_fix(diag, at, str_copy(reader->job->arena, reference->name));
        }
    }
    Lookup found = reader_find(reader, reference);
    if (found.kind == FILE_REGULAR) {
        return found;
    }
    const Lookup below = find_under(reader, reference, "font");
    if (below.kind == FILE_REGULAR) {
        found = below;
    } else {
        search_game(reader, reference, &found);
    }
    if (found.kind == FILE_REGULAR) {
        quirk_report(
            reader,
            &(Quirk){
                .rule = RULE_FILE_ELSEWHERE,
                .engines = def->engines & suited_without(reader, HABIT_SEARCHES_GAME),
                .fate = FATE_NOT_LOADED,
                .at = at,
                .cause =
                    str_format(reader->job->arena, "this is '%s', not beside the DEF", found.path),
                .advice = "copy it there, or give {--engine ikemen} if that is the only engine"});
    }
    return found;
}
