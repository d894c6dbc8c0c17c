/* Looks through a folder, on disk or in a ZIP, for the files of one kind. */
#ifndef FNTC_PIPELINE_INPUT_SEARCH_H
#define FNTC_PIPELINE_INPUT_SEARCH_H

#include "format/format.h"
#include "pipeline/run.h"

typedef struct {
    Vfs *vfs;
    const char *path;
    const char *folder; /* relative to the folder that was searched */
    bool was_named;
} Input;

typedef VEC(Input) Inputs;

typedef struct {
    Vfs *vfs;
    const char *path;
    size_t found;
    const char *named_only; /* NULL, or a file here that would be taken if it were named */
} SearchedFolder;

/* What searches met besides their finds. Start with all zeros; each search adds to it. */
typedef struct {
    VEC(SearchedFolder) folders; /* those that the user named */
    Inputs not_taken;   /* files whose names were promising; `was_named` if taken for that */
    StringList outputs; /* those of `excluded` that a search went round */
} SearchRecord;

typedef struct {
    const char *what; /* for messages, like "font" */
    ExtensionKind (*kind_of)(const char *name);
    /* Gets FORMAT_HEAD_BYTES of a file, and after a "no" as much as a text may have. */
    bool (*is)(const Source *head);
    const char *root;                  /* NULL, or how far references may reach */
    const StringList *excluded;        /* NULL, or folders that are not searched: the outputs */
    const StringList *patterns;        /* NULL, or those of --exclude */
    bool (*hides)(const Source *head); /* asked of EXTENSION_RARE */
    SearchRecord *record;              /* may be NULL */
    bool allows_empty;                 /* the caller sees to search_report_empty */
} Search;

Search search_for_fonts(const char *root);
/* Adds to `found`, by name within each folder. Faults go to `run->job`. */
void search_folder(Run *run, const Search *search, Vfs *vfs, const char *folder, Inputs *found);
/* Says that no `what` was found there. */
void search_report_empty(Run *run, const char *what, const SearchedFolder *folder);
/* The files that were not taken, and that nothing has read since as part of a font or a game. */
StringList search_passed_over(Arena *arena, const SearchRecord *record);

#endif
