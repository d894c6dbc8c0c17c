#include "cli/sections.h"

#include "base/path.h"

bool section_is_lint(const ProjectSection *section)
{
    return strcmp(section->name, "lint") == 0;
}

static const char *beside_project(Arena *arena, const ProjectSetting *setting, Str path)
{
    const char *normal = path_normal(arena, path);
    const char *folder = path_folder(arena, setting->key_at.source->path);
    return path_is_absolute(normal) ? normal : path_or_dot(path_join(arena, folder, normal));
}

/* An unquoted value is a list with commas, where the key may have several. */
static StringList items_of(Arena *arena, const ProjectSetting *setting, bool is_list, bool is_path)
{
    StringList items = {0};
    for (Str rest = str_from(setting->value); rest.length;) {
        const Str item = is_list && !setting->quoted ? str_trim(str_split(&rest, ','), " \t")
                                                     : str_split(&rest, '\0');
        if (item.length) {
            VEC_PUSH(arena, &items,
                     is_path ? beside_project(arena, setting, item) : str_copy(arena, item));
        }
    }
    return items;
}

static void add_flag(Options *options, OptionId id, const ProjectSetting *setting)
{
    static const char *const words[] = {"true", "false", "yes", "no", "on", "off", "1", "0"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (str_is_nocase(str_from(setting->value), words[i])) {
            if (i % 2 == 0) {
                option_add(options, id, (OptionValue){"", setting->value_at});
            }
            return;
        }
    }
    diag_add(options->job, RULE_BAD_CALL, setting->value_at, "%s takes true or false, not '%s'",
             setting->key, setting->value);
}

static bool is_for_one_call(OptionId id)
{
    return id == OPTION_FIX || id == OPTION_DIFF || id == OPTION_PROJECT ||
           id == OPTION_NO_PROJECT || id == OPTION_FORMAT;
}

static void add_setting(Options *options, const ProjectSetting *setting)
{
    Arena *arena = options->job->arena;
    if (strcmp(setting->key, "input") == 0) {
        options->operands = items_of(arena, setting, true, true);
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
            items_of(arena, setting, spec->argument[0] == '[', option_takes_path(spec));
        for (size_t i = 0; i < items.count; i++) {
            option_add(options, id, (OptionValue){items.items[i], setting->value_at});
        }
    }
}

Options section_options(Job *job, const ProjectSection *section)
{
    Options options = {job, section_is_lint(section) ? LINT : CONVERT, .at = section->at};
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
    return (Options){job, .command = LINT};
}
