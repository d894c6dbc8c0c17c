/* A project file, as a build. */
#ifndef FNTC_CLI_BUILDING_H
#define FNTC_CLI_BUILDING_H

#include "cli/call.h"
#include "pipeline/build/build.h"
#include "pipeline/build/project.h"

typedef struct {
    Build build;
    Options lint;
    VEC(Options) jobs; /* one for each of the build's */
} BuildCall;

/* Faults go to the run's own job. */
BuildCall build_from(Call *call, const Project *project, const char *path);

#endif
