/* A M.U.G.E.N or Ikemen GO file of sections and keys, as the players of one language get it. */
#ifndef FNTC_GAME_MUGEN_DEF_FILE_H
#define FNTC_GAME_MUGEN_DEF_FILE_H

#include "game/reading.h"

typedef struct {
    Str key; /* in lower case */
    Span value;
    bool is_translated; /* it stands in a section like [ja.Files] */

    bool was_sought;  /* as a file's name */
    const char *path; /* what was found then */
} DefSetting;

typedef VEC(DefSetting *) DefSettings;

typedef struct DefSection {
    const char *name; /* in lower case, without the language */
    Str title;        /* the same as written */
    const char *language;
    DefSettings settings; /* of a repeated key only the first */
    Table by_key;
    Phrases lines; /* of [Infobox Text] */
} DefSection;

typedef struct {
    const Source *source;
    const char *folder;
    VEC(DefSection *) sections;
    Table by_name;
    StringList languages;
} DefFile;

/* Sections of one name count as one, but for a storyboard's scenes. */
DefFile *def_file_parse(GameReading *reading, const Source *source);
/* NULL as for reading_open. */
DefFile *def_file_open(GameReading *reading, const char *path);

/* A plain section, with the keys of a language's section in place of its own. Either may be NULL.
 */
typedef struct {
    const DefSection *plain, *translated;
} DefView;

DefView def_view(const DefFile *file, const char *name, const char *language);
/* NULL if absent. */
DefSetting *view_find(DefView view, Str key);
DefSettings view_settings(Arena *arena, DefView view);
/* The number at `index` of a list like `1, 0, -1`. False if there is none. */
bool setting_number(const DefSetting *setting, size_t index, int32_t *number);
/* That item as written. */
Span setting_item(const DefSetting *setting, size_t index);
/* Whether the key is there and 0. */
bool view_is_off(DefView view, const char *key);
/* The value without its quotes. */
Str setting_text(const DefSetting *setting);
/* Whether the key is like `font12`. */
bool key_lists_font(Str key);

/* Adds a language that is new, within the limit. */
void languages_add(GameReading *reading, StringList *languages, const char *language, Span at);
bool languages_have(const StringList *languages, const char *language);

#endif
