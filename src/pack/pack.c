#include "pack/pack.h"

#include "pack/rules.h"

static void (*const pack_rules[])(Pack *pack) = {
    pack_check_names,
};

static void keep_name(Arena *keep, Job *job, const Font *font, PackFont *summary)
{
    summary->name = str_copy(keep, str_from(font->name));
    if (!font->name_origin.source) {
        return;
    }
    Locator locator = locator_new(keep, job->arena);
    summary->name_at = locate(&locator, font->name_origin);
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        summary->ignored_at_name.rules[rule] =
            job->silencer(job->silencer_context, rule, font->name_origin);
    }
}

const Font *pack_read_font(Arena *keep, Reader *reader, const char *path, const RuleSet *ignored,
                           PackFont *summary)
{
    Job *job = reader->job;
    const Font *font = lint_font(reader, path, ignored);
    *summary = (PackFont){.path = path, .silenced = job_silenced_count(job)};
    findings_copy(keep, &summary->findings, job);
    if (font) {
        summary->engine = font->engine;
        keep_name(keep, job, font, summary);
    }
    return font;
}

static void drop_shared_findings(Pack *pack)
{
    Table seen = {.arena = pack->arena};
    for (size_t f = 0; f < pack->fonts.count; f++) {
        Findings *findings = &pack->fonts.items[f].findings;
        size_t kept = 0;
        for (size_t i = 0; i < findings->count; i++) {
            if (!finding_was_seen(&seen, &findings->items[i])) {
                findings->items[kept++] = findings->items[i];
            }
        }
        findings->count = kept;
    }
}

void pack_check(Pack *pack)
{
    for (size_t i = 0; i < COUNT_OF(pack_rules); i++) {
        pack_rules[i](pack);
    }
    drop_shared_findings(pack);
}
