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
} DefSetting;

typedef VEC(const DefSetting *) DefSettings;

typedef struct {
    const char *name; /* in lower case, without the language */
    Str title;        /* the same as written */
    const char *language;
    DefSettings settings; /* of a repeated key only the first */
    Table by_key;
    VEC(Span) lines; /* of [Infobox Text] */
} DefSection;

typedef struct {
    const Source *source;
    const char *folder;
    Str unread;
    DefSection *open; /* NULL while lines are passed over */
    VEC(DefSection *) sections;
    Table by_name; /* of sections, like "ja.files", and of languages */
    StringList languages;
} DefFile;

/* The file is filled by def_read_line, so that the caller can stop at a limit. */
DefFile *def_start(Arena *arena, const Source *source);
/* False at the end. Sections of one name count as one, but for scenes and a fighter's states. */
bool def_read_line(DefFile *file, IniLine *line);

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

#endif
