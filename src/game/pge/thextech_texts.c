#include "game/pge/thextech_texts.h"

#include "base/path.h"
#include "screen/message_box.h"

static const struct {
    size_t slot;
    const char *screen, *element;
} places[SHOWN_COUNT] = {
    [SHOWN_IN_MENU] = {SLOT_MENU, "main menu", "item"},
    [SHOWN_AS_HEADING] = {SLOT_MENU, "options", "heading"},
    [SHOWN_IN_OPTIONS] = {SLOT_OUTLINED, "options", "item"},
    [SHOWN_IN_PLAY] = {SLOT_MESSAGE, "pause", "item"},
    [SHOWN_IN_MESSAGE] = {SLOT_MESSAGE, "message", "message box"},
    [SHOWN_ON_MAP] = {SLOT_MAP, "map", "level name"},
    [SHOWN_IN_CREDITS] = {SLOT_OUTLINED, "credits", "line"},
};

static size_t slot_of(const XtechGame *game, Shown shown)
{
    return shown == SHOWN_IN_CREDITS ? game->credits_slot : places[shown].slot;
}

static Str without_country(const char *language)
{
    Str code = str_from(language);
    return str_split(&code, '-');
}

/* The first that lists the language, or else the first of all. */
static size_t usual_fallback(const FallbackFaces *faces, const char *language)
{
    for (size_t i = 0; i < faces->count && language[0]; i++) {
        for (Str rest = str_from(faces->items[i].languages); rest.length;) {
            const Str listed = str_take_word(&rest, ", ");
            if (str_is(listed, language) || str_equal(listed, without_country(language))) {
                return i;
            }
        }
    }
    return 0;
}

static Caption caption_of(const FolderContext *context, const SlotFont *font,
                          const SortedTexts *texts, Shown shown)
{
    const ReadOptions *options = context->game->reading->search->options;
    Caption caption = {
        .screen = places[shown].screen,
        .screen_width = options->screen_width ? options->screen_width : CLASSIC_SCREEN_WIDTH,
        .screen_height = options->screen_height ? options->screen_height : CLASSIC_SCREEN_HEIGHT,
        .element = places[shown].element,
        .language = texts->language,
        .language_is_offered = texts->language_is_offered,
        .font = font->path,
        .fallbacks = context->scope->faces->count ? context->scope->faces : NULL,
        .usual_fallback = usual_fallback(context->scope->faces, texts->language),
        .texts = &texts->by_place[shown]};
    /* An outline font in a slot is measured by rules that were never seen at work. */
    if (shown == SHOWN_IN_MESSAGE && !font->is_outline) {
        caption_place_in_message_box(&caption, context->box_width);
    } else if (shown == SHOWN_ON_MAP && !font->is_outline) {
        caption_place_over_map(&caption);
    }
    return caption;
}

static void add_place(const FolderContext *context, const SortedTexts *texts, Shown shown)
{
    XtechGame *game = context->game;
    const FontScope *scope = shown == SHOWN_IN_MENU ? game->assets : context->scope;
    const size_t slot = scope_drawing_slot(scope, slot_of(game, shown));
    if (!scope->slots[slot].name) {
        game->is_wanted[slot] = true;
        return;
    }
    GameUse use = scope_use(game->reading->arena, scope, slot);
    use.language = texts->language;
    use.language_is_offered = texts->language_is_offered;
    VEC_PUSH(game->reading->arena, &use.texts, &texts->by_place[shown]);
    reading_add_use(game->reading, &use);
    const Caption caption = caption_of(context, &scope->slots[slot], texts, shown);
    reading_add_caption(game->reading, &caption);
}

/* An episode's translation is used only in a language that the assets have. */
static bool is_offered(const XtechGame *game, const char *language)
{
    const Str code = without_country(language);
    for (size_t i = 0; i < game->engine_texts.count; i++) {
        if (str_equal(code, without_country(game->engine_texts.items[i]->language))) {
            return true;
        }
    }
    return !game->engine_texts.count || !code.length || str_is(code, "en");
}

const SortedTexts *xtech_add_texts(const FolderContext *context, const TextFile *file,
                                   const char *language)
{
    XtechGame *game = context->game;
    Arena *arena = game->reading->arena;
    SortedTexts *texts = NEW(arena, SortedTexts);
    texts->language = language;
    texts->language_is_offered =
        !str_starts_with(str_from(path_name(file->source->path)), STR("translation_")) ||
        is_offered(game, language);
    if (!reading_spend(game->reading, span_file(file->source), 0)) {
        return texts;
    }
    for (Shown shown = 0; shown < SHOWN_COUNT; shown++) {
        for (size_t i = 0; i < file->phrases.count; i++) {
            const Phrase *phrase = &file->phrases.items[i];
            if (phrase->places >> shown & 1 &&
                (language[0] || !table_has(&game->translated_ids, phrase->text))) {
                VEC_PUSH(arena, &texts->by_place[shown], *phrase);
            }
        }
        if (texts->by_place[shown].count) {
            add_place(context, texts, shown);
        }
    }
    return texts;
}

static const char *font_of(const FontScope *scope, size_t slot)
{
    return scope->slots[scope_drawing_slot(scope, slot)].path;
}

void xtech_redraw_engine_texts(const FolderContext *context, const FontScope *outer)
{
    const XtechGame *game = context->game;
    for (Shown shown = 0; shown < SHOWN_COUNT; shown++) {
        const size_t slot = slot_of(game, shown);
        const bool is_new =
            shown != SHOWN_IN_MENU && font_of(context->scope, slot) != font_of(outer, slot);
        for (size_t i = 0; is_new && i < game->engine_texts.count; i++) {
            if (game->engine_texts.items[i]->by_place[shown].count) {
                add_place(context, game->engine_texts.items[i], shown);
            }
        }
    }
}

void xtech_check_slots(const XtechGame *game, const char *fonts_folder)
{
    Job *job = game->reading->job;
    const char *overrides =
        search_entry(game->reading->search, fonts_folder, "overrides.ini", FILE_REGULAR);
    if (!overrides) {
        diag_help(
            diag_add(job, RULE_UNBOUND_SLOT, span_named(job->arena, fonts_folder),
                     "there is no overrides.ini, so no slot has a font and the menus are blank"),
            "write one, with lines like '4 = NAME' under [font-overrides]");
        return;
    }
    Buf others = {.arena = job->arena};
    for (uint32_t slot = SLOT_HUD; slot <= SLOT_MESSAGE && game->reading->game->is_whole; slot++) {
        const SlotFont *font = &game->assets->slots[slot];
        const bool is_unbound = !font->name && !font->at.source;
        if (is_unbound && game->is_wanted[slot]) {
            diag_help(diag_add(job, RULE_UNBOUND_SLOT, span_named(job->arena, overrides),
                               "slot %u (%s) has no font, so %s", slot, pge_slot_word(slot),
                               scope_unbound_outcome(slot)),
                      str_format(job->arena, "add '%u = NAME' under [font-overrides]", slot));
        } else if (is_unbound) {
            buf_printf(&others, "%s%u (%s)", others.length ? ", " : "", slot, pge_slot_word(slot));
        }
    }
    if (others.length) {
        Diag *diag = diag_add(job, RULE_UNBOUND_SLOT, span_named(job->arena, overrides),
                              "the engine's own texts have no font in slot %s", buf_cstr(&others));
        diag->severity = SEVERITY_NOTE;
    }
}
