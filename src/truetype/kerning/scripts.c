#include "truetype/kerning/scripts.h"

#include <string.h>
#include <unictype.h>

enum { SCRIPT_OTHER = SCRIPT_COUNT - 2, SCRIPT_OTHER_LEFTWARDS };

static const struct {
    const char *name, *tags;
    bool runs_leftwards;
} scripts[] = {
    {"Latin", "latn"},
    {"Han", "hani"},
    {"Hangul", "hang"},
    {"Cyrillic", "cyrl"},
    {"Greek", "grek"},
    {"Hiragana", "kana"},
    {"Katakana", "kana"},
    {"Bopomofo", "bopo"},
    {"Armenian", "armn"},
    {"Georgian", "geor"},
    {"Thai", "thai"},
    {"Lao", "lao "},
    {"Khmer", "khmr"},
    {"Myanmar", "mym2mymr"},
    {"Tibetan", "tibt"},
    {"Mongolian", "mong"},
    {"Devanagari", "dev2deva"},
    {"Bengali", "bng2beng"},
    {"Gurmukhi", "gur2guru"},
    {"Gujarati", "gjr2gujr"},
    {"Oriya", "ory2orya"},
    {"Tamil", "tml2taml"},
    {"Telugu", "tel2telu"},
    {"Kannada", "knd2knda"},
    {"Malayalam", "mlm2mlym"},
    {"Sinhala", "sinh"},
    {"Ethiopic", "ethi"},
    {"Cherokee", "cher"},
    {"Canadian_Aboriginal", "cans"},
    {"Coptic", "copt"},
    {"Glagolitic", "glag"},
    {"Gothic", "goth"},
    {"Runic", "runr"},
    {"Ogham", "ogam"},
    {"Tifinagh", "tfng"},
    {"Yi", "yi  "},
    {"Vai", "vai "},
    {"Javanese", "java"},
    {"Balinese", "bali"},
    {"Tagalog", "tglg"},
    {"Hebrew", "hebr", true},
    {"Arabic", "arab", true},
    {"Syriac", "syrc", true},
    {"Thaana", "thaa", true},
    {"Nko", "nko ", true},
    {"Adlam", "adlm", true},
    {"", ""},
    {"", "", true},
};

_Static_assert(COUNT_OF(scripts) == SCRIPT_COUNT, "the last two rows stand for all other scripts");

Script script_of(uint32_t codepoint)
{
    const uc_script_t *script = uc_script(codepoint);
    if (!script || strcmp(script->name, "Common") == 0 || strcmp(script->name, "Inherited") == 0) {
        return SCRIPT_COMMON;
    }
    for (size_t i = 0; i < SCRIPT_OTHER; i++) {
        if (strcmp(script->name, scripts[i].name) == 0) {
            return (Script)i;
        }
    }
    const int direction = uc_bidi_class(codepoint);
    return direction == UC_BIDI_R || direction == UC_BIDI_AL ? SCRIPT_OTHER_LEFTWARDS
                                                             : SCRIPT_OTHER;
}

const char *script_tags(Script script)
{
    return scripts[script].tags;
}

bool script_runs_leftwards(Script script)
{
    return scripts[script].runs_leftwards;
}
