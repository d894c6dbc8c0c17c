#include "pipeline/convert/conversion.h"

#include "font/reshape.h"
#include "pipeline/input/load.h"

/* Adds the characters of the texts to both sets; `also` may be NULL. */
static bool add_texts(Run *run, const StringList *paths, const StringList *columns, Sources *reads,
                      CharSet *set, CharSet *also)
{
    const Translations translations = load_translations(run, paths, columns, reads);
    for (size_t t = 0; t < translations.count; t++) {
        for (size_t i = 0; i < translations.items[t]->uses.count; i++) {
            const uint32_t codepoint = translations.items[t]->uses.items[i].codepoint;
            charset_add(set, codepoint);
            if (also) {
                charset_add(also, codepoint);
            }
        }
    }
    return !paths->count || job_settle(run->job, false) == STATUS_OK;
}

bool fill_prepare(Run *run, const FillRequest *request, Sources *reads, FillOptions *options)
{
    bool sound = add_texts(run, &request->texts, &request->columns, reads, request->required, NULL);
    const Source **shapes = NEW_ARRAY(run->arena, const Source *, request->shapes.count);
    for (size_t i = 0; i < request->shapes.count; i++) {
        shapes[i] = load_named_file(run, request->shapes.items[i], reads);
        if (!shapes[i]) {
            sound = false;
        }
    }
    *options = (FillOptions){.required = request->required,
                             .wished = request->wished,
                             .shapes = shapes,
                             .shape_count = request->shapes.count};
    return sound;
}

/* The members of `set`, which may be NULL, that are also in `kept`. */
static const CharSet *only_kept(Arena *arena, const CharSet *set, const CharSet *kept)
{
    if (!set || !kept) {
        return set;
    }
    CharSet *both = NEW(arena, CharSet);
    for (size_t i = 0; i < sizeof both->bits; i++) {
        both->bits[i] = set->bits[i] & kept->bits[i];
    }
    return both;
}

static void warn_of_dropped_fill(Run *run, const CharSet *asked, const CharSet *kept)
{
    Codepoints dropped = {0};
    for (uint32_t c = charset_next(asked, ' ' + 1); c <= UNICODE_LAST;
         c = charset_next(asked, c + 1)) {
        if (!charset_has(kept, c)) {
            VEC_PUSH(run->arena, &dropped, c);
        }
    }
    if (dropped.count) {
        diag_advise(diag_add(run->job, RULE_CHAR_ABSENT, (Span){0},
                             "--chars leaves out what --fill asks for: %s",
                             list_characters(run->arena, dropped.items, dropped.count)),
                    "name them in both, or leave out {!--chars}");
    }
}

/* Texts come first, because they say what to take from the fonts. */
static bool read_shared_edits(Run *run, Conversion *conversion, Edits *edits)
{
    const EditRequest *request = &conversion->request;

    *edits = request->plain;
    edits->chars = request->chars;
    edits->expected = request->expected;
    if (!add_texts(run, &request->chars_from, &request->fill.columns, &conversion->reads,
                   request->chars, request->expected) ||
        !fill_prepare(run, &request->fill, &conversion->reads, &edits->fill)) {
        return false;
    }
    if (edits->chars && edits->fill.required) {
        warn_of_dropped_fill(run, edits->fill.required, edits->chars);
    }
    edits->fill.required = only_kept(run->arena, edits->fill.required, edits->chars);
    edits->fill.wished = only_kept(run->arena, edits->fill.wished, edits->chars);
    return true;
}

/* What an outline font has to draw: what is kept, and the letters that --fill learns from. */
static const CharSet *characters_to_draw(Arena *arena, const Edits *edits)
{
    if (!edits->chars || !(edits->fill.required || edits->fill.wished)) {
        return edits->chars;
    }
    CharSet *set = arena_copy(arena, edits->chars, sizeof *set);
    for (uint32_t c = ' '; c < ASCII_LAST; c++) {
        charset_add(set, c);
    }
    return set;
}

