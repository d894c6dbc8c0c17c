#include "pipeline/coverage.h"

typedef struct {
    Run *run;
    const Survey *survey;
    CoverageOptions options;
    Coverage *coverage;
    LintReport games;
    CharSet *wanted;
    Pen named; /* holds the fallbacks of the options */
    Table font_by_path;
    Table pairing_by_key;
    VEC(Translation *) gathered;
    Table game_by_file;
    Table asked_for; /* the games' files among the texts; with no texts, all count */
    bool takes_all;
    uint64_t memory_before; /* the games' texts were paired */
} Measuring;

static Str key_of_file(Arena *arena, const Source *source)
{
    Buf key = {.arena = arena};
    buf_add(&key, KEY_OF(source->id));
    buf_text(&key, source->archive ? source->path + strlen(source->archive) : "");
    return buf_str(&key);
}

static size_t font_index(Measuring *measuring, const char *path, bool *is_new)
{
    Coverage *coverage = measuring->coverage;
    const size_t index = table_add(&measuring->font_by_path, str_from(path), coverage->fonts.count);
    *is_new = index == coverage->fonts.count;
    if (*is_new) {
        VEC_PUSH(measuring->run->arena, &coverage->fonts, (CoveredFont){.path = path});
    }
    return index;
}

static void add_named_fallbacks(const Measuring *measuring, Pen *pen)
{
    for (size_t i = 0; i < measuring->named.fallbacks.count; i++) {
        VEC_PUSH(measuring->run->arena, &pen->fallbacks, measuring->named.fallbacks.items[i]);
        pen->may_have_more = false;
    }
}

static size_t game_font_index(Measuring *measuring, const GameUse *use)
{
    bool is_new = false;
    const size_t index = font_index(measuring, use->font ? use->font : use->font_name, &is_new);
    CoveredFont *font = &measuring->coverage->fonts.items[index];
    const PackFont *read = pack_font(&measuring->games.pack, use->font);
    if (is_new) {
        font->is_stock = !use->font;
        font->repertoire = read ? read->repertoire : NULL;
    }
    if (is_new && read) {
        font->fill_arguments = pack_fill_arguments(&measuring->games.pack, read);
    }
    return index;
}

static bool is_asked_for(const Measuring *measuring, const Source *source)
{
    return measuring->takes_all ||
           table_has(&measuring->asked_for, key_of_file(measuring->run->arena, source));
}

/* Texts of one file and language that one pen draws are counted together. */
static Translation *gathered_text(Measuring *measuring, const GameUse *use, const Pen *pen,
                                  const Source *source)
{
    Arena *arena = measuring->run->arena;
    const size_t font = game_font_index(measuring, use);
    const uintptr_t parts[] = {font, (uintptr_t)pen->own, (uintptr_t)use->fallbacks,
                               (uintptr_t)source};
    Buf key = {.arena = arena};
    buf_add(&key, KEY_OF(parts));
    buf_text(&key, use->language);
    const size_t index =
        table_add(&measuring->pairing_by_key, buf_str(&key), measuring->gathered.count);
    if (index == measuring->gathered.count) {
        Translation *text = translation_new(arena, source, use->language);
        VEC_PUSH(arena, &measuring->gathered, text);
        VEC_PUSH(arena, &measuring->coverage->pairings, (Pairing){font, text, *pen});
    }
    return measuring->gathered.items[index];
}

/* Each font is paired with each fighter's files, which a hostile game can make millions of pairs.
 */
static bool has_room(const Measuring *measuring)
{
    enum { MOST_BYTES = 256 << 20 };
    Job *job = measuring->run->job;
    return !job->passed_limit &&
           within_limit(job, (Span){0}, arena_bytes(job->arena) - measuring->memory_before,
                        MOST_BYTES, "bytes of memory for a game's texts");
}

static void pair_phrases(Measuring *measuring, const GameUse *use, const Pen *pen,
                         const Phrases *phrases, Table *counted)
{
    const Source *source = NULL;
    Translation *text = NULL;
    for (size_t i = 0; i < phrases->count && has_room(measuring); i++) {
        const Phrase *phrase = &phrases->items[i];
        PhraseCursor cursor = phrase_start(phrase);
        if (!phrase_next(&cursor)) {
            continue;
        }
        if (phrase->at.source != source) {
            source = phrase->at.source;
            text =
                is_asked_for(measuring, source) ? gathered_text(measuring, use, pen, source) : NULL;
        }
        /* Several elements often draw one text with one font. */
        const uintptr_t key[] = {(uintptr_t)text, (uintptr_t)phrase->at.text.data};
        if (!text || !table_mark(counted, KEY_OF(key))) {
            continue;
        }
        do {
            translation_count(measuring->run->arena, text, &cursor);
        } while (phrase_next(&cursor));
    }
}

