/* Reads a game's DEF files within the limits of the run. */
#include "game/mugen/mugen.h"

void languages_add(GameReading *reading, StringList *languages, const char *language, Span at)
{
    if (language[0] && !reading->job->passed_limit && !languages_have(languages, language) &&
        within_limit(reading->job, at, languages->count + 1, LIMIT_GAME_LANGUAGES, "languages")) {
        VEC_PUSH(reading->arena, languages, language);
    }
}

static void report_broken_header(Job *job, Span header)
{
    Diag *diag = diag_add(job, RULE_DAMAGED_FILE, header,
                          "this line does not end in ']', so the engine opens no section here, and "
                          "the fonts below it are lost");
    diag->help = "close the name with ']', and put ';' before anything that follows it";
    diag->severity = SEVERITY_WARNING;
}

void def_file_read_on(GameReading *reading, DefFile *file)
{
    const Source *source = file->unread.source;
    Str broken = {0};
    IniLine line;
    while (def_read_line(file, &line) && reading_spend(reading, (Span){source, line.text}, 0)) {
        if (line.kind == INI_SECTION) {
            within_limit(reading->job, (Span){source, line.key}, file->languages.count,
                         LIMIT_GAME_LANGUAGES, "languages");
            broken = (Str){0};
        } else if (line.kind == INI_BROKEN) {
            broken = line.text;
        } else if (broken.data && line.kind == INI_CONTENT &&
                   (key_lists_font(line.key) || str_ends_with_nocase(line.key, ".font"))) {
            report_broken_header(reading->job, (Span){source, broken});
            broken = (Str){0};
        }
    }
}

DefFile *def_file_parse(GameReading *reading, const Source *source)
{
    DefFile *file = def_start(reading->arena, source);
    def_file_read_on(reading, file);
    return file;
}
