/* Keeps of each font what it takes to lay out the captions that are drawn with it. */
#include "format/format.h"
#include "pack/pack.h"

/* Each size of an outline font is drawn anew. */
enum { MOST_TYPEFACES = 64 };

bool captions_share_typeface(const Caption *a, const Caption *b)
{
    return a->bank == b->bank && a->font_size == b->font_size && a->fallbacks == b->fallbacks &&
           a->usual_fallback == b->usual_fallback;
}

void pack_index_captions(Pack *pack, const Game *game)
{
    for (size_t i = 0; i < game->captions.count; i++) {
        const Caption *caption = &game->captions.items[i];
        if (!caption->font || caption->certainty == PLACE_UNKNOWN) {
            continue;
        }
        const size_t index =
            table_add(&pack->captions_by_font, str_from(caption->font), pack->captions.count);
        if (index == pack->captions.count) {
            VEC_PUSH(pack->arena, &pack->captions, (FontCaptions){0});
        }
        FontCaptions *known = &pack->captions.items[index];
        bool is_new = known->count < MOST_TYPEFACES;
        for (size_t k = 0; k < known->count && is_new; k++) {
            is_new = !captions_share_typeface(known->items[k], caption);
        }
        if (is_new) {
            VEC_PUSH(pack->arena, known, caption);
        }
    }
}

/* NULL if the font cannot be drawn in that size. */
static KeptTypeface *typeface_in_size(const Pack *pack, const Reader *reader,
                                      const Caption *caption, TypefaceScope scope)
{
    ReadOptions options = *reader->options;
    options.rasterising.size = caption->font_size;
    Job *job = job_new_under(reader->job);
    Reader again = reader_new(job, reader->vfs, &options);
    const Font *font = font_read(&again, caption->font);
    KeptTypeface *typeface = font ? typeface_of(pack->arena, font, caption->bank, scope) : NULL;
    if (typeface) {
        typeface->font.anchor.height = typeface->font.size;
    }
    job_free(job);
    return typeface;
}

void pack_keep_typefaces(const Pack *pack, Reader *reader, const Font *font, PackFont *summary)
{
    const size_t index = table_get(&pack->captions_by_font, str_from(summary->path));
    const TypefaceScope scope = {.characters = pack->drawn, .has_pixels = pack->keeps_pixels};
    for (size_t i = 0; index != TABLE_NONE && i < pack->captions.items[index].count; i++) {
        const Caption *caption = pack->captions.items[index].items[i];
        const bool is_resized =
            font->is_rasterised && caption->font_size && caption->font_size != (uint32_t)font->size;
        KeptTypeface *typeface = is_resized ? typeface_in_size(pack, reader, caption, scope)
                                            : typeface_of(pack->arena, font, caption->bank, scope);
        if (typeface) {
            typeface->caption = caption;
            pack_add_fallback_glyphs(pack, reader, font, typeface);
            VEC_PUSH(pack->arena, &summary->typefaces, typeface);
        }
    }
}

const KeptTypeface *pack_typeface(const Pack *pack, const Caption *caption)
{
    const PackFont *font = pack_font(pack, caption->font);
    for (size_t i = 0; font && i < font->typefaces.count; i++) {
        const KeptTypeface *typeface = font->typefaces.items[i];
        if (captions_share_typeface(caption, typeface->caption)) {
            return typeface;
        }
    }
    return NULL;
}