static const Font *read_donor(Run *run, Conversion *conversion, const DonorRequest *request,
                              ReadOptions read)
{

    if (request->is_percent && !read.rasterising.size) {
        diag_advise(diag_add(run->job, RULE_BAD_CALL, (Span){0},
                             "--merge-size is a share of --size, which is not given"),
                    "give it in pixels, or add {?--size}");
        return NULL;
    }
    if (request->size) {
        read.rasterising.size = request->is_percent
                                    ? MAX((read.rasterising.size * request->size + 50) / 100, 1)
                                    : request->size;
    }
    read.rasterising.is_donor = true;
    if (request->chars) {
        read.rasterising.wanted = only_kept(run->arena, request->chars, read.rasterising.wanted);
    }
    const Font *loaded =
        load_donor(run, request->path, &read, conversion->write.allow_loss, &conversion->reads);
    if (!loaded) {
        return NULL;
    }
    if (request->size && !loaded->is_rasterised) {
        diag_add(run->job, RULE_LAYOUT, (Span){0},
                 "--merge-size had no effect on '%s': it is for outline fonts", request->path)
            ->severity = SEVERITY_WARNING;
    }
    Font *donor = arena_copy(run->arena, loaded, sizeof *loaded);
    donor->baseline = saturate((int64_t)font_baseline(run->job, donor) - request->shift);
    donor->has_baseline = true;
    if (request->chars) {
        font_subset(run->job, donor, request->chars);
    }
    return donor;
}

static bool read_donors(Run *run, Conversion *conversion, const DonorRequests *requests,
                        ConversionRecipe *recipe, Donors *donors)
{
    bool sound = true;
    for (size_t i = 0; i < requests->count; i++) {
        const Font *donor = read_donor(run, conversion, &requests->items[i], recipe->read);
        if (!donor) {
            sound = false;
            continue;
        }
        VEC_PUSH(run->arena, donors, donor);
        if (donor->is_rasterised) {
            recipe->has_outline_donor = true;
        }
    }
    return sound;
}

static bool add_recipe(Run *run, Conversion *conversion, ConversionRecipe recipe)
{
    const EditRequest *request = &conversion->request;
    const bool has_replacing =
        read_donors(run, conversion, &request->replace, &recipe, &recipe.edits.replacing);
    if (!read_donors(run, conversion, &request->merge, &recipe, &recipe.edits.merging) ||
        !has_replacing) {
        return false;
    }
    if (recipe.has_outline_donor) {
        /* The size is the donor's. It serves the input only if that has none of its own. */
        recipe.read.rasterising.default_size = recipe.read.rasterising.size;
        recipe.read.rasterising.size = 0;
    } else {
        /* With such a donor they are for it alone, to match a border that the input has. */
        edits_take_effects(&recipe.edits, &recipe.read);
    }
    recipe.steps = steps_for(run->arena, &recipe.edits);
    VEC_PUSH(run->arena, &conversion->recipes, recipe);
    return true;
}

void conversion_retire(Arena *keep, Conversion *conversion)
{
    const ConversionRecipe recipe = {.has_outline_donor =
                                         conversion->recipes.count &&
                                         conversion->recipes.items[0].has_outline_donor};
    conversion->recipes.items = arena_copy(keep, &recipe, sizeof recipe);
    conversion->recipes.count = conversion->recipes.capacity = 1;
    Sources names = {0};
    for (size_t i = 0; i < conversion->reads.count; i++) {
        const Source name = {.path =
                                 str_copy(keep, str_from(source_file(conversion->reads.items[i])))};
        VEC_PUSH(keep, &names, arena_copy(keep, &name, sizeof name));
    }
    conversion->reads = names;
}

bool conversion_prepare(Run *run, Conversion *conversion)
{
    ConversionRecipe recipe = {.read = conversion->read, .suffix = ""};
    if (!read_shared_edits(run, conversion, &recipe.edits)) {
        return false;
    }
    recipe.read.rasterising.wanted = characters_to_draw(run->arena, &recipe.edits);
    const Sizes sizes = recipe.read.rasterising.sizes;
    if (sizes.count <= 1) {
        return add_recipe(run, conversion, recipe);
    }
    for (size_t i = 0; i < sizes.count; i++) {
        recipe.read.rasterising.size = sizes.items[i];
        recipe.suffix = str_format(run->arena, "-%u", sizes.items[i]);
        if (!add_recipe(run, conversion, recipe)) {
            return false;
        }
    }
    return true;
}
