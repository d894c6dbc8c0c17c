/* Turns what the user named, files, folders, ZIPs and paths into them, into a list of files. */
#ifndef FNTC_PIPELINE_INPUT_DISCOVER_H
#define FNTC_PIPELINE_INPUT_DISCOVER_H

#include "pipeline/input/search.h"

/* In the order named, and by name within a folder; each file once. Faults go to `run->job`. */
Inputs discover(Run *run, const StringList *paths, const Search *search);
/* For a command that takes one font where others take many. */
bool discover_one(Run *run, const char *path, const char *root, Input *input);

#endif
