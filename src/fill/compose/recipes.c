#include "fill/compose/recipes.h"

static const GlyphRecipe recipes[] = {
    {'"', FROM_ANY, "' ' beside"},
    {'$', FROM_ANY, "S [6,14 6,12; 6,0 6,-2]"},
    {'\'', FROM_OWN, ", raise"},
    {'(', FROM_OWN, ") mirror"},
    {')', FROM_ANY, "( mirror"},
    {',', FROM_ANY, ". tail"},
    {'.', FROM_OWN, "! dot"},
    {'/', FROM_OWN, "\\ mirror"},
    {':', FROM_ANY, ". . lift centred"},
    {';', FROM_ANY, ", . lift right"},
    {'<', FROM_OWN, "> mirror"},
    {'>', FROM_ANY, "< mirror"},
    {'[', FROM_OWN, "] mirror"},
    {'\\', FROM_ANY, "/ mirror"},
    {']', FROM_ANY, "[ mirror"},
    {'{', FROM_OWN, "} mirror"},
    {'}', FROM_ANY, "{ mirror"},
    {U'¡', FROM_ANY, "! turn"},
    {U'¢', FROM_ANY, "c [6,15 6,-3]"},
    {U'¥', FROM_ANY, "Y [1,4 11,4]"},
    {U'«', FROM_ANY, "‹ ‹ nested"},
    {U'µ', FROM_ANY, "u (0,6 0,p)"},
    {U'·', FROM_ANY, ". middle"},
    {U'»', FROM_ANY, "« mirror"},
    {U'¿', FROM_ANY, "? turn"},
    {U'Æ', FROM_ANY, "A half E fuse"},
    {U'Ð', FROM_ANY, "D [-2,6 5,6]"},
    {U'Ø', FROM_ANY, "O [0,-1 12,13]"},
    {U'æ', FROM_ANY, "a narrow e narrow fuse"},
    {U'ð', FROM_ANY, "o (12,6 12,13o 4,a) [5,10 12,12]"},
    {U'þ', FROM_ANY, "p b left"},
    {U'đ', FROM_ANY, "d [6,10 14,10]"},
    {U'Ħ', FROM_ANY, "H [-2,10 14,10]"},
    {U'ħ', FROM_ANY, "h [-2,10 6,10]"},
    {U'ĸ', FROM_ANY, "K"},
    {U'Ŀ', FROM_ANY, "L (10,7)"},
    {U'ŀ', FROM_ANY, "l · beside"},
    {U'Ł', FROM_ANY, "L [-2,4 7,8]"},
    {U'ł', FROM_ANY, "l [0,4 12,8]"},
    {U'Ŋ', FROM_ANY, "N (12,4 12,po 6,p)"},
    {U'Œ', FROM_ANY, "O narrow E narrow fuse"},
    {U'Ŧ', FROM_ANY, "T [2,5 10,5]"},
    {U'ŧ', FROM_ANY, "t [0,4 10,4]"},
    {U'ŋ', FROM_ANY, "n (12,4 12,po 6,p)"},
    {U'Θ', FROM_ANY, "O [3,6 9,6]"},
    {U'Λ', FROM_ANY, "V flip"},
    {U'Є', FROM_ANY, "C (0,6 7,6)"},
    {U'Љ', FROM_ANY, "Л narrow Ь narrow fuse"},
    {U'Њ', FROM_ANY, "H narrow Ь narrow fuse"},
    {U'Џ', FROM_ANY, "П flip (6,0 6,t)"},
    {U'Б', FROM_ANY, "P high flip L bare flip left"},
    {U'Г', FROM_ANY, "L flip"},
    {U'З', FROM_ANY, "3"},
    {U'И', FROM_ANY, "N diagonal mirror"},
    {U'П', FROM_ANY, "H gate"},
    {U'Ф', FROM_ANY, "O squat broad stem centred"},
    {U'Ц', FROM_ANY, "П flip spur"},
    {U'Ч', FROM_ANY, "U upper stem right"},
    {U'Ш', FROM_ANY, "П flip narrow П flip narrow fuse threefold"},
    {U'Щ', FROM_ANY, "Ш spur"},
    {U'Ъ', FROM_ANY, "P flip (-4,12 0,12)"},
    {U'Ы', FROM_ANY, "P flip slim stem beside"},
    {U'Ь', FROM_ANY, "P flip"},
    {U'Ю', FROM_ANY, "stem O slim linked"},
    {U'Я', FROM_ANY, "R mirror"},
    {U'б', FROM_ANY, "o headroom (0,6 0,ao 11,a)"},
    {U'в', FROM_ANY, "B"},
    {U'к', FROM_ANY, "K"},
    {U'м', FROM_ANY, "M diagonal"},
    {U'н', FROM_ANY, "H"},
    {U'т', FROM_ANY, "T"},
    {U'ф', FROM_ANY, "o narrow o narrow fuse (6,a 6,p)"},
    {U'Ґ', FROM_ANY, "L flip (12,12 12,14)"},

    {U'„', FROM_ANY, ", , beside"},
    {U'†', FROM_ANY, "| [0,9 12,9]"},
    {U'‡', FROM_ANY, "| [0,9 12,9; 0,3 12,3]"},
    {U'…', FROM_ANY, ". . beside . beside"},
    {U'›', FROM_ANY, "‹ mirror"},
    {U'₫', FROM_ANY, "đ [0,-3 12,-3]"},
    {U'€', FROM_ANY, "C [-2,8 6,8; -2,4 6,4]"},
    {U'₽', FROM_ANY, "P [-2,2 7,2]"},
    {U'№', FROM_ANY, "N º beside"},
    {U'→', FROM_ANY, "← mirror"},
    {U'↓', FROM_ANY, "↑ flip"},
};

/* Each character, and then the one that stands in for it. */
static const uint32_t look_alikes[] = U"АAВBЕEКKМMНHОOРPСCТTХXЅSІIЈJаaеeоoрpсcуyхxѕsіiјj"
                                      U"ΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧXΓГΠПΦФοoνvκкμµĐÐ"
                                      U"‘'’'‛'‚,ʼ'′'“\"”\"‟\"″\"‐-‑-‒-–-—-―-−-\u00AD-⁄/∕/∙·・·";

const GlyphRecipe *recipe_for(uint32_t codepoint)
{
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        if (recipes[i].codepoint == codepoint) {
            return &recipes[i];
        }
    }
    return NULL;
}

uint32_t look_alike_of(uint32_t codepoint)
{
    for (const uint32_t *pair = look_alikes; *pair; pair += 2) {
        if (pair[0] == codepoint) {
            return pair[1];
        }
    }
    return 0;
}
