/* A font without ink that a game draws with. That is one way to hide an element, so it is no error.
 */
#include "pack/rules.h"

void pack_check_blanks(Pack *pack)
{
    for (size_t i = 0; i < pack->fonts.count; i++) {
        const PackFont *font = &pack->fonts.items[i];
        if (!font->repertoire || !font->repertoire->hides_text) {
            continue;
        }
        for (size_t f = 0; f < font->findings.count; f++) {
            Finding *finding = &font->findings.items[f];
            if (finding->rule == RULE_NO_VISIBLE_GLYPH) {
                finding->severity = MIN(finding->severity, SEVERITY_WARNING);
            }
        }
    }
}
