#include "pipeline/screens.h"

#include "base/path.h"
#include "base/unicode.h"
#include "image/png.h"
#include "pack/screen_texts.h"
#include "pipeline/output/side_output.h"
#include "screen/picture.h"

enum { LIMIT_PICTURES = 20000, LIMIT_SCREEN_TEXTS = 500000 };

/* Its spelling in the games; NULL, with a message, if they have no such language. */
static const char *find_language(Run *run, const Pack *pack, const char *wanted)
{
    Buf known = {.arena = run->arena};
    Table seen = {.arena = run->arena};
    for (size_t g = 0; g < pack->games.count; g++) {
        const Captions *captions = &pack->games.items[g].game->captions;
        for (size_t i = 0; i < captions->count; i++) {
            const char *language = captions->items[i].language;
            if (str_is_nocase(str_from(wanted), language)) {
                return language;
            }
            if (language[0] && table_set(&seen, str_from(language), 0) == TABLE_NONE) {
                buf_printf(&known, ", %s", language);
            }
        }
    }
    if (str_is_nocase(str_from(wanted), PLAIN_LANGUAGE)) {
        return "";
    }
    diag_help(
        diag_add(run->job, RULE_BAD_CALL, (Span){0}, "no text is in the language '%s'", wanted),
        str_format(run->arena, "the languages are: " PLAIN_LANGUAGE "%s", buf_cstr(&known)));
    return NULL;
}

GameScreens screens_gather(Run *run, const Pack *pack, const char *language)
{
    GameScreens screens = {.is_one_language = language != NULL};
    language = language ? find_language(run, pack, language) : NULL;
    if (screens.is_one_language && !language) {
        return screens;
    }
    uint64_t text_count = 0;
    for (size_t g = 0; g < pack->games.count; g++) {
        const PackGame *game = &pack->games.items[g];
        for (size_t i = 0; i < game->game->captions.count; i++) {
            text_count += game->game->captions.items[i].texts->count;
        }
        if (!within_limit(run->job, (Span){0}, text_count, LIMIT_SCREEN_TEXTS,
                          "texts on screens")) {
            break;
        }
        const ScreenTexts texts = pack_screen_texts(pack, game->game, NULL);
        const Scenes scenes = scenes_of(run->arena, &texts, language);
        for (size_t i = 0; i < scenes.count; i++) {
            VEC_PUSH(run->arena, &screens.list,
                     (GameScreen){.game = game->game,
                                  .scene = scenes.items[i],
                                  .faulty = texts_at_fault(run->arena, &scenes.items[i].texts)});
        }
    }
    return screens;
}

bool screens_list_text(const GameScreens *screens, const GameScreen *screen, const ScreenText *text)
{
    return screens->is_one_language || strcmp(text->caption->language, screen->scene.language) == 0;
}

/* Small letters, digits and dashes, which suit every file system. */
static void add_slug(Buf *out, const char *name)
{
    enum { LONGEST_SLUG = 80 };
    const size_t start = out->length;
    bool has_gap = false;
    for (Str rest = str_from(str_lower(out->arena, str_from(name)));
         rest.length && out->length - start < LONGEST_SLUG;) {
        const uint32_t codepoint = utf8_take_any(&rest);
        if (!unicode_is_letter(codepoint) && !unicode_is_digit(codepoint)) {
            has_gap = out->length > start;
            continue;
        }
        buf_text(out, has_gap ? "-" : "");
        utf8_add(out, codepoint);
        has_gap = false;
    }
}

/* Like de-title. With the language first, no name is one that Windows reserves. */
static const char *stem_of(Arena *arena, const Scene *scene, Table *taken)
{
    Buf stem = {.arena = arena};
    add_slug(&stem, scene->language[0] ? scene->language : PLAIN_LANGUAGE);
    buf_byte(&stem, '-');
    add_slug(&stem, scene->screen);
    const Str folded = str_from(utf8_fold(arena, buf_str(&stem)));
    const size_t earlier = table_add(taken, folded, 0);
    table_set(taken, folded, earlier + 1);
    if (earlier) {
        buf_printf(&stem, ".%zu", earlier + 1);
    }
    return buf_cstr(&stem);
}

typedef Image Painting(Arena *arena, const SceneTexts *texts);

static bool save_picture(Run *run, const char *path, Painting *paint, const SceneTexts *texts,
                         ScreenPicture *picture)
{
    if (!texts->count && os_info(path).kind != FILE_REGULAR) {
        return true;
    }
    Arena *scratch = arena_new();
    /* The picture of an earlier run must not go on showing what has been mended. */
    const Image image = texts->count ? paint(scratch, texts) : image_new(scratch, 1, 1, NULL);
    const bool is_saved =
        save_side_output(run, path, png_from_image(scratch, &image), NAMED_BY_USER);
    if (is_saved && texts->count) {
        *picture = (ScreenPicture){path, image.width, image.height};
    }
    arena_free(scratch);
    return is_saved;
}

void screens_save_pictures(Run *run, GameScreens *screens, const char *folder)
{
    Arena *arena = run->arena;
    Table taken = {.arena = arena};
    bool goes_on =
        within_limit(run->job, (Span){0}, screens->list.count, LIMIT_PICTURES, "screens");
    for (size_t i = 0; i < screens->list.count && goes_on && !os_interrupted(); i++) {
        GameScreen *screen = &screens->list.items[i];
        const char *stem = path_join(arena, folder, stem_of(arena, &screen->scene, &taken));
        const SceneTexts shown = scene_shown_texts(arena, &screen->scene);
        goes_on = save_picture(run, str_format(arena, "%s.png", stem), picture_of_screen, &shown,
                               &screen->picture) &&
                  save_picture(run, str_format(arena, "%s.overflows.png", stem),
                               picture_of_overflows, &screen->faulty, &screen->sheet);
    }
}
