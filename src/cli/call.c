#include "cli/call.h"

#include "base/path.h"
#include "cli/options/rasterising.h"
#include "pipeline/output/side_output.h"

#include <errno.h>

enum { PROGRESS_DELAY = 300, PROGRESS_STEP = 100, BAR_WIDTH = 30, LEAST_MEGABYTES = 16 };

static void show_progress(void *context, size_t done, size_t total)
{
    Call *call = context;
    const uint64_t now = os_milliseconds();
    if (now >= call->progress_at) {
        const int filled = (int)(done * BAR_WIDTH / total);
        os_print(stderr, str_from(str_format(call->run->arena, "\r[%.*s%*s] %zu/%zu", filled,
                                             "##############################", BAR_WIDTH - filled,
                                             "", done, total)));
        call->progress_at = now + PROGRESS_STEP;
        call->progress_shown = true;
    }
}

static Text text_for(const Call *call, FILE *stream)
{
    const Options *options = &call->options;
    const bool is_terminal = os_is_terminal(stream);
    const bool coloured =
        option_is(options, OPTION_COLOR, "always") ||
        (is_terminal && !option_is(options, OPTION_COLOR, "never") && !os_environment("NO_COLOR"));
    return (Text){{.arena = call->run->arena}, coloured, is_terminal};
}

void call_start(Call *call, Run *run)
{
    call->run = run;
    call->out = text_for(call, stdout);
    call->err = call->summary = text_for(call, stderr);
    call->quiet = option_given(&call->options, OPTION_QUIET);
    call->printed = (Table){.arena = run->arena};
    budget_set_megabytes(run->budget,
                         (uint32_t)option_number(&call->options, OPTION_MAX_MEMORY, LEAST_MEGABYTES,
                                                 MOST_BUDGET_MEGABYTES, USUAL_BUDGET_MEGABYTES));
    if (call->err.is_terminal && !call->quiet) {
        call->progress_at = os_milliseconds() + PROGRESS_DELAY;
        run->progress = show_progress;
        run->progress_context = call;
    }
}

static OsError flush(Text *text, FILE *stream)
{
    const Str bytes = buf_str(&text->buf);
    text->buf.length = 0;
    return os_print(stream, bytes);
}

Status call_finish(Call *call)
{
    call_settle(call);
    if (call->progress_shown) {
        os_print(stderr, STR("\r\033[K"));
    }
    if (os_interrupted()) {
        os_print(stderr, STR("fntc: interrupted; no font was left half written\n"));
        return STATUS_CALL_FAULT;
    }
    flush(&call->err, stderr);
    const OsError error = flush(&call->out, stdout);
    if (!call->quiet) {
        flush(&call->summary, stderr);
    }
    if (error) {
        /* A reader that has seen enough, like head, is not worth a message. */
        if (error != EPIPE && !os_interrupted()) {
            text_line(&call->err, STYLE_PLAIN, "fntc: error: cannot write the output: %s",
                      os_error_text(call->run->arena, error));
            flush(&call->err, stderr);
        }
        call_fail(call, STATUS_CALL_FAULT);
    }
    return call->status;
}

void call_fail(Call *call, Status status)
{
    call->status = MAX(call->status, status);
}

void call_report(Call *call, const Outcome *outcome)
{
    for (size_t i = 0; i < outcome->findings.count; i++) {
        const Finding *finding = &outcome->findings.items[i];
        const bool muted =
            (call->quiet && finding->severity == SEVERITY_NOTE) ||
            (call->accepted.rules[finding->rule] && finding->severity < SEVERITY_ERROR);
        if (!muted && !finding_was_seen(&call->printed, finding)) {
            finding_print(&call->err, finding);
        }
    }
    call_fail(call, outcome->status);
}

void call_report_own(Call *call, const Outcome *outcome)
{
    call_report(call, outcome);
    findings_add(call->run->arena, &call->own_findings, &outcome->findings, SEVERITY_NOTE);
}

bool call_settle(Call *call)
{
    Outcome outcome = {0};
    outcome_take(call->run, &outcome, call->run->job, false);
    call_report_own(call, &outcome);
    return outcome.status == STATUS_OK;
}

bool call_save(Call *call, const char *path, Str bytes)
{
    if (strcmp(path, "-") == 0) {
        buf_add(&call->out.buf, bytes);
        return true;
    }
    return save_side_output(call->run, path, bytes, NAMED_BY_USER);
}

