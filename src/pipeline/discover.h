/* Turns what the user named, files, folders, ZIPs and paths into them, into a list of files. */
#ifndef FNTC_PIPELINE_DISCOVER_H
#define FNTC_PIPELINE_DISCOVER_H

#include "pipeline/run.h"

typedef struct {
    Vfs *vfs;
    const char *path;
    const char *folder; /* relative to the folder that was searched */
    bool was_named;
} Input;

typedef VEC(Input) Inputs;

typedef struct {
    const char *what; /* for messages, like "font" */
    bool (*may_be)(const char *name);
    bool (*is)(const Source *head);
    const char *root;           /* NULL, or how far references may reach */
    const StringList *excluded; /* NULL, or folders that are not searched: the outputs */
} Search;

Search search_for_fonts(const char *root);

/* In the order named, and by name within a folder; each file once. Faults go to `run->job`. */
Inputs discover(Run *run, const StringList *paths, const Search *search);
/* For a command that takes one font where others take many. */
bool discover_one(Run *run, const char *path, const char *root, Input *input);

#endif
