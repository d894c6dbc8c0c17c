/* The options of one command, from the command line or from a section of the project file. A wrong
 * one is reported to the job, and reads as its default. */
#ifndef FNTC_CLI_OPTIONS_OPTIONS_H
#define FNTC_CLI_OPTIONS_OPTIONS_H

#include "diag/job.h"
#include "image/image.h"

typedef enum {
    CONVERT = 1 << 0,
    LINT = 1 << 1,
    EXPLAIN = 1 << 2,
    INFO = 1 << 3,
    RENDER = 1 << 4,
    DIFF = 1 << 5,
    COVERAGE = 1 << 6,
    SPECIMEN = 1 << 7,
    IMPORT = 1 << 8,
    BUILD = 1 << 9,
    COMPLETIONS = 1 << 10,
    SCREENS = 1 << 11,
    FILL = 1 << 12,

    EVERY = (1 << 13) - 1,
    WRITING = CONVERT | IMPORT,
    READING = CONVERT | LINT | INFO | RENDER | DIFF | COVERAGE | SPECIMEN | SCREENS | FILL,
    RASTERISING = (READING & ~(LINT | SCREENS | COVERAGE | FILL)) | IMPORT,
    RESTYLING = WRITING | INFO | RENDER | SPECIMEN,
} Commands;

typedef enum {
#define OPTION(id, ...) OPTION_##id,
#include "cli/options/all.def"
#undef OPTION
    OPTION_COUNT
} OptionId;

/* The headings of --help for the commands that write fonts. A row names only the last four. */
typedef enum {
    GROUP_OTHER,
    GROUP_SHEET,
    GROUP_COMMON,
    GROUP_TRUETYPE,
    GROUP_CHARACTERS,
    GROUP_STYLE,
    GROUP_TARGET,
    GROUP_PAGES
} OptionGroup;

typedef struct {
    const char *name;
    char letter;
    const char *argument; /* NULL for a flag */
    uint32_t commands;
    const char *help;
    bool is_for_truetype; /* it does nothing to any other font */
    OptionGroup group;
} OptionSpec;

extern const OptionSpec option_specs[OPTION_COUNT];

typedef struct {
    const char *text;
    Span at; /* in the project file */
} OptionValue;

typedef struct {
    Job *job;
    Commands command;
    VEC(OptionValue) values[OPTION_COUNT];
    bool refused[OPTION_COUNT];
    StringList operands;
    Span at; /* the section of the project file */
} Options;

/* An option's argument without the brackets that say that it repeats. */
Str option_argument(const OptionSpec *spec);
bool option_takes_path(const OptionSpec *spec);
/* The values that it may have, with spaces between them; empty if any will do. */
const char *option_choices(Arena *arena, OptionId id);
/* OPTION_COUNT, with a message and a hint, if the command has no such option. */
OptionId option_named(const Options *options, Str name, Span at);
void option_add(Options *options, OptionId id, OptionValue value);
/* `words` ends with NULL. */
void options_parse(Options *options, char *const *words);

bool option_given(const Options *options, OptionId id);
/* The last value, or NULL. */
const char *option_text(const Options *options, OptionId id);
/* The same, with a message if it is absent. */
const char *option_required(const Options *options, OptionId id);
StringList option_list(const Options *options, OptionId id);
bool option_is(const Options *options, OptionId id, const char *value);
/* The position of the last value among the choices; 0 if there is none. */
size_t option_choice(const Options *options, OptionId id);
int32_t option_number(const Options *options, OptionId id, int32_t least, int32_t most,
                      int32_t absent);
/* These are 0 if absent. */
size_t option_bank(const Options *options, OptionId id);
Colour option_colour(const Options *options, OptionId id);
/* Reports the last value as wrong. */
Diag *option_refuse(const Options *options, OptionId id, const char *wanted);

#endif
