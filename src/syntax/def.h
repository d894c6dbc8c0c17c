/* A M.U.G.E.N or Ikemen GO file of sections and keys, as the players of one language get it.
 * The engines read the text of a font by other rules: see format/mugen/definition.h. */
#ifndef FNTC_SYNTAX_DEF_H
#define FNTC_SYNTAX_DEF_H

#include "base/source.h"
#include "base/table.h"
#include "syntax/lex.h"

typedef struct {
    Str key; /* in lower case */
    Span value;
    bool is_translated; /* it stands in a section like [ja.Files] */
    bool is_default;    /* the engine's, so its value stands in no file of the game */
} DefSetting;

typedef VEC(const DefSetting *) DefSettings;

typedef struct {
    const char *name; /* in lower case, without the language */
    Span title;       /* the same as written */
    const char *language;
    DefSettings settings; /* each key once */
    Table by_key;
    VEC(Span) lines; /* of [Infobox Text] */
} DefSection;

typedef struct {
    const Source *source;
    const char *folder;
    Span unread;
    /* A repeated section takes the place of the first, and so does a repeated font or menu item. */
    bool later_wins;
    DefSection *open; /* NULL while lines are passed over */
    VEC(DefSection *) sections;
    Table by_name; /* of sections, like "ja.files", and of languages */
    StringList languages;
} DefFile;

/* The file is filled by def_read_line, so that the caller can stop at a limit. */
DefFile *def_start(Arena *arena, const Source *source);
/* Goes on with another text, as if that were appended. */
void def_append(DefFile *file, const Source *source);
/* False at the end. Sections of one name count as one, but for scenes and a fighter's states. */
bool def_read_line(DefFile *file, IniLine *line);

DefSection *section_new(Arena *arena, const char *name, Span title, const char *language);
/* Does nothing if the section has that key. */
void section_add(DefSection *section, const DefSetting *setting);

/* A plain section, with the keys of a language's section in place of its own. Either may be NULL.
 */
typedef struct {
    const DefSection *plain, *translated;
} DefView;

DefView def_view(const DefFile *file, const char *name, const char *language);
/* The view of the section's own language. Unlike its name, this tells scenes apart. */
DefView section_view(const DefFile *file, const DefSection *section);
/* NULL if absent. */
const DefSetting *view_find(DefView view, Str key);
/* The same in a plain section. */
const DefSetting *def_find(const DefFile *file, const char *section, const char *key);
/* In the order of the plain section. */
DefSettings view_settings(Arena *arena, DefView view);
/* The number at `index` of a list like `1, 0, -1`. False if there is none. */
bool setting_number(const DefSetting *setting, size_t index, int32_t *number);
/* The same for one that may have a fraction; `absent` if there is none. */
double setting_real(const DefSetting *setting, size_t index, double absent);
/* That item as written. */
Span setting_item(const DefSetting *setting, size_t index);
/* Whether the key is there and 0. */
bool view_is_off(DefView view, const char *key);
/* The value without its quotes. */
Str setting_text(const DefSetting *setting);
/* Whether the key is like `font12`. */
bool key_lists_font(Str key);

#endif
