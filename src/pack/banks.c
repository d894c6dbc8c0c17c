/* An element that asks for a bank which its font lacks. */
#include "base/bounds.h"
#include "pack/rules.h"

static void check_use(const Pack *pack, Job *job, const GameUse *use, Table *seen)
{
    const PackFont *font = pack_font(pack, use->font);
    const Repertoire *repertoire = font ? font->repertoire : NULL;
    if (!repertoire || repertoire->is_outline || repertoire->hides_text || !use->bank_at.source ||
        (use->bank >= 0 && (size_t)use->bank < repertoire->bank_count)) {
        return;
    }
    const uintptr_t key[] = {(uintptr_t)use->bank_at.text.data, (uintptr_t)font};
    if (!table_mark(seen, KEY_OF(key))) {
        return;
    }
    Diag *diag = diag_add(job, RULE_MISSING_BANK, use->bank_at, "%s has no bank %d, so %s",
                          use->font_name, use->bank,
                          repertoire->has_sprite_banks ? "this text is not drawn"
                                                       : "this is drawn in the colours of bank 0");
    const size_t last = repertoire->bank_count - 1;
    const char *has = last ? str_format(job->arena, "the banks 0 to %zu", last) : "only bank 0";
    const char *remedy = "";
    /* The palette of a FNT may have no room for the bank, so the remedy writes a DEF. */
    if (use->bank > 0 && use->bank < LIMIT_BANKS &&
        engine_has(repertoire->engine, HABIT_READS_DEF)) {
        remedy = str_format(
            job->arena,
            "; to add this one, in red: {convert @ --add-bank %d=FF4040 --to mugen -o tinted}",
            use->bank);
    }
    diag_advise(diag, str_format(job->arena, "@ has %s%s", has, remedy));
    diag->advice.font = repertoire->font;
}

void pack_check_banks(Pack *pack)
{
    Table seen = {.arena = pack->arena};
    for (size_t g = 0; g < pack->games.count; g++) {
        const PackGame *game = &pack->games.items[g];
        for (size_t i = 0; i < game->game->uses.count; i++) {
            check_use(pack, game->job, &game->game->uses.items[i], &seen);
        }
    }
}
