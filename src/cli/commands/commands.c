#include "cli/call.h"

extern const Command convert_command, lint_command, explain_command, info_command, render_command,
    diff_command, coverage_command, screens_command, fill_command, specimen_command, import_command,
    build_command, completions_command;

const Command *const commands[] = {
    &convert_command, &lint_command,     &explain_command,     &info_command, &render_command,
    &diff_command,    &coverage_command, &screens_command,     &fill_command, &specimen_command,
    &import_command,  &build_command,    &completions_command, NULL,
};
