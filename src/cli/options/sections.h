/* The sections of the project file, as options. */
#ifndef FNTC_CLI_OPTIONS_SECTIONS_H
#define FNTC_CLI_OPTIONS_SECTIONS_H

#include "cli/options/options.h"
#include "pipeline/build/project.h"

#define DEFAULT_PROJECT "fntc.ini"

bool section_is_lint(const ProjectSection *section);
/* The key `input` gives the operands. Paths become relative to the current folder. */
Options section_options(Job *job, const ProjectSection *section);
/* The project's [lint] section, or no options if it has none. */
Options project_lint_options(Job *job, const Project *project);

#endif