static void pair_game(Measuring *measuring, const Game *game)
{
    Table counted = {.arena = measuring->run->arena};
    for (size_t u = 0; u < game->uses.count; u++) {
        const GameUse *use = &game->uses.items[u];
        if (!use->texts.count || pack_hides(&measuring->games.pack, use)) {
            continue;
        }
        Pen pen = {0};
        if (pack_pen(&measuring->games.pack, use, &pen) && use->fallbacks) {
            add_named_fallbacks(measuring, &pen);
        }
        for (size_t t = 0; t < use->texts.count; t++) {
            pair_phrases(measuring, use, &pen, use->texts.items[t], &counted);
        }
    }
}

/* A font that draws nothing need not be read. */
static Inputs fonts_that_draw(Arena *arena, const Survey *survey)
{
    Table needed = {.arena = arena};
    for (size_t g = 0; g < survey->games.count; g++) {
        const Game *game = survey->games.items[g];
        for (size_t u = 0; u < game->uses.count; u++) {
            if (game->uses.items[u].font && !game->uses.items[u].is_listing) {
                table_set(&needed, str_from(game->uses.items[u].font), 0);
            }
        }
    }
    Inputs inputs = {0};
    for (size_t i = 0; i < survey->inputs.count; i++) {
        if (table_has(&needed, str_from(survey->inputs.items[i].path))) {
            VEC_PUSH(arena, &inputs, survey->inputs.items[i]);
        }
    }
    return inputs;
}

/* Returns the texts that no game draws. */
static Translations sort_out_texts(Measuring *measuring, const Translations *texts)
{
    Arena *arena = measuring->run->arena;
    const Games *games = &measuring->survey->games;
    Table drawn_files = {.arena = arena};
    for (size_t g = 0; g < games->count && texts->count; g++) {
        const Sources *read = &games->items[g]->reader.sources;
        for (size_t i = 0; i < read->count; i++) {
            table_set(&measuring->game_by_file, key_of_file(arena, read->items[i]), g);
        }
        const TextFiles sources = game_text_files(games->items[g]);
        for (size_t i = 0; i < sources.count; i++) {
            table_set(&drawn_files, key_of_file(arena, sources.items[i]), 0);
        }
    }
    Translations others = {0};
    for (size_t i = 0; i < texts->count; i++) {
        const Str key = key_of_file(arena, texts->items[i]->source);
        if (!table_has(&drawn_files, key)) {
            VEC_PUSH(arena, &others, texts->items[i]);
        } else {
            table_set(&measuring->asked_for, key, 0);
        }
    }
    return others;
}

static bool read_named_fallbacks(Measuring *measuring)
{
    Run *run = measuring->run;
    const CoverageOptions *options = &measuring->options;
    for (size_t i = 0; i < options->fallbacks.count; i++) {
        const Font *font = load_named_font(run, options->fallbacks.items[i], NULL, &options->read,
                                           options->allow_loss, NULL);
        if (!font) {
            return false;
        }
        VEC_PUSH(
            run->arena, &measuring->named.fallbacks,
            repertoire_of(run->arena, run->job, font, &options->read.engines, measuring->wanted)
                ->banks[0]);
    }
    return true;
}

static void read_font(void *context, Job *job, size_t index)
{
    const Measuring *measuring = context;
    Run *run = measuring->run;
    const CoverageOptions *options = &measuring->options;
    const Input *input = &measuring->survey->inputs.items[index];
    CoveredFont *result = &measuring->coverage->fonts.items[index];
    const ReadOptions read =
        games_read_options(&measuring->survey->games, input->path, &options->read);
    const Font *font = load_font(run, job, input, &read, options->allow_loss, NULL);
    if (font && font_pick_bank(job, font, options->bank)) {
        result->repertoire = repertoire_of(run->arena, job, font, &read.engines, measuring->wanted);
    }
    outcome_take(run, &result->outcome, job, options->allow_loss && font);
}

static Pen pen_of_font(const Measuring *measuring, const CoveredFont *font)
{
    Pen pen = {.own = font->repertoire->banks[measuring->options.bank]};
    if (!font->repertoire->engine->has_fallback) {
        return pen;
    }
    const Games *games = &measuring->survey->games;
    for (size_t g = 0; g < games->count; g++) {
        const Fallbacks *fallbacks = game_fallbacks(games->items[g], font->path);
        if (fallbacks) {
            pack_add_fallbacks(&measuring->games.pack, fallbacks, &pen);
        }
    }
    pen.may_have_more = !pen.fallbacks.count;
    add_named_fallbacks(measuring, &pen);
    return pen;
}

/* A game's own file that no element draws from still goes only with the fonts of its language. */
static bool may_pair(const Measuring *measuring, const char *font_path, const Translation *text)
{
    if (!measuring->game_by_file.count) {
        return true;
    }
    const Str key = key_of_file(measuring->run->arena, text->source);
    const size_t game = table_get(&measuring->game_by_file, key);
    return game == TABLE_NONE ||
           !game_keeps_font_from(measuring->survey->games.items[game], font_path, text->language);
}

