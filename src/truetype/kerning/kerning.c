#include "truetype/kerning/kerning.h"

#include "base/bounds.h"
#include "truetype/kerning/pair_rows.h"

#include <inttypes.h>
#include <math.h>

enum { BYTES_PER_CHARACTER = 256 };

/* Until the end, pairs hold the ranks of their characters and not the code points. A pair's turn
 * is the higher rank, and comes after all others if the two are letters of different scripts. */
typedef struct {
    const KerningRequest *request;
    PairGathering pairing;
    PairRow row;
    Kernings pairs;
    uint64_t found;
    uint64_t *found_by_turn;
    size_t turn_end; /* later pairs are left out */
} Collector;

static void collect_row(Collector *collector, uint32_t first_slot, Script script)
{
    const Chosen *chosen = &collector->pairing.chosen;
    const Slot first = chosen->slots[first_slot];
    PairRow *row = &collector->row;
    pair_row_fill(row, first_slot, script);
    for (uint32_t i = 0; i < row->count; i++) {
        const Slot second = chosen->slots[row->seconds[i]];
        const bool is_common = second.script == SCRIPT_COMMON;
        const bool is_mixed = !is_common && second.script != script;
        const bool belongs_here = first.script == SCRIPT_COMMON
                                      ? script == (is_common ? SCRIPT_LATIN : second.script)
                                      : !is_mixed || script_runs_leftwards(script) ==
                                                         script_runs_leftwards(second.script);
        const double pixels =
            row->cells[row->seconds[i]].units * collector->request->pixels_per_unit;
        if (!belongs_here || fabs(pixels) < 0.5) {
            continue;
        }
        const size_t turn = MAX(first.rank, second.rank) + (is_mixed ? chosen->count : 0);
        collector->found++;
        collector->found_by_turn[turn]++;
        if (turn < collector->turn_end && collector->pairs.count < MOST_KERNING_PAIRS) {
            const int32_t whole = (int32_t)MIN(fabs(pixels) + 0.5, (double)LIMIT_METRIC);
            const int32_t amount = pixels < 0 ? -whole : whole;
            VEC_PUSH(chosen->arena, &collector->pairs,
                     row->first_is_left ? (Kerning){first.rank, second.rank, amount}
                                        : (Kerning){second.rank, first.rank, amount});
        }
    }
}

/* Digits and punctuation take the script of the other character, or else count as Latin. */
static void collect(Collector *collector)
{
    PairGathering *pairing = &collector->pairing;
    collector->pairs.count = 0;
    collector->found = 0;
    for (uint32_t slot = 0; slot < pairing->chosen.count; slot++) {
        const Script own = pairing->chosen.slots[slot].script;
        if (own != SCRIPT_COMMON) {
            collect_row(collector, slot, own);
            continue;
        }
        for (size_t script = 0; script < SCRIPT_COUNT && pairing->rules[slot].first; script++) {
            if (pairing->scripts & script_bit((Script)script)) {
                collect_row(collector, slot, (Script)script);
            }
        }
    }
}

static void keep_earliest_turns(Job *job, Collector *collector)
{
    const MappedList *characters = collector->request->characters;
    size_t end = 0;
    for (uint64_t kept = 0; kept + collector->found_by_turn[end] <= MOST_KERNING_PAIRS; end++) {
        kept += collector->found_by_turn[end];
    }
    collector->turn_end = end;
    collector->pairing.gpos.steps = collector->pairing.gdef.steps = 0;
    collector->pairing.kern.steps = 0;
    collect(collector);
    const bool only_mixed = end >= characters->count;
    diag_advise(diag_add(job, RULE_NOT_KEPT, span_file(collector->request->source),
                         "these characters have %" PRIu64
                         " kerning pairs, and a font takes %d: left "
                         "out are %s letters of different scripts%s",
                         collector->found, MOST_KERNING_PAIRS,
                         only_mixed ? "only pairs of" : "the pairs of",
                         only_mixed ? ""
                                    : str_format(job->arena, ", and of characters from U+%04X on",
                                                 characters->items[end].codepoint)),
                "name the characters that the game needs with {?--chars} or {?--chars-from}");
}

/* One stable pass of a counting sort. */
static void sort_by_rank(const Chosen *chosen, const Kernings *from, Kerning *to, bool by_first)
{
    uint32_t *starts = NEW_ARRAY(chosen->arena, uint32_t, chosen->count + 1);
    for (size_t i = 0; i < from->count; i++) {
        starts[(by_first ? from->items[i].first : from->items[i].second) + 1]++;
    }
    for (uint32_t rank = 0; rank < chosen->count; rank++) {
        starts[rank + 1] += starts[rank];
    }
    for (size_t i = 0; i < from->count; i++) {
        to[starts[by_first ? from->items[i].first : from->items[i].second]++] = from->items[i];
    }
}

