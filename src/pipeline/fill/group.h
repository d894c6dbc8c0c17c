/* Fonts that share files are filled in turn, and stand or fall together. */
#ifndef FNTC_PIPELINE_FILL_GROUP_H
#define FNTC_PIPELINE_FILL_GROUP_H

#include "pipeline/fill/game.h"
#include "pipeline/fill/needs.h"
#include "pipeline/fill/undo.h"

typedef struct {
    const Input *input;
    const PackFont *summary;
    StringList real_files; /* of the summary's, without links */
    ReadOptions read;
    Needs needs;
    FilledFont result;
} GroupMember;

typedef struct {
    VEC(GroupMember *) members;
    Plan changes;
    UndoSet undo;
} FontGroup;

typedef VEC(FontGroup) FontGroups;

/* Leaves out those in which no font needs anything. */
FontGroups groups_of(Arena *arena, GroupMember *members, size_t count);
/* Sets the results, and what is to change. It writes nothing. Any thread may call this. */
void group_fill(Run *run, Job *job, FontGroup *group, const GameFillOptions *options);

#endif
