#include "report/filling.h"

#include "base/path.h"
#include "report/findings/findings.h"

/* The undo record is no file of the game. */
static Plan game_files(Arena *arena, const GameFill *fill)
{
    Plan files = {0};
    for (size_t i = 0; i < fill->changes.count; i++) {
        if (strcmp(fill->changes.items[i].path, fill->record) != 0) {
            VEC_PUSH(arena, &files, fill->changes.items[i]);
        }
    }
    return files;
}

static const char *change_word(const FileChange *change)
{
    if (change->kind == PLAN_REMOVE) {
        return "removed";
    }
    return change->kind == PLAN_CREATE ? "created" : "changed";
}

static const char *samples(Arena *arena, const Codepoints *characters)
{
    enum { MOST_SHOWN = 40 };
    Buf out = {.arena = arena};
    for (size_t i = 0; i < MIN(characters->count, (size_t)MOST_SHOWN); i++) {
        const uint32_t codepoint = characters->items[i];
        buf_printf(&out, " %s",
                   unicode_is_visible(codepoint) ? unicode_sample(arena, codepoint)
                                                 : unicode_label(arena, codepoint));
    }
    buf_text(&out, characters->count > MOST_SHOWN ? " ..." : "");
    return buf_cstr(&out);
}

void filling_print(Text *out, const FillView *view)
{
    Arena *arena = out->buf.arena;
    const bool is_dry = view->options->is_dry_run;
    for (size_t i = 0; i < view->fill->fonts.count; i++) {
        const FilledFont *font = &view->fill->fonts.items[i];
        if (font->added.count) {
            text_line(out, STYLE_PLAIN, "%s: %s %zu character%s:%s", font->path,
                      is_dry ? "would gain" : "gained", font->added.count,
                      plural(font->added.count), samples(arena, &font->added));
        }
    }
    const Plan files = game_files(arena, view->fill);
    for (size_t i = 0; i < files.count; i++) {
        text_line(out, STYLE_DIM, "%s%s %s", is_dry ? "would have " : "",
                  change_word(&files.items[i]), files.items[i].path);
    }
}

void filling_print_summary(Text *out, const FillView *view)
{
    Arena *arena = out->buf.arena;
    const GameFill *fill = view->fill;
    const size_t files = game_files(arena, fill).count;
    size_t missing = 0;
    for (size_t i = 0; i < fill->fonts.count; i++) {
        missing += fill->fonts.items[i].missing.count;
    }
    if (missing) {
        text_line(out, STYLE_RED, "%zu character%s still missing", missing,
                  missing == 1 ? " is" : "s are");
    }
    if (view->is_undo && !fill->changes.count) {
        text_line(out, STYLE_PLAIN, "there is nothing to undo");
    } else if (!view->is_undo && !fill->has_texts) {
        text_line(out, STYLE_PLAIN,
                  "no text of this game was found; convert --fill-from takes any text");
    } else if (!view->is_undo && !fill->fonts.count) {
        text_line(out, STYLE_GREEN, "the game's fonts have all the letters that they need");
    } else if (view->options->is_dry_run || !files) {
        text_line(out, STYLE_PLAIN, "no file was changed");
    } else if (view->is_undo) {
        text_line(out, STYLE_GREEN, "%zu file%s as before", files, files == 1 ? " is" : "s are");
    } else {
        Advice undo = {.pattern = "to take that back: {fill @ --undo}"};
        VEC_PUSH(arena, &undo.font, path_or_dot(view->options->folder));
        text_line(out, STYLE_GREEN, "wrote %zu file%s, and no old glyph moved; %s", files,
                  plural(files), advice_text(arena, &undo));
    }
}

void filling_print_json(Text *out, const FillView *view)
{
    Arena *arena = out->buf.arena;
    const GameFill *fill = view->fill;
    Findings findings = {0};
    findings_add(arena, &findings, view->others, SEVERITY_NOTE);
    json_t *fonts = json_array();
    for (size_t i = 0; i < fill->fonts.count; i++) {
        const FilledFont *font = &fill->fonts.items[i];
        json_array_append_new(
            fonts, json_pack("{so so so}", "path", json_text(arena, font->path), "added",
                             json_numbers(font->added.items, font->added.count), "missing",
                             json_numbers(font->missing.items, font->missing.count)));
        findings_add(arena, &findings, &font->outcome.findings, SEVERITY_NOTE);
    }
    json_t *files = json_array();
    const Plan changes = game_files(arena, fill);
    for (size_t i = 0; i < changes.count; i++) {
        json_array_append_new(files,
                              json_pack("{so ss}", "path", json_text(arena, changes.items[i].path),
                                        "change", change_word(&changes.items[i])));
    }
    print_json(out, json_pack("{so so sb so}", "fonts", fonts, "files", files, "dry_run",
                              view->options->is_dry_run, "diagnostics",
                              findings_as_json(arena, &findings)));
}
