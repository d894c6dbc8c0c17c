#include "pipeline/convert/convert.h"

#include "base/path.h"
#include "font/compare.h"
#include "font/reshape.h"

#include "format/format.h"
#include "lint/recover.h"
#include "pipeline/input/load.h"

typedef struct {
    Job *job;
    const Conversion *conversion;
    const ConversionRecipe *recipe;
    const char *stem, *suffix;
    Original original;
    FillReport filled;
    Converted *converted;
} Task;

static bool has_glyphs(const Font *font)
{
    for (size_t i = 0; i < font->bank_count; i++) {
        if (font->banks[i].count) {
            return true;
        }
    }
    return false;
}

static bool write_and_verify(const Task *task, Writer *writer, Font *font)
{
    const Target *target = task->conversion->target;
    if (target->reuse && !task->conversion->repack &&
        target->reuse(writer, &task->original, font)) {
        return verify_files(writer, font);
    }
    if (!has_glyphs(font)) {
        return writer_refuse(writer, font->origin,
                             task->recipe->edits.chars
                                 ? "check {?--chars}; to list what the font has: {info @}"
                                 : "to look for the cause: {lint @}",
                             "there is no glyph to write");
    }
    return font_write(writer, target, font) && verify_files(writer, font);
}

/* `font` is a copy that may be changed; `bank_suffix` tells the banks of one source apart. */
static bool produce(const Task *task, Font font, size_t bank, const char *bank_suffix)
{
    const Conversion *conversion = task->conversion;
    Converted *converted = task->converted;
    Arena *arena = task->job->arena;
    const char *suffix = str_format(arena, "%s%s", task->suffix, bank_suffix);
    const char *stem = str_format(arena, "%s%s", path_portable_stem(arena, task->stem), suffix);
    if (conversion->name) {
        font.name = str_format(arena, "%s%s", conversion->name, suffix);
    } else if (conversion->target->font_name) {
        font.name = conversion->target->font_name(arena, &font, stem);
    } else if (task->suffix[0]) {
        /* Games file a loaded font under its name. */
        font.name = str_format(arena, "%s%s", font.name, task->suffix);
    }
    Writer writer = {.job = task->job,
                     .options = &conversion->write,
                     .descriptor = str_format(arena, "%s%s", stem, conversion->target->extension),
                     .stem = writer_safe_stem(arena, stem),
                     .judges = conversion->write.engines};
    if (!write_and_verify(task, &writer, &font)) {
        return false;
    }
    for (size_t i = 0; i < conversion->slots.count; i++) {
        if (!conversion->target->slots->admits(&writer, &font, conversion->slots.items[i])) {
            return false;
        }
    }
    VEC_APPEND(arena, &converted->files, writer.files.items, writer.files.count);
    VEC_PUSH(arena, &converted->products,
             (Product){.descriptor = converted->files.count - 1,
                       .glyphs = font.banks[0].count,
                       .bank = bank,
                       .banks = font.bank_count,
                       .exact_size = writer.exact.size,
                       .name = font.name,
                       .usage = writer.usage,
                       .filled = task->filled});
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
    const bool is_empty = !has_glyphs(font);
    const bool *distinct = font_distinct_banks(task->job, font);
    VEC(size_t) wanted = {0};
    for (size_t i = 0; i < font->bank_count; i++) {
        if (distinct[i] && (font->banks[i].count || is_empty)) {
            VEC_PUSH(task->job->arena, &wanted, i);
        }
    }
    for (size_t i = 0; i < wanted.count; i++) {
        const size_t bank = wanted.items[i];
        const char *suffix = wanted.count > 1 ? str_format(task->job->arena, "-bank%zu", bank) : "";
        if (!produce(task, with_one_bank(font, bank), bank, suffix)) {
            return false;
        }
    }
    return true;
}

static bool produce_banks(const Task *task, const Font *font)
{
    const Conversion *conversion = task->conversion;
    if ((conversion->target->holds & HOLDS_BANKS) && conversion->banks != BANKS_ONE) {
        return produce(task, *font, 0, "");
    }
    if (conversion->banks == BANKS_ALL) {
        return produce_each_bank(task, font);
    }
    return produce(task, with_one_bank(font, conversion->bank), conversion->bank, "");
}

static bool is_copied(const Conversion *conversion, const ConversionRecipe *recipe,
                      const Font *font)
{
    const Target *target = conversion->target;
    return !recipe->steps.count && !conversion->repack && target->copies &&
           target->copies(&conversion->write, font);
}

/* Links and overlapping cells can give a small shared file many pixels, which each font writes
 * anew. */
static bool count_writing(Reader *reader, const Font *font)
{
    const Source *largest = NULL;
    for (size_t i = 1; i < reader->sources.count; i++) {
        const Source *source = reader->sources.items[i];
        if (!largest || source->bytes.length > largest->bytes.length) {
            largest = source;
        }
    }
    return !largest || reader_count_work(reader, largest, font_bytes(font, 1));
}

static bool follow_recipe(Task *task, Reader *reader, const Font *as_read)
{
    Job *job = task->job;
    const Conversion *conversion = task->conversion;
    const ConversionRecipe *recipe = task->recipe;
    if (job_settle(job, as_read && conversion->write.allow_loss) != STATUS_OK || !as_read ||
        !count_writing(reader, as_read)) {
        return false;
    }
    Font font = *as_read;
    if (!is_copied(conversion, recipe, as_read)) {
        recover_glyphs(reader, &font);
    }
    Editing editing = {.job = job, .font = &font, .bank = conversion->bank};
    if (!steps_apply(&recipe->steps, &recipe->edits, &editing) ||
        !font_pick_bank(job, &font, conversion->bank)) {
        return false;
    }
    task->converted->source_banks = font.bank_count;
    if (editing.lacks_expected && conversion->denies_absent) {
        diag_help(diag_add(job, RULE_CANNOT_CONVERT, font.origin,
                           "characters are absent, and the project denies warnings"),
                  "to accept that, add 'ignore = char-absent' under [lint]");
        return false;
    }
    task->filled = editing.filled;
    task->original = (Original){.reader = reader,
                                .font = as_read,
                                .is_changed = recipe->steps.count > 0,
                                .is_renamed = conversion->name || conversion->slots.count};
    return produce_banks(task, &font);
}

Font *convert_read(Reader *reader, const Conversion *conversion, const char *path)
{
    return conversion->sheet ? sheet_read(reader, path, conversion->sheet)
                             : font_read(reader, path);
}

bool convert_font(Reader *reader, const Conversion *conversion, const Font *font, const char *stem,
                  Converted *converted)
{
    Task task = {
        .job = reader->job, .conversion = conversion, .stem = stem, .converted = converted};
    *converted = (Converted){.rasterised = font && font->is_rasterised};
    const bool size_counts =
        converted->rasterised || conversion->recipes.items[0].has_outline_donor;
    for (size_t i = 0; i < (size_counts ? conversion->recipes.count : 1); i++) {
        task.recipe = &conversion->recipes.items[i];
        task.suffix = size_counts ? task.recipe->suffix : "";
        if (i > 0 && converted->rasterised) {
            reader->options = &task.recipe->read;
            font = convert_read(reader, conversion, reader->sources.items[0]->path);
        }
        if (!follow_recipe(&task, reader, font)) {
            return false;
        }
    }
    return true;
}
