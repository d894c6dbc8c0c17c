/* The project file, fntc.ini. */
#ifndef FNTC_PIPELINE_BUILD_PROJECT_H
#define FNTC_PIPELINE_BUILD_PROJECT_H

#include "pipeline/run.h"

typedef struct {
    const char *key; /* in lower case */
    const char *value;
    bool quoted;
    Span key_at, value_at;
} ProjectSetting;

typedef struct {
    const char *name; /* in lower case */
    Span at;
    VEC(ProjectSetting) settings;
} ProjectSection;

typedef VEC(ProjectSection) Project;

bool project_parse(Job *job, const Source *source, Project *project);
/* For a project that names the inputs: from here on, no text from outside its folder is shown or
 * fixed. */
void project_confine(Run *run, const char *path);
/* Faults go to the run's own job. */
bool project_read(Run *run, const char *path, Project *project);

#endif
