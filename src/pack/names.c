/* Two fonts of one folder that have the same name. */
#include "pack/rules.h"

#include "base/path.h"

static Finding repeated_name(Arena *arena, const PackFont *font, const PackFont *earlier)
{
    return (Finding){
        .rule = RULE_DUPLICATE_FONT_NAME,
        .severity = rules[RULE_DUPLICATE_FONT_NAME].severity,
        .at = font->name_at,
        .message =
            str_format(arena,
                       "another font in this folder is also named '%s': TheXTech loads only the "
                       "later one, and Moondust the earlier",
                       font->name),
        .related = earlier->name_at,
        .related_message = "the earlier font",
        .help = "give each font its own name",
    };
}

void pack_check_names(Pack *pack)
{
    Arena *arena = pack->arena;
    Table first_by_name = {.arena = arena};
    for (size_t i = 0; i < pack->fonts.count; i++) {
        PackFont *font = &pack->fonts.items[i];
        if (!font->name_at.file) {
            continue;
        }
        const char *key = str_format(arena, "%s\n%s", path_folder(arena, font->path), font->name);
        const PackFont *first = &pack->fonts.items[table_add(&first_by_name, str_from(key), i)];
        if (first == font) {
            continue;
        }
        if (font->ignored_at_name.rules[RULE_DUPLICATE_FONT_NAME] ||
            first->ignored_at_name.rules[RULE_DUPLICATE_FONT_NAME]) {
            font->silenced++;
        } else {
            VEC_PUSH(arena, &font->findings, repeated_name(arena, font, first));
        }
    }
}