static void pair_all(Measuring *measuring, const Translations *texts)
{
    const Survey *survey = measuring->survey;
    Coverage *coverage = measuring->coverage;
    for (size_t i = 0; i < survey->searched_count; i++) {
        font_index(measuring, survey->inputs.items[i].path, &(bool){false});
    }
    run_each(measuring->run, survey->searched_count, read_font, measuring);
    for (size_t f = 0; f < survey->searched_count; f++) {
        if (!coverage->fonts.items[f].repertoire) {
            continue;
        }
        const Pen pen = pen_of_font(measuring, &coverage->fonts.items[f]);
        for (size_t t = 0; t < texts->count; t++) {
            if (may_pair(measuring, coverage->fonts.items[f].path, texts->items[t])) {
                VEC_PUSH(measuring->run->arena, &coverage->pairings,
                         (Pairing){f, texts->items[t], pen});
            }
        }
    }
}

/* The games' fonts are read as lint reads them, so that both commands miss the same characters. */
static void read_games(Measuring *measuring, const Translations *others)
{
    Run *run = measuring->run;
    const LintOptions lint = {.read = measuring->options.read, .keeps_shared = true};
    measuring->games = lint_start(run, measuring->survey, &lint);
    Pack *pack = &measuring->games.pack;
    measuring->wanted = pack->drawn ? pack->drawn : NEW(run->arena, CharSet);
    for (size_t t = 0; t < others->count; t++) {
        for (size_t i = 0; i < others->items[t]->uses.count; i++) {
            charset_add(measuring->wanted, others->items[t]->uses.items[i].codepoint);
        }
    }
    const Inputs inputs = fonts_that_draw(run->arena, measuring->survey);
    lint_add_fonts(run, &inputs, &lint, &measuring->games);
    pack_check(pack);
    Findings *faults = &measuring->coverage->game_faults;
    for (size_t i = 0; i < pack->games.count && measuring->takes_all; i++) {
        findings_add(run->arena, faults, &pack->games.items[i].findings, SEVERITY_ERROR);
    }
    const bool pairs_games = measuring->takes_all || measuring->asked_for.count;
    for (size_t i = 0; i < pack->fonts.count && pairs_games; i++) {
        if (!pack->fonts.items[i].repertoire) {
            findings_add(run->arena, faults, &pack->fonts.items[i].findings, SEVERITY_ERROR);
        }
    }
}

bool coverage_measure(Run *run, const Survey *survey, const Translations *texts,
                      const CoverageOptions *options, Coverage *coverage)
{
    Arena *arena = run->arena;
    *coverage = (Coverage){.root = survey->games.count == 1 ? survey->games.items[0]->root : ""};
    Measuring measuring = {.run = run,
                           .survey = survey,
                           .options = *options,
                           .coverage = coverage,
                           .font_by_path = {.arena = arena},
                           .pairing_by_key = {.arena = arena},
                           .game_by_file = {.arena = arena},
                           .asked_for = {.arena = arena},
                           .takes_all = !texts};
    const Translations others = texts ? sort_out_texts(&measuring, texts) : (Translations){0};
    read_games(&measuring, &others);
    measuring.options.read.rasterising.wanted = measuring.wanted;
    measuring.options.read.rasterising.without_kerning = true;
    if (!read_named_fallbacks(&measuring)) {
        return false;
    }
    if (others.count) {
        pair_all(&measuring, &others);
    }
    measuring.memory_before = arena_bytes(arena);
    for (size_t g = 0; g < survey->games.count && (!texts || measuring.asked_for.count); g++) {
        pair_game(&measuring, survey->games.items[g]);
    }
    for (size_t i = 0; i < measuring.gathered.count; i++) {
        translation_finish(measuring.gathered.items[i]);
    }
    return !run->job->passed_limit;
}

size_t pairing_count(const Pairing *pairing, Cover cover)
{
    size_t count = 0;
    for (size_t i = 0; i < pairing->text->uses.count && pairing->pen.own; i++) {
        if (pen_cover(&pairing->pen, pairing->text->uses.items[i].codepoint) == cover) {
            count++;
        }
    }
    return count;
}

void pairing_add_missing(Arena *arena, const Pairing *pairing, Lack *lack)
{
    for (size_t i = 0; i < pairing->text->uses.count && pairing->pen.own; i++) {
        const uint32_t codepoint = pairing->text->uses.items[i].codepoint;
        if (pen_cover(&pairing->pen, codepoint) == COVER_NONE) {
            lack_add(arena, lack, pairing->text->source, codepoint);
        }
    }
}

bool coverage_passes(const Coverage *coverage)
{
    for (size_t i = 0; i < coverage->pairings.count; i++) {
        const Pairing *pairing = &coverage->pairings.items[i];
        if (pairing->text->is_untranslated || pairing_count(pairing, COVER_NONE)) {
            return false;
        }
    }
    return !coverage->game_faults.count;
}
