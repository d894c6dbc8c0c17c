#include "game/reading.h"

#include "base/bounds.h"
#include "base/path.h"
#include "vfs/exclude.h"

GameReading *reading_start(const GameSearch *search, const char *root, Family family)
{
    Arena *arena = search->arena;
    Job *job = NEW(arena, Job);
    *job = (Job){.arena = arena, .workshop = {.home = search->home}};
    Game *game = NEW(arena, Game);
    *game = (Game){.root = root,
                   .engine = search->options->engines.named[family],
                   .standing_by_path = {.arena = arena},
                   .fallbacks_by_folder = {.arena = arena},
                   .reader = reader_new(job, search->vfs, search->options)};
    game->ignoring = ignoring_start(&game->reader, search->ignored);
    search->costs->games++;
    GameReading *reading = NEW(arena, GameReading);
    *reading = (GameReading){.search = search, .arena = arena, .game = game, .job = job};
    return reading;
}

bool reading_spend(GameReading *reading, Span at, uint64_t work)
{
    GameCosts *costs = reading->search->costs;
    costs->work += work;
    const struct {
        uint64_t count, limit;
        const char *what;
    } rows[] = {
        {arena_bytes(reading->arena) - costs->memory_before, LIMIT_GAME_MEMORY,
         "bytes of memory for a game's files"},
        {costs->bytes_scanned, LIMIT_GAME_BYTES_SCANNED, "bytes in a game's levels and fighters"},
        {costs->games, LIMIT_GAMES, "games"},
        {costs->work, LIMIT_GAME_WORK, "bytes of text that a game lists and draws"},
        {costs->lookups, LIMIT_GAME_LOOKUPS, "places searched for a game's files"}};
    for (size_t i = 0; i < COUNT_OF(rows) && !reading->job->passed_limit; i++) {
        if (rows[i].count > rows[i].limit) {
            const Span root = span_named(reading->arena, path_or_dot(reading->game->root));
            within_limit(reading->job, at.source ? at : root, rows[i].count, rows[i].limit,
                         rows[i].what);
        }
    }
    return !reading->job->passed_limit;
}

bool search_excludes(const GameSearch *search, const char *path)
{
    return path_is_excluded(search->patterns, search->folder, path);
}

static bool search_takes(const GameSearch *search, const FolderEntry *entry, const char *path)
{
    const bool is_hidden = entry->name[0] == '.' || strcmp(entry->name, "__MACOSX") == 0;
    const bool may_loop = entry->kind == FILE_FOLDER && entry->is_link;
    return !is_hidden && !may_loop && !search_excludes(search, path);
}

