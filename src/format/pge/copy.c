/* PGE to PGE without a change: the files as they are. */
#include "base/path.h"
#include "format/pge/pge.h"

static Str renamed_profile(Writer *writer, const Font *font)
{
    const Str text = font->origin.source->bytes;
    const char *name = pge_spell_name(writer, font);
    Buf out = {.arena = writer->job->arena};
    if (font->name_origin.source) {
        const size_t start = span_offset(font->name_origin);
        buf_add(&out, str_slice(text, 0, start));
        buf_text(&out, name);
        buf_add(&out, str_skip(text, start + font->name_origin.text.length));
    } else {
        /* Repeated sections merge, so one at the end disturbs nothing. */
        const char *end = str_contains(text, "\r\n") ? "\r\n" : "\n";
        buf_add(&out, text);
        buf_printf(&out, "%s[font]%sname = %s%s", end, end, name, end);
    }
    return buf_str(&out);
}

static bool asks_for_new_layout(const WriteOptions *options, const Font *font)
{
    const PageOptions *pages = &options->pages;
    const bool limits_pages = pages->max_size || pages->max_pages || pages->power_of_two;
    return limits_pages || (options->strict && font->needs_extensions);
}

bool pge_reuse(Writer *writer, const Original *original, Font *font)
{
    if (font->engine->family != FAMILY_PGE || original->is_changed ||
        asks_for_new_layout(writer->options, font)) {
        return false;
    }
    const Reader *reader = original->reader;

    const Source *profile = font->origin.source;
    const char *folder = path_folder(writer->job->arena, profile->path);
    if (reader->left_folder) {
        diag_add(writer->job, RULE_LAYOUT, font->origin,
                 "the font's files reach out of its folder, so it is laid out afresh");
        return false;
    }
    for (size_t i = 0; i < reader->sources.count; i++) {
        const Source *source = reader->sources.items[i];
        if (source != profile) {
            writer_add(writer, path_under(folder, source->path), source->bytes);
        }
    }
    writer_add(writer, writer->descriptor,
               original->is_renamed ? renamed_profile(writer, font) : profile->bytes);
    return true;
}
