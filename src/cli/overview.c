#include "cli/overview.h"

#include "base/version.h"
#include "cli/linting.h"
#include "report/info.h"

extern const Command lint_command;

typedef struct {
    const char *text; /* NULL if the font cannot be read */
    bool is_outline, is_pge;
} Description;

typedef struct {
    Call *call;
    Run *run;
    Inputs inputs;
    ReadOptions read;
    Description *results;
} Overview;

/* A font alone is described in full, and one among many in a line. */
static void describe(void *context, Job *job, size_t index)
{
    const Overview *overview = context;
    const Input *input = &overview->inputs.items[index];
    const Font *font = load_font(overview->run, job, input, &overview->read, true, NULL);
    const Bank *bank = font ? font_pick_bank(job, font, 0) : NULL;
    if (!bank) {
        return;
    }
    Text text = {{.arena = job->arena}, .coloured = overview->call->out.coloured};
    if (overview->inputs.count == 1) {
        info_print(&text, &(InfoView){.path = input->path,
                                      .font = font,
                                      .ink = bank_ink(job, font, bank),
                                      .baseline = font_baseline(job, font)});
    } else {
        text_add(&text, STYLE_BOLD, "%s", input->path);
        text_line(&text, STYLE_PLAIN, ": %s, %zu glyph%s, line advance %d", font->format,
                  bank->count, plural(bank->count), font->line_advance);
    }
    overview->results[index] = (Description){
        .text = str_copy(overview->call->run->arena, buf_str(&text.buf)),
        .is_outline = font->is_rasterised,
        .is_pge = font->engine->family == FAMILY_PGE,
    };
}

static Options copy_of_options(const Options *options, Job *job)
{
    Options copy = {.job = job, .command = options->command, .operands = options->operands};
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        for (size_t i = 0; i < options->values[id].count; i++) {
            option_add(&copy, id, options->values[id].items[i]);
        }
    }
    return copy;
}

/* Returns the first font that can be read. It has a run of its own, whose findings are dropped:
 * lint is about to report them all. */
static Description describe_all(Call *call)
{
    Run *run = run_new();
    pool_set_threads(run->pool, pool_threads(call->run->pool));
    Call silent = {.run = run, .options = copy_of_options(&call->options, run->job)};
    call_start(&silent, run);
    run->progress = NULL;
    lint_honour_project(&silent);
    const LintOptions lint = lint_options_from(run, &silent.options);
    Overview overview = {.call = call,
                         .run = run,
                         .inputs = lint_survey(&silent, &silent.options, &lint).inputs,
                         .read = read_options(run, &silent.options)};
    overview.results = NEW_ARRAY(run->arena, Description, overview.inputs.count);
    run_each(run, overview.inputs.count, describe, &overview);

    Description first = {0};
    for (size_t i = 0; i < overview.inputs.count; i++) {
        if (overview.results[i].text) {
            buf_text(&call->out.buf, overview.results[i].text);
        }
        if (!first.text) {
            first = overview.results[i];
        }
    }
    run_free(run);
    return first;
}

static void print_way_to_prompt(Text *out)
{
    text_wrap(out,
              "To type a command, open the folder that holds fntc.exe, click its address bar, type "
              "cmd and press Enter.",
              0);
}

static void print_next_steps(Text *out, const StringList *paths, Description font)
{
    Arena *arena = out->buf.arena;
    Buf inputs = {.arena = arena};
    for (size_t i = 0; i < paths->count; i++) {
        buf_printf(&inputs, " %s", shell_path(arena, paths->items[i]));
    }
    if (font.is_outline) {
        buf_text(&inputs, " --size 16");
    }
    text_end_line(out);
    text_line(out, STYLE_BOLD, "Next, to see every glyph on a web page:");
    text_line(out, STYLE_PLAIN, "  fntc specimen%s -o fonts.html", buf_cstr(&inputs));
    text_line(out, STYLE_BOLD, "To convert for %s ('fntc convert --help' lists all formats):",
              font.is_pge ? "MUGEN" : "TheXTech");
    text_line(out, STYLE_PLAIN, "  fntc convert%s --to %s -o converted", buf_cstr(&inputs),
              font.is_pge ? "mugen" : "pge");
    if (os_has_own_window()) {
        text_end_line(out);
        print_way_to_prompt(out);
    }
}

static void run(Call *call)
{
    const Options *options = &call->options;
    const bool is_for_people = !option_given(options, OPTION_LINT_FORMAT) ||
                               option_is(options, OPTION_LINT_FORMAT, "text");
    const Description first = is_for_people ? describe_all(call) : (Description){0};
    if (first.text) {
        text_end_line(&call->out);
    }
    lint_command.run(call);
    if (first.text && call_settle(call) && call->status != STATUS_CALL_FAULT) {
        print_next_steps(&call->summary, &options->operands, first);
    }
}

const Command overview_command = {
    .name = "",
    .id = LINT,
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = run,
};

void overview_welcome(Text *out)
{
    text_line(out, STYLE_BOLD, "fntc %s", FNTC_VERSION);
    text_wrap(out,
              "fntc converts and checks the fonts of games: M.U.G.E.N, Ikemen GO, TheXTech, "
              "Moondust, and any engine that reads BMFont. It also makes them from TrueType files.",
              0);
    text_end_line(out);
    text_wrap(out,
              "Drag a font, a folder or a ZIP onto fntc.exe to have it described and checked. That "
              "changes no file.",
              0);
    text_end_line(out);
    print_way_to_prompt(out);
    text_line(out, STYLE_PLAIN, "Then try:");
    text_line(out, STYLE_PLAIN, "  fntc --help");
    text_line(out, STYLE_PLAIN, "  fntc convert big.def --to pge -o converted");
    text_end_line(out);
    text_line(out, STYLE_PLAIN, "The manual is manual\\index.html, beside fntc.exe.");
}