/* Two scripts that run leftwards can reach one pair from GPOS and from `kern`. */
static void give_pairs(Job *job, const Collector *collector, Font *font)
{
    const Chosen *chosen = &collector->pairing.chosen;
    const Mapped *characters = collector->request->characters->items;
    const size_t count = collector->pairs.count;
    const Kernings by_second = {NEW_ARRAY(chosen->arena, Kerning, count), count, count};
    Kerning *pairs = NEW_ARRAY(job->arena, Kerning, count);
    sort_by_rank(chosen, &collector->pairs, by_second.items, false);
    sort_by_rank(chosen, &by_second, pairs, true);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Kerning pair = {characters[pairs[i].first].codepoint,
                              characters[pairs[i].second].codepoint, pairs[i].amount};
        if (!kept || pair.first != pairs[kept - 1].first || pair.second != pairs[kept - 1].second) {
            pairs[kept++] = pair;
        }
    }
    font->kerning = pairs;
    font->kerning_count = kept;
}

static Span span_of(const KerningRequest *request, const SfntTable *table)
{
    const bool is_in_file = request->sfnt->bytes.data == request->source->bytes.data;
    return is_in_file ? (Span){request->source, str_slice(table->bytes, 0, 0)}
                      : span_file(request->source);
}

static bool is_sound(Job *job, const KerningRequest *request, SfntTable *table, const char *tag)
{
    if (sfnt_spend(table, 0)) {
        return true;
    }
    diag_advise(
        diag_add(job, RULE_DAMAGED_TABLE, span_of(request, table),
                 "the '%s' table %s, so the kerning cannot be read", tag,
                 table->is_damaged ? "is damaged" : "takes more steps than the limit allows"),
        table->is_damaged ? "restore the font from its source; {--no-kerning} does without"
                          : "choose fewer characters with {?--chars}; {--no-kerning} does without");
    return false;
}

static bool all_are_sound(Job *job, Collector *collector)
{
    PairGathering *pairing = &collector->pairing;
    return is_sound(job, collector->request, &pairing->gpos, "GPOS") &&
           is_sound(job, collector->request, &pairing->gdef, "GDEF") &&
           is_sound(job, collector->request, &pairing->kern, "kern");
}

static void report_unsupported(Job *job, const KerningRequest *request, const char *tag,
                               const char *what)
{
    if (what) {
        diag_advise(
            diag_add(job, RULE_UNSUPPORTED_TABLE, span_file(request->source),
                     "the '%s' table has %s, which fntc does not read: kerning may be missing", tag,
                     what),
            "{--no-kerning} leaves all of it out; to look at the font: {render @}");
    }
}

static void report_gaps(Job *job, const Collector *collector)
{
    const KerningRequest *request = collector->request;
    const PairGathering *pairing = &collector->pairing;
    report_unsupported(job, request, "GPOS", pairing->unsupported_gpos);
    report_unsupported(job, request, "kern", pairing->unsupported_kern);
    if (!pairing->gpos_scripts && sfnt_has(request->sfnt, "kerx")) {
        report_unsupported(job, request, "kerx", "Apple's extended kerning");
    }
    if (pairing->has_longer_contexts) {
        diag_add(job, RULE_UNSUPPORTED_TABLE, span_file(request->source),
                 "the 'GPOS' table also kerns runs of three characters or more; a bitmap font "
                 "holds only the pairs")
            ->severity = SEVERITY_NOTE;
    }
}

static void start_pairing(Arena *arena, const KerningRequest *request, PairGathering *pairing)
{
    const size_t count = request->characters->count;
    *pairing = (PairGathering){.arena = arena,
                               .chosen = chosen_from(arena, request->characters),
                               .gpos = sfnt_table(request->sfnt, "GPOS"),
                               .gdef = sfnt_table(request->sfnt, "GDEF"),
                               .kern = sfnt_table(request->sfnt, "kern"),
                               .location = request->location,
                               .glyph_classes = NEW_ARRAY(arena, uint8_t, count),
                               .rules = NEW_ARRAY(arena, PairRules, count),
                               .scripts = script_bit(SCRIPT_LATIN)};
    for (size_t i = 0; i < count; i++) {
        if (pairing->chosen.slots[i].script != SCRIPT_COMMON) {
            pairing->scripts |= script_bit(pairing->chosen.slots[i].script);
        }
    }
    gpos_add_rules(pairing);
    kern_add_rules(pairing);
}

bool kerning_read(Job *job, const KerningRequest *request, Font *font)
{
    const Sfnt *sfnt = request->sfnt;
    if (!sfnt_has(sfnt, "GPOS") && !sfnt_has(sfnt, "kern") && !sfnt_has(sfnt, "kerx")) {
        return true;
    }
    /* The pairs are held three times while they are sorted. */
    const uint64_t count = request->characters->count;
    const uint64_t pair_bytes = 3 * sizeof(Kerning) * MIN(count * count, MOST_KERNING_PAIRS);
    if (!job_reserve(job, font->origin, pair_bytes + count * BYTES_PER_CHARACTER)) {
        return false;
    }
    Arena *scratch = arena_new();
    const size_t turns = 2 * request->characters->count;
    Collector collector = {.request = request,
                           .found_by_turn = NEW_ARRAY(scratch, uint64_t, turns),
                           .turn_end = turns};
    start_pairing(scratch, request, &collector.pairing);
    collector.row = pair_row_new(&collector.pairing);
    collect(&collector);
    if (all_are_sound(job, &collector)) {
        if (collector.found > MOST_KERNING_PAIRS) {
            keep_earliest_turns(job, &collector);
        }
        report_gaps(job, &collector);
        give_pairs(job, &collector, font);
    }
    arena_free(scratch);
    return true;
}
