#include "cli/call.h"
#include "report/info.h"

typedef struct {
    Outcome outcome;
    Str text;
    json_t *json;
} Described;

typedef struct {
    Call *call;
    Inputs inputs;
    ReadOptions read;
    size_t bank;
    Described *results;
} Describing;

static void describe(void *context, Job *job, size_t index)
{
    const Describing *describing = context;
    Call *call = describing->call;
    const Input *input = &describing->inputs.items[index];
    Described *result = &describing->results[index];
    const Font *font = load_font(call->run, job, input, &describing->read,
                                 option_given(&call->options, OPTION_ALLOW_LOSS), NULL);
    const Bank *bank = font ? font_pick_bank(job, font, describing->bank) : NULL;
    if (bank) {
        const InfoView view = {input->path, font, bank_ink(job, font, bank),
                               font_baseline(job, font),
                               option_given(&call->options, OPTION_GLYPHS)};
        Text text = {{.arena = job->arena}, .coloured = call->out.coloured};
        if (call_wants_json(call)) {
            result->json = info_json(job->arena, &view);
        } else {
            info_print(&text, &view);
            result->text = (Str){str_copy(call->run->arena, buf_str(&text.buf)), text.buf.length};
        }
    }
    outcome_take(call->run, &result->outcome, job, false);
}

static void run(Call *call)
{
    const Options *options = &call->options;
    Describing describing = {call, .read = read_options(call->run, options),
                             .bank = option_bank(options, OPTION_BANK)};
    if (!call_settle(call)) {
        return;
    }
    describing.inputs = call_discover(call, options, NULL);
    describing.results = NEW_ARRAY(call->run->arena, Described, describing.inputs.count);
    run_each(call->run, describing.inputs.count, describe, &describing);
    json_t *fonts = json_array();
    for (size_t i = 0; i < describing.inputs.count; i++) {
        const Described *result = &describing.results[i];
        call_report(call, &result->outcome);
        buf_text(&call->out.buf, call->out.buf.length && result->text.length ? "\n" : "");
        buf_add(&call->out.buf, result->text);
        if (result->json) {
            json_array_append_new(fonts, result->json);
        }
    }
    if (call_wants_json(call)) {
        print_json(&call->out, json_pack("{sO}", "fonts", fonts));
    }
    json_decref(fonts);
}

const Command info_command = {
    "info",
    INFO,
    "INPUT...",
    1,
    SIZE_MAX,
    "show a font's format, metrics, banks and ranges",
    "Describes each font. Positions count from the pen and the top of the line. An outline font is "
    "measured at 16 px unless --size is given.",
    "fntc info big.def\nfntc info fonts/ --format json\nfntc info big.def --glyphs --bank 1",
    run,
};
