#include "cli/options/editing.h"

#include "base/hint.h"
#include "cli/options/merging.h"
#include "cli/options/restyling.h"

enum { WIDEST_DISTANCE = 4096 };

static void advise_on_spec(Arena *arena, Diag *diag, Str wrong, OptionId from_file)
{
    Hint hint = {.typed = wrong};
    Buf names = {.arena = arena};
    for (const NamedSet *set = named_sets; set->name; set++) {
        hint_offer(&hint, set->name);
        buf_printf(&names, "%s%s", names.length ? ", " : "", set->name);
    }
    diag_advise(diag, str_format(arena,
                                 "write codes like 32-126,0xA0-0xFF,U+20AC, or a set (%s); {?--%s} "
                                 "takes the characters themselves from a file",
                                 buf_cstr(&names), option_specs[from_file].name));
    diag_suggest(diag, hint.best);
}

bool spec_read(const Options *options, const OptionValue *spec, OptionId from_file,
               const SpecSets *sets)
{
    Str wrong;
    if (charset_split_spec(sets, str_from(spec->text), &wrong)) {
        return true;
    }
    Diag *diag = diag_add(options->job, RULE_BAD_CALL, spec->at,
                          "'%.*s' is no character code, range or set", STR_ARG(wrong));
    advise_on_spec(options->job->arena, diag, wrong, from_file);
    return false;
}

static void read_specs(const Options *options, OptionId id, OptionId from_file,
                       const SpecSets *sets)
{
    for (size_t i = 0; i < options->values[id].count; i++) {
        spec_read(options, &options->values[id].items[i], from_file, sets);
    }
}

FillRequest fill_request_from(const Options *options)
{
    Arena *arena = options->job->arena;
    FillRequest request = {.texts = option_list(options, OPTION_FILL_FROM),
                           .columns = option_list(options, OPTION_COLUMN),
                           .shapes = option_list(options, OPTION_SHAPES)};
    if (option_given(options, OPTION_FILL) || request.texts.count) {
        request.required = NEW(arena, CharSet);
        request.wished = NEW(arena, CharSet);
        read_specs(options, OPTION_FILL, OPTION_FILL_FROM,
                   &(SpecSets){request.required, request.required, request.wished});
    } else if (request.shapes.count) {
        diag_advise(diag_add(options->job, RULE_BAD_CALL,
                             options->values[OPTION_SHAPES].items[0].at,
                             "--shapes is given, but nothing to make from them"),
                    "say which characters with {?--fill} or {?--fill-from}");
    }
    return request;
}

static void read_chars(const Options *options, EditRequest *request)
{
    if (!option_given(options, OPTION_CHARS) && !request->chars_from.count) {
        return;
    }
    CharSet *chars = NEW(options->job->arena, CharSet);
    CharSet *singles = NEW(options->job->arena, CharSet);
    read_specs(options, OPTION_CHARS, OPTION_CHARS_FROM, &(SpecSets){singles, chars, chars});
    for (uint32_t c = charset_next(singles, 0); c <= UNICODE_LAST;
         c = charset_next(singles, c + 1)) {
        charset_add(chars, c);
    }
    request->chars = chars;
    request->expected = singles;
}

static Distance distance_from(const Options *options, OptionId id, int32_t least)
{
    return (Distance){option_given(options, id),
                      option_number(options, id, least, WIDEST_DISTANCE, 0)};
}

EditRequest edit_request_from(const Options *options)
{
    EditRequest request = {
        .plain = restyling_from(options),
        .chars_from = option_list(options, OPTION_CHARS_FROM),
        .fill = fill_request_from(options),
    };
    request.plain.line_height = distance_from(options, OPTION_LINE_HEIGHT, 1);
    request.plain.without_kerning = option_given(options, OPTION_NO_KERNING);
    request.plain.has_even_digits = option_given(options, OPTION_TABULAR);
    /* A drawn grid has no advances but those that these two give it as it is cut. */
    if (options->command != IMPORT) {
        request.plain.spacing = distance_from(options, OPTION_SPACING, -WIDEST_DISTANCE);
        request.plain.space_width = distance_from(options, OPTION_SPACE_WIDTH, 1);
    }
    read_chars(options, &request);
    donors_from(options, &request);
    return request;
}
