/* The sprites of one group of any SFF, for `fntc import`. */
#include "format/mugen/mugen.h"
#include "format/mugen/sprites.h"

enum { MOST_GROUPS_NAMED = 20 };

bool mugen_sff_probe(const Source *head)
{
    return str_starts_with(head->bytes, STR(SFF_SIGNATURE));
}

static int order_sprites(const void *a, const void *b)
{
    const Sprite *first = a;
    const Sprite *second = b;
    return first->group != second->group ? ORDER(first->group, second->group)
                                         : ORDER(first->item, second->item);
}

static void refuse_group(Job *job, const Source *source, const SpriteFile *file, int32_t group)
{
    Buf groups = {.arena = job->arena};
    size_t count = 0;
    for (size_t i = 0; i < file->sprites.count; i++) {
        const uint16_t own = file->sprites.items[i].group;
        if ((!i || own != file->sprites.items[i - 1].group) && count++ < MOST_GROUPS_NAMED) {
            buf_printf(&groups, "%s%u", i ? ", " : ": ", own);
        }
    }
    const char *fault = group < 0 ? "no group of sprites is chosen"
                                  : str_format(job->arena, "there is no group %d", group);
    diag_advise(diag_add(job, RULE_BAD_CALL, span_file(source), "%s; the file has %zu%s%s", fault,
                         count, buf_cstr(&groups), count > MOST_GROUPS_NAMED ? " and more" : ""),
                "name one with {?--group}");
}

static bool decode(Reader *reader, const Sprite *sprite)
{
    Bitmap *bitmap = sprite->bitmap;
    if (!bitmap->wanted && !bitmap->problem) {
        if (!bitmap_reserve(reader, sprite->origin, bitmap)) {
            return false;
        }
        bitmap_decode(reader->job->arena, bitmap);
    }
    bitmap->wanted = true;
    if (bitmap->problem) {
        diag_add(reader->job, RULE_DAMAGED_FILE, sprite->origin, "sprite %u,%u cannot be read: %s",
                 sprite->group, sprite->item, bitmap->problem);
    }
    return !bitmap->problem;
}

bool mugen_sff_read_group(Reader *reader, const Source *source, int32_t group, Glyphs *glyphs)
{
    SpriteFile file = {0};
    if (!sff_read(reader, source, &file)) {
        return false;
    }
    Sprite *sprites = file.sprites.items;
    sort(sprites, file.sprites.count, sizeof(Sprite), order_sprites);
    for (size_t i = 0; i < file.sprites.count; i++) {
        /* Of two sprites with one number the first wins. */
        if (sprites[i].group != group || (i && !order_sprites(&sprites[i - 1], &sprites[i]))) {
            continue;
        }
        if (!decode(reader, &sprites[i])) {
            return false;
        }
        VEC_PUSH(reader->job->arena, glyphs, sprite_as_glyph(&sprites[i]));
    }
    if (!glyphs->count) {
        refuse_group(reader->job, source, &file, group);
    }
    return glyphs->count > 0;
}
