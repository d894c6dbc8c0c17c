#include "cli/options/sections.h"

#include "base/path.h"
#include "base/reach.h"
#include "syntax/words.h"

bool section_is_lint(const ProjectSection *section)
{
    return strcmp(section->name, "lint") == 0;
}

static const char *project_folder(Arena *arena, const ProjectSetting *setting)
{
    return path_folder(arena, setting->key_at.source->path);
}

/* NULL, with a message, for a path on another computer: Windows would log in there. */
static const char *beside_project(Job *job, const ProjectSetting *setting, Str path)
{
    Arena *arena = job->arena;
    const char *normal = path_normal(arena, path);
    const char *folder = project_folder(arena, setting);
    if (str_starts_with(str_from(normal), STR("//")) && !path_under(folder, normal)) {
        diag_help(diag_add(job, RULE_BAD_CALL, setting->value_at,
                           "a project cannot name a folder on another computer"),
                  "map that folder to a drive letter, or use fntc convert");
        return NULL;
    }
    return path_is_absolute(normal) ? normal : path_or_dot(path_join(arena, folder, normal));
}

/* An unquoted value is a list with commas, where the key may have several. */
static StringList items_of(Job *job, const ProjectSetting *setting, bool is_list, bool is_path)
{
    StringList items = {0};
    for (Str rest = str_from(setting->value); rest.length;) {
        const Str item = is_list && !setting->quoted ? str_trim(str_split(&rest, ','), " \t")
                                                     : str_split(&rest, '\0');
        const char *text =
            is_path ? beside_project(job, setting, item) : str_copy(job->arena, item);
        if (item.length && text) {
            VEC_PUSH(job->arena, &items, text);
        }
    }
    return items;
}

/* The project may be a stranger's, so these reach no further than its own folder. */
static bool is_out_of_reach(const Options *options, OptionId id, const ProjectSetting *setting,
                            const char *path)
{
    Arena *arena = options->job->arena;
    const bool is_confined = id == OPTION_ROOT || id == OPTION_WRITE_BASELINE;
    if (!is_confined || lies_within(arena, project_folder(arena, setting), path)) {
        return false;
    }
    diag_advise(diag_add(options->job, RULE_OUTSIDE_PROJECT, setting->value_at,
                         "this %s lies outside the project's folder, and is not used",
                         setting->key),
                str_format(arena, "if you trust the project, give {?--%s} on the command line",
                           option_specs[id].name));
    return true;
}

static void add_flag(Options *options, OptionId id, const ProjectSetting *setting)
{
    const Str value = str_from(str_lower(options->job->arena, str_from(setting->value)));
    if (word_is_among(value, "true yes on 1")) {
        option_add(options, id, (OptionValue){"", setting->value_at});
    } else if (!word_is_among(value, "false no off 0")) {
        diag_add(options->job, RULE_BAD_CALL, setting->value_at, "%s takes true or false, not '%s'",
                 setting->key, setting->value);
    }
}

static bool is_for_one_call(OptionId id)
{
    return id == OPTION_FIX || id == OPTION_DIFF || id == OPTION_PROJECT ||
           id == OPTION_NO_PROJECT || id == OPTION_FORMAT;
}

static void add_setting(Options *options, const ProjectSetting *setting)
{
    if (strcmp(setting->key, "input") == 0) {
        options->operands = items_of(options->job, setting, true, true);
        return;
    }
    const OptionId id = option_named(options, str_from(setting->key), setting->key_at);
    if (id == OPTION_COUNT) {
        return;
    }
    const OptionSpec *spec = &option_specs[id];
    if (is_for_one_call(id)) {
        diag_help(diag_add(options->job, RULE_BAD_CALL, setting->key_at,
                           "'%s' does not belong in a project", setting->key),
                  "give it on the command line");
    } else if (!spec->argument) {
        add_flag(options, id, setting);
    } else if (!setting->value[0]) {
        diag_help(diag_add(options->job, RULE_BAD_CALL, setting->key_at, "'%s' has no value",
                           setting->key),
                  "a value that starts with # or ; needs quotes");
    } else {
        const StringList items =
            items_of(options->job, setting, spec->argument[0] == '[', option_takes_path(spec));
        for (size_t i = 0; i < items.count; i++) {
            if (!is_out_of_reach(options, id, setting, items.items[i])) {
                option_add(options, id, (OptionValue){items.items[i], setting->value_at});
            }
        }
    }
}

Options section_options(Job *job, const ProjectSection *section)
{
    Options options = {
        .job = job, .command = section_is_lint(section) ? LINT : CONVERT, .at = section->at};
    for (size_t i = 0; i < section->settings.count; i++) {
        add_setting(&options, &section->settings.items[i]);
    }
    return options;
}

Options project_lint_options(Job *job, const Project *project)
{
    for (size_t i = 0; i < project->count; i++) {
        if (section_is_lint(&project->items[i])) {
            return section_options(job, &project->items[i]);
        }
    }
    return (Options){.job = job, .command = LINT};
}