static FolderEntries entries_of(const GameSearch *search, const char *folder)
{
    return folder ? vfs_list(search->vfs, folder)->entries : (FolderEntries){0};
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each part of `inner`. */
const char *search_entry(const GameSearch *search, const char *folder, const char *inner,
                         FileKind kind)
{
    const char *name = path_name(inner);
    if (folder && name != inner) {
        folder = search_entry(search, folder, path_folder(search->arena, inner), FILE_FOLDER);
    }
    const FolderEntries entries = entries_of(search, folder);
    for (size_t i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        if (entry->kind == kind && str_is_nocase(str_from(entry->name), name)) {
            return path_join(search->arena, folder, entry->name);
        }
    }
    return NULL;
}

StringList search_files(const GameSearch *search, const char *folder, NameTest *is_wanted)
{
    StringList files = {0};
    const FolderEntries entries = entries_of(search, folder);
    for (size_t i = 0; i < entries.count; i++) {
        if (entries.items[i].kind == FILE_REGULAR && is_wanted(entries.items[i].name)) {
            VEC_PUSH(search->arena, &files,
                     path_join(search->arena, folder, entries.items[i].name));
        }
    }
    return files;
}

StringList search_folders(const GameSearch *search, const char *folder)
{
    StringList folders = {0};
    const FolderEntries entries = entries_of(search, folder);
    for (size_t i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        const char *path =
            entry->kind == FILE_FOLDER ? path_join(search->arena, folder, entry->name) : NULL;
        if (path && search_takes(search, entry, path)) {
            VEC_PUSH(search->arena, &folders, path);
        }
    }
    return folders;
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited. */
void search_walk(const GameSearch *search, const char *folder, size_t depth, NameTest *is_wanted,
                 StringList *files)
{
    const FolderEntries entries = entries_of(search, folder);
    for (size_t i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        const bool is_deeper = entry->kind == FILE_FOLDER && depth;
        const bool is_found = entry->kind == FILE_REGULAR && is_wanted(entry->name);
        const char *path =
            is_deeper || is_found ? path_join(search->arena, folder, entry->name) : NULL;
        if (is_deeper && search_takes(search, entry, path)) {
            search_walk(search, path, depth - 1, is_wanted, files);
        } else if (is_found && search_takes(search, entry, path)) {
            VEC_PUSH(search->arena, files, path);
        }
    }
}

/* NULL inside a ZIP. */
static const char *real_ancestor(Arena *arena, const char *folder, size_t levels)
{
    const char *real = os_real_path(arena, folder);
    for (size_t i = 0; real && i < levels; i++) {
        real = path_folder(arena, real);
    }
    return real;
}

bool search_lies_in(const GameSearch *search, const char *folder, size_t levels, const char *name)
{
    const char *above = real_ancestor(search->arena, folder, levels);
    return above && str_is_nocase(str_from(path_name(above)), name);
}

bool search_has_unseen_host(const GameSearch *search, const char *folder, size_t levels,
                            const char *marker)
{
    Arena *arena = search->arena;
    const char *host = real_ancestor(arena, folder, levels);
    return host && os_info(path_join(arena, host, marker)).kind != FILE_ABSENT &&
           !vfs_allows(search->vfs, arena, host);
}

const char *reading_find(GameReading *reading, const char *folder, Str name)
{
    reading->search->costs->lookups++;
    if (!reading_spend(reading, (Span){0}, 0)) {
        return NULL;
    }
    Arena *scratch = arena_new();
    const Lookup lookup = vfs_find(reading->search->vfs, scratch, folder, name);
    const char *path =
        lookup.kind == FILE_REGULAR ? str_copy(reading->arena, str_from(lookup.path)) : NULL;
    arena_free(scratch);
    return path;
}

Source *reading_open(GameReading *reading, const char *path)
{
    Reader *reader = &reading->game->reader;
    if (search_excludes(reading->search, path)) {
        return NULL;
    }
    /* The limit on lines is meant for one font, so here it holds for each file. */
    reader->lines = 0;
    Source *source = reader_open(reader, reader->vfs, path);
    if (!source || !reading_spend(reading, span_file(source), 0)) {
        return NULL;
    }
    const bool is_json = str_ends_with_nocase(str_from(path), ".json");
    const bool is_text =
        is_json ? reader_accept_text(reader, source) : reader_accept_ini(reader, source);
    return is_text ? source : NULL;
}

static bool scan(GameReading *reading, Arena *scratch, const char *path, size_t most,
                 Source *source)
{
    uint64_t size = 0;
    if (reading->job->passed_limit || search_excludes(reading->search, path) ||
        vfs_read(reading->search->vfs, scratch, path, most, EXCESS_READ_NOTHING, source, &size)) {
        return false;
    }
    reading->search->costs->bytes_scanned += source->bytes.length;
    return reading_spend(reading, (Span){0}, 0);
}

Str reading_peek(GameReading *reading, Arena *scratch, const char *path)
{
    Source source;
    const bool is_read = scan(reading, scratch, path, LIMIT_TEXT_BYTES, &source) &&
                         reading_spend(reading, (Span){0}, source.bytes.length);
    return is_read ? source.bytes : STR("");
}

Str reading_peek_font(GameReading *reading, Arena *scratch, const char *path)
{
    Source source;
    return scan(reading, scratch, path, LIMIT_FILE_BYTES, &source) ? source.bytes : STR("");
}

static Str gather_parts(GameReading *reading, Arena *scratch, const Source *whole,
                        PartFinder *find_part)
{
    Buf kept = {.arena = scratch};
    for (Str rest = whole->bytes; rest.length;) {
        uint64_t steps = 0;
        const Str part = find_part(whole, rest, &steps);
        if (!reading_spend(reading, (Span){0}, steps) || !part.length) {
            break;
        }
        const size_t skipped = (size_t)(part.data - rest.data);
        buf_repeat(&kept, '\n', str_count_byte(str_slice(rest, 0, skipped), '\n'));
        buf_add(&kept, part);
        rest = str_skip(rest, skipped + part.length);
    }
    return buf_str(&kept);
}

Source *reading_open_part(GameReading *reading, const char *path, PartFinder *find_part)
{
    Arena *scratch = arena_new();
    Source whole = {0};
    Str kept = {0};
    if (scan(reading, scratch, path, LIMIT_TEXT_BYTES, &whole)) {
        kept = find_part ? gather_parts(reading, scratch, &whole, find_part) : whole.bytes;
    }
    Source *source = NULL;
    if (kept.length && reading_spend(reading, (Span){0}, kept.length)) {
        source = arena_copy(reading->arena, &whole, sizeof whole);
        source->bytes = (Str){str_copy(reading->arena, kept), kept.length};
        source->binary = false;
        source->is_private = job_keeps_private(reading->job, source_file(source));
        VEC_PUSH(reading->arena, &reading->game->reader.sources, source);
    }
    arena_free(scratch);
    return source;
}

bool languages_have(const StringList *languages, const char *language)
{
    for (size_t i = 0; i < languages->count; i++) {
        if (strcmp(languages->items[i], language) == 0) {
            return true;
        }
    }
    return false;
}

void reading_note_font(GameReading *reading, const char *path, FontStanding standing)
{
    Game *game = reading->game;
    if (standing <= game_standing(game, path)) {
        return;
    }
    table_set(&game->standing_by_path, str_from(path), standing);
    if (standing == FONT_IN_USE) {
        VEC_PUSH(reading->arena, &game->fonts, path);
    }
}

static uint64_t cost_of(const Phrases *phrases)
{
    enum { COST_OF_A_TEXT = 32 };
    uint64_t bytes = 0;
    for (size_t i = 0; i < phrases->count; i++) {
        bytes += phrases->items[i].text.length + COST_OF_A_TEXT;
    }
    return bytes;
}

void reading_add_use(GameReading *reading, const GameUse *use)
{
    uint64_t bytes = 0;
    for (size_t t = 0; t < use->texts.count; t++) {
        bytes += cost_of(use->texts.items[t]);
    }
    if (!reading_spend(reading, use->at, bytes)) {
        return;
    }
    VEC_PUSH(reading->arena, &reading->game->uses, *use);
    if (use->font) {
        reading_note_font(reading, use->font, FONT_IN_USE);
    }
}

void reading_add_caption(GameReading *reading, const Caption *caption)
{
    if (reading_spend(reading, (Span){0}, cost_of(caption->texts))) {
        VEC_PUSH(reading->arena, &reading->game->captions, *caption);
    }
}
