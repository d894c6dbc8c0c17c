#include "cli/options/merging.h"

#include "base/path.h"
#include "cli/options/editing.h"

enum { LARGEST_SIZE = 2048, LARGEST_PERCENT = 1000, FARTHEST_SHIFT = 2048 };

/* Each is false, with a message, if the text is wrong. */
typedef bool DonorSetter(const Options *options, const OptionValue *value, DonorRequest *donor);

static bool set_size(const Options *options, const OptionValue *value, DonorRequest *donor)
{
    Str rest = str_from(value->text);
    int32_t size = 0;
    const bool is_number = str_take_integer(&rest, &size);
    donor->is_percent = str_is(str_trim(rest, " \t"), "%");
    const int32_t most = donor->is_percent ? LARGEST_PERCENT : LARGEST_SIZE;
    if (!is_number || size < 1 || size > most || (rest.length && !donor->is_percent)) {
        diag_add(options->job, RULE_BAD_CALL, value->at,
                 "--merge-size is '%s', but takes 1 to %d pixels, or a share of --size like 120%%",
                 value->text, LARGEST_SIZE);
        return false;
    }
    donor->size = (uint32_t)size;
    return true;
}

static bool set_shift(const Options *options, const OptionValue *value, DonorRequest *donor)
{
    Str rest = str_from(value->text);
    if (!str_take_integer(&rest, &donor->shift) || rest.length || donor->shift < -FARTHEST_SHIFT ||
        donor->shift > FARTHEST_SHIFT) {
        diag_add(options->job, RULE_BAD_CALL, value->at,
                 "--merge-shift is '%s', but takes a whole number from %d to %d", value->text,
                 -FARTHEST_SHIFT, FARTHEST_SHIFT);
        return false;
    }
    return true;
}

static bool add_chars(const Options *options, const OptionValue *value, DonorRequest *donor)
{
    if (!donor->chars) {
        donor->chars = NEW(options->job->arena, CharSet);
    }
    return spec_read(options, value, OPTION_CHARS_FROM,
                     &(SpecSets){donor->chars, donor->chars, donor->chars});
}

/* By its file's name, with or without its folders and its extension. */
static bool is_called(Arena *arena, const char *path, Str name)
{
    const char *own = path_name(path_normal(arena, str_from(path)));
    const Str given = str_from(path_name(path_normal(arena, name)));
    return str_is_nocase(given, own) || str_is_nocase(given, path_stem(arena, own));
}

/* A value is for the font that it names before an `=`, or else for all. */
static void apply(const Options *options, OptionId id, OptionValue value, DonorSetter *set,
                  EditRequest *request)
{
    Arena *arena = options->job->arena;
    const char *equals = strrchr(value.text, '=');
    Str name = STR("");
    if (equals) {
        name = str_trim((Str){value.text, (size_t)(equals - value.text)}, " \t");
        value.text = str_copy(arena, str_trim(str_from(equals + 1), " \t"));
    }
    DonorRequests *const lists[] = {&request->replace, &request->merge};
    bool is_used = false;
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++) {
            DonorRequest *donor = &lists[list]->items[i];
            if (equals && !is_called(arena, donor->path, name)) {
                continue;
            }
            if (!set(options, &value, donor)) {
                return;
            }
            is_used = true;
        }
    }
    if (!is_used) {
        diag_add(options->job, RULE_BAD_CALL, value.at,
                 "--%s is for a font of --merge or --replace, and there is none%s",
                 option_specs[id].name,
                 equals ? str_format(arena, " called '%.*s'", STR_ARG(name)) : "");
    }
}

static DonorRequests listed(const Options *options, OptionId id)
{
    const StringList paths = option_list(options, id);
    DonorRequests donors = {0};
    for (size_t i = 0; i < paths.count; i++) {
        VEC_PUSH(options->job->arena, &donors, (DonorRequest){.path = paths.items[i]});
    }
    return donors;
}

void donors_from(const Options *options, EditRequest *request)
{
    static const struct {
        OptionId id;
        DonorSetter *set;
    } settings[] = {{OPTION_MERGE_SIZE, set_size},
                    {OPTION_MERGE_SHIFT, set_shift},
                    {OPTION_MERGE_CHARS, add_chars}};
    request->replace = listed(options, OPTION_REPLACE);
    request->merge = listed(options, OPTION_MERGE);
    for (size_t s = 0; s < COUNT_OF(settings); s++) {
        const OptionId id = settings[s].id;
        for (size_t i = 0; i < options->values[id].count; i++) {
            apply(options, id, options->values[id].items[i], settings[s].set, request);
        }
    }
}
