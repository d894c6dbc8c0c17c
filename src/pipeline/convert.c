#include "pipeline/convert.h"

#include "font/compare.h"
#include "font/reshape.h"

#include "pipeline/load.h"

typedef struct {
    const Reader *reader;
    const Conversion *conversion;
    const char *stem;
    Original original;
    Converted *converted;
} Task;

static uint32_t texture_scale(const Conversion *conversion)
{
    const Target *target = conversion->target;
    return target->scales_textures && target->scales_textures(&conversion->write)
               ? conversion->scale
               : 1;
}

static void warn_of_absent(Job *job, const Conversion *conversion, const Font *font)
{
    VEC(uint32_t) absent = {0};
    for (size_t i = 0; i < conversion->expected_chars.count; i++) {
        if (!bank_find(&font->banks[0], conversion->expected_chars.items[i])) {
            VEC_PUSH(job->arena, &absent, conversion->expected_chars.items[i]);
        }
    }
    if (absent.count) {
        diag_help(diag_add(job, RULE_CHAR_ABSENT, font->origin, "the font lacks %s",
                           list_characters(job->arena, absent.items, absent.count)),
                  "take them from another font with --merge");
    }
}

static bool reshape(Job *job, const Conversion *conversion, Font *font)
{
    bool mixes_distances = font->distance_field && conversion->scale > 1;
    for (size_t i = 0; i < conversion->donors.count; i++) {
        mixes_distances |= font->distance_field || conversion->donors.items[i]->distance_field;
        font_merge(job, font, conversion->donors.items[i]);
    }
    if (mixes_distances) {
        diag_help(
            diag_add(job, RULE_CANNOT_CONVERT, font->origin,
                     "a distance field cannot be merged or scaled, because its pixels are not ink"),
            "use the outline font that it was made from");
        return false;
    }
    if (conversion->chars) {
        font_subset(job, font, conversion->chars);
        warn_of_absent(job, conversion, font);
    }
    const bool changed = conversion->donors.count || conversion->scale > 1;
    return (!changed || font_within_limits(job, font, conversion->scale)) &&
           font_scale(job, font, conversion->scale / texture_scale(conversion));
}

static bool has_glyphs(const Font *font)
{
    bool found = false;
    for (size_t i = 0; i < font->bank_count; i++) {
        found |= font->banks[i].count > 0;
    }
    return found;
}

static bool write_and_verify(const Task *task, Writer *writer, Font *font)
{
    const Conversion *conversion = task->conversion;
    Job *job = writer->job;
    const Target *target = conversion->target;
    if (target->reuse && !conversion->repack && target->reuse(writer, &task->original, font)) {
        return verify_files(job, writer->options, &writer->files, font);
    }
    if (!has_glyphs(font)) {
        return writer_refuse(writer, font->origin,
                             conversion->chars ? "check --chars; fntc info lists what the font has"
                                               : "fntc lint may tell the cause",
                             "there is no glyph to write");
    }
    if (!font_write(writer, target, font) ||
        !font_scale(job, font, writer->options->texture_scale)) {
        return false;
    }
    WriteOptions reading = *writer->options;
    reading.engines = writer->judges;
    return verify_files(job, &reading, &writer->files, font);
}

/* `font` is a copy that may be changed; `suffix` tells the banks of one source apart. */
static bool produce(const Task *task, Font font, size_t bank, const char *suffix)
{
    const Conversion *conversion = task->conversion;
    Converted *converted = task->converted;
    Job *job = task->reader->job;
    Arena *arena = job->arena;
    const char *stem = str_format(arena, "%s%s", utf8_without(arena, task->stem, "\\"), suffix);
    if (conversion->name) {
        font.name = str_format(arena, "%s%s", conversion->name, suffix);
    } else if (conversion->target->font_name) {
        font.name = conversion->target->font_name(arena, &font, stem);
    }
    WriteOptions options = conversion->write;
    options.texture_scale = texture_scale(conversion);
    Writer writer = {job, &options, str_format(arena, "%s%s", stem, conversion->target->extension),
                     .stem = writer_safe_stem(arena, stem), .judges = options.engines};
    if (!write_and_verify(task, &writer, &font)) {
        return false;
    }
    for (size_t i = 0; i < writer.files.count; i++) {
        VEC_PUSH(arena, &converted->files, writer.files.items[i]);
    }
    VEC_PUSH(arena, &converted->products,
             (Product){converted->files.count - 1, font.banks[0].count, bank, font.bank_count,
                       font.name});
    return true;
}

static Font with_one_bank(const Font *font, size_t bank)
{
    Font one = *font;
    one.banks = &font->banks[bank];
    one.bank_count = 1;
    return one;
}

static bool produce_each_bank(const Task *task, const Font *font)
{
    Job *job = task->reader->job;
    const bool is_empty = !has_glyphs(font);
    bool *wanted = font_distinct_banks(job, font);
    size_t count = 0;
    for (size_t i = 0; i < font->bank_count; i++) {
        wanted[i] &= font->banks[i].count > 0 || is_empty;
        count += wanted[i];
    }
    for (size_t i = 0; i < font->bank_count; i++) {
        const char *suffix = count > 1 ? str_format(job->arena, "-bank%zu", i) : "";
        if (wanted[i] && !produce(task, with_one_bank(font, i), i, suffix)) {
            return false;
        }
    }
    return true;
}

bool convert_font(Reader *reader, const Conversion *conversion, const char *path, const char *stem,
                  Converted *converted)
{
    Job *job = reader->job;
    Font *font =
        conversion->sheet ? sheet_read(reader, path, conversion->sheet) : font_read(reader, path);
    if (job_settle(job, font && conversion->write.allow_loss) != STATUS_OK || !font) {
        return false;
    }
    const Font as_read = *font;
    const Task task = {reader,
                       conversion,
                       stem,
                       {reader, &as_read,
                        conversion->chars || conversion->donors.count || conversion->scale > 1,
                        conversion->name != NULL},
                       converted};
    *converted = (Converted){.source_banks = font->bank_count, .rasterised = font->is_rasterised};
    const bool holds_banks = conversion->target->holds & HOLDS_BANKS;
    const bool one_bank =
        conversion->banks == BANKS_ONE || (conversion->banks == BANKS_BY_DEFAULT && !holds_banks);
    if (one_bank) {
        if (!font_pick_bank(job, font, conversion->bank)) {
            return false;
        }
        *font = with_one_bank(font, conversion->bank);
    }
    if (!reshape(job, conversion, font)) {
        return false;
    }
    return one_bank || holds_banks ? produce(&task, *font, conversion->bank, "")
                                   : produce_each_bank(&task, font);
}