bool call_wants_json(const Call *call)
{
    return option_is(&call->options, OPTION_FORMAT, "json");
}

static Engines engines_of(const Options *options)
{
    Engines engines = {0};
    for (size_t i = 0; i < options->values[OPTION_ENGINE].count; i++) {
        const OptionValue *value = &options->values[OPTION_ENGINE].items[i];
        const Engine *engine = engine_named(str_from(value->text));
        const Engine *earlier = engines.named[engine->family];
        if (earlier && earlier != engine) {
            diag_help(diag_add(options->job, RULE_BAD_CALL, value->at,
                               "two engines are named for one format"),
                      "name neither to suit both");
            break;
        }
        engines.named[engine->family] = engine;
    }
    return engines;
}

const CodePage *encoding_from(const Options *options)
{
    const char *name = option_text(options, OPTION_ENCODING);
    const CodePage *page = name ? codepage_named(str_from(name)) : NULL;
    if (name && !page) {
        diag_help(option_refuse(options, OPTION_ENCODING, "the name of a code page"),
                  "try shift-jis, gbk, big5, euc-kr, cp850, cp866, windows-1251 or utf-8");
    }
    return page;
}

static void take_screen(const Options *options, ReadOptions *read)
{
    enum { SMALLEST_SIDE = 100, LARGEST_SIDE = 8192 };
    const char *text = option_text(options, OPTION_SCREEN);
    if (!text) {
        return;
    }
    Str height = str_from(text);
    Str width = str_split(&height, 'x');
    const bool are_numbers = str_take_digits(&width, 10, &read->screen_width) && !width.length &&
                             str_take_digits(&height, 10, &read->screen_height) && !height.length;
    if (!are_numbers || MIN(read->screen_width, read->screen_height) < SMALLEST_SIDE ||
        MAX(read->screen_width, read->screen_height) > LARGEST_SIDE) {
        option_refuse(options, OPTION_SCREEN, "a size like 1280x720, with sides from 100 to 8192");
    }
}

ReadOptions read_options(Run *run, const Options *options)
{
    run->encoding = encoding_from(options);
    const bool shows = (options->command & (INFO | RENDER | DIFF | SPECIMEN)) != 0;
    ReadOptions read = {
        .engines = engines_of(options),
        .as_shown = options->command == COVERAGE || (shows && option_given(options, OPTION_ENGINE)),
        .strict = option_given(options, OPTION_STRICT),
        .rasterising = truetype_options_from(options),
        .font_folders = option_list(options, OPTION_FONT_DIR),
        .anywhere = run->anywhere,
    };
    take_screen(options, &read);
    return read;
}

/* cmd hands single quotes on as text. */
static const char *without_quotes(Arena *arena, const char *pattern)
{
    const Str text = str_from(pattern);
    const bool is_quoted =
        text.length > 2 && pattern[0] == '\'' && pattern[text.length - 1] == '\'';
    return is_quoted ? str_copy(arena, str_slice(text, 1, text.length - 2)) : NULL;
}

/* A pattern in a project file may also count from that file's folder. */
static StringList exclude_patterns(const Options *options)
{
    Arena *arena = options->job->arena;
    StringList patterns = option_list(options, OPTION_EXCLUDE);
    for (size_t i = 0; i < options->values[OPTION_EXCLUDE].count; i++) {
        const OptionValue *value = &options->values[OPTION_EXCLUDE].items[i];
        const char *bare = without_quotes(arena, value->text);
        if (bare) {
            VEC_PUSH(arena, &patterns, bare);
        }
        const char *folder = value->at.source ? path_folder(arena, value->at.source->path) : "";
        if (folder[0]) {
            VEC_PUSH(arena, &patterns,
                     path_normal(arena, str_from(path_join(arena, folder, value->text))));
        }
    }
    return patterns;
}

Search call_search(Call *call, const Options *options)
{
    const char *root = option_text(&call->options, OPTION_ROOT);
    Search search = search_for_fonts(root ? root : option_text(options, OPTION_ROOT));
    const StringList patterns = exclude_patterns(options);
    search.patterns = arena_copy(call->run->arena, &patterns, sizeof patterns);
    search.record = &call->record;
    return search;
}

Inputs call_discover(Call *call, const Options *options, const StringList *excluded)
{
    Search search = call_search(call, options);
    search.excluded = excluded;
    const Inputs inputs = discover(call->run, &options->operands, &search);
    call_settle(call);
    return inputs;
}
