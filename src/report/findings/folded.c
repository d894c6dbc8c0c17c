/* The text report of a whole game, cut down to a screen or two. Findings of one rule that share
 * their advice make a group, and those of a group that also share their message have one cause. */
#include "report/findings/findings.h"

enum { ROOM = 16, LEAST_ERRORS_OF_A_GROUP = 3, MOST_PLACES = 8 };

typedef struct {
    VEC(const Finding *) findings;
    VEC(size_t) causes; /* of each finding, counted from 0 in the order in which they turn up */
    size_t cause_count;
} Group;

typedef struct {
    Arena *arena;
    VEC(Group) groups;
    Table group_by_key, cause_by_key;
} Folding;

/* A game's findings go by the font that their advice is for, or else by that advice. */
static const char *group_key(Arena *arena, const Finding *finding, size_t list, bool is_games)
{
    Buf key = {.arena = arena};
    buf_printf(&key, "%zu %d %d ", list, (int)finding->rule, (int)finding->severity);
    const Advice *advice = &finding->advice;
    if (is_games && advice->font.count) {
        buf_text(&key, advice->font.items[0]);
    } else if (is_games && finding->rule != RULE_UNDEFINED_FONT) {
        buf_text(&key, advice->pattern ? advice->pattern : finding->message);
    }
    return buf_cstr(&key);
}

static void add_finding(Folding *folding, const Finding *finding, const char *key)
{
    Arena *arena = folding->arena;
    const size_t index = table_add(&folding->group_by_key, str_from(key), folding->groups.count);
    if (index == folding->groups.count) {
        VEC_PUSH(arena, &folding->groups, (Group){0});
    }
    Group *group = &folding->groups.items[index];
    const char *cause_key = str_format(arena, "%zu %s", index, finding->message);
    const size_t cause = table_add(&folding->cause_by_key, str_from(cause_key), group->cause_count);
    group->cause_count = MAX(group->cause_count, cause + 1);
    VEC_PUSH(arena, &group->findings, finding);
    VEC_PUSH(arena, &group->causes, cause);
}

/* How many causes of each group there is room for. */
static size_t causes_to_show(const Folding *folding)
{
    for (size_t each = ROOM; each > 1; each--) {
        size_t shown = 0;
        for (size_t i = 0; i < folding->groups.count; i++) {
            shown += MIN(folding->groups.items[i].cause_count, each);
        }
        if (shown <= ROOM) {
            return each;
        }
    }
    return 1;
}

/* Like `a.def:3, 7, 9`; a file is named only where it changes. */
static void add_place(Buf *out, const Place *place, const Place *before)
{
    if (strcmp(place->file, before->file) != 0 || !place->line) {
        buf_text(out, place->file);
        buf_text(out, place->line ? ":" : "");
    } else if (!out->length) {
        buf_text(out, "line ");
    }
    if (place->line) {
        buf_decimal(out, place->line);
    }
}

/* Prints the first finding of `cause`, and counts the others. With `takes_rest`, these include the
 * findings of all later causes. */
static void print_cause(Text *out, const Group *group, size_t cause, bool takes_rest)
{
    Buf places = {.arena = out->buf.arena};
    const Place *before = NULL;
    size_t others = 0;
    for (size_t i = 0; i < group->findings.count; i++) {
        const Finding *finding = group->findings.items[i];
        const size_t own = group->causes.items[i];
        if (own != cause && !(takes_rest && own > cause)) {
            continue;
        }
        if (!before) {
            finding_print(out, finding);
        } else if (++others <= MOST_PLACES && places.length < 120) {
            buf_text(&places, places.length ? ", " : "");
            add_place(&places, &finding->at, before);
        } else if (!str_ends_with_nocase(buf_str(&places), ", ...")) {
            buf_text(&places, ", ...");
        }
        before = &finding->at;
    }
    if (others) {
        text_add(out, STYLE_CYAN, "  and %zu more like it: ", others);
        text_line(out, STYLE_PLAIN, "%s (--details shows each)", buf_cstr(&places));
    }
    text_end_line(out);
}

static void print_group(Text *out, const Group *group, size_t room)
{
    if (group->findings.items[0]->severity == SEVERITY_ERROR) {
        room = MAX(room, (size_t)LEAST_ERRORS_OF_A_GROUP);
    }
    const size_t shown = MIN(group->cause_count, room);
    for (size_t cause = 0; cause < shown; cause++) {
        print_cause(out, group, cause, cause + 1 == shown);
    }
}

void lint_print_folded(Text *out, const LintView *view)
{
    Arena *arena = out->buf.arena;
    const Pack *pack = &view->lint->pack;
    Folding folding = {
        .arena = arena, .group_by_key = {.arena = arena}, .cause_by_key = {.arena = arena}};
    for (size_t list = 0; list < pack_list_count(pack); list++) {
        const Findings *findings = pack_list(pack, list);
        for (size_t i = 0; i < findings->count; i++) {
            const Finding *finding = &findings->items[i];
            if (finding->severity >= view->least_shown) {
                add_finding(&folding, finding,
                            group_key(arena, finding, list, list < pack->games.count));
            }
        }
    }
    const size_t room = causes_to_show(&folding);
    for (size_t i = 0; i < folding.groups.count; i++) {
        print_group(out, &folding.groups.items[i], room);
    }
}
