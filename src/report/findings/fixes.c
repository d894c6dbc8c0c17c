/* The fixes as a unified diff, which `patch -p0` applies to text files. */
#include "report/findings/findings.h"
#include "syntax/lex.h"

enum { CONTEXT = 3, LONGEST_REMOVAL = 64 };

typedef VEC(Str) Lines;

typedef struct {
    char mark;
    Str line;
} Row;

typedef VEC(Row) Rows;

static Lines lines_of(Arena *arena, Str text)
{
    Lines lines = {0};
    while (text.length) {
        VEC_PUSH(arena, &lines, take_line(&text));
    }
    return lines;
}

static bool comes_soon(const Lines *old, size_t from, size_t surplus, Str line)
{
    for (size_t i = 1; i <= MIN(surplus, (size_t)LONGEST_REMOVAL); i++) {
        if (str_equal(old->items[from + i], line)) {
            return true;
        }
    }
    return false;
}

/* Fixes change lines in place or remove them, so no general diff is needed to line them up. */
static Rows line_up(Arena *arena, const FixedFile *file)
{
    const Lines old = lines_of(arena, file->old_text);
    const Lines fixed = lines_of(arena, file->new_text);
    Rows rows = {0};
    for (size_t a = 0, b = 0; a < old.count || b < fixed.count;) {
        const bool both = a < old.count && b < fixed.count;
        if (both && str_equal(old.items[a], fixed.items[b])) {
            VEC_PUSH(arena, &rows, (Row){' ', old.items[a++]});
            b++;
            continue;
        }
        const bool removed = both && old.count - a > fixed.count - b &&
                             comes_soon(&old, a, old.count - a - (fixed.count - b), fixed.items[b]);
        if (a < old.count) {
            VEC_PUSH(arena, &rows, (Row){'-', old.items[a++]});
        }
        if (b < fixed.count && !removed) {
            VEC_PUSH(arena, &rows, (Row){'+', fixed.items[b++]});
        }
    }
    return rows;
}

static void print_row(Text *out, const Row *row)
{
    static const Style styles[] = {STYLE_RED, STYLE_GREEN, STYLE_PLAIN};
    const bool ended = row->line.data[row->line.length - 1] == '\n';
    if (out->coloured || out->is_terminal) {
        const Str line = str_trim_end(row->line, "\r\n");
        text_line(out, styles[str_find_byte(STR("-+"), row->mark)], "%c%.*s", row->mark,
                  STR_ARG(line));
        return;
    }
    buf_byte(&out->buf, (uint8_t)row->mark);
    buf_add(&out->buf, row->line);
    buf_text(&out->buf, ended ? "" : "\n\\ No newline at end of file\n");
}

static void print_hunks(Text *out, const Rows *rows)
{
    size_t old_line = 1;
    size_t new_line = 1;
    for (size_t at = 0, printed = 0; at < rows->count; at = MAX(at + 1, printed)) {
        if (rows->items[at].mark == ' ') {
            continue;
        }
        const size_t start = MAX(at - MIN(at, (size_t)CONTEXT), printed);
        size_t end = at + 1;
        for (size_t i = end; i < rows->count && i <= end + 2 * (size_t)CONTEXT; i++) {
            if (rows->items[i].mark != ' ') {
                end = i + 1;
            }
        }
        end = MIN(end + CONTEXT, rows->count);
        size_t old_count = 0;
        size_t new_count = 0;
        for (size_t i = start; i < end; i++) {
            if (rows->items[i].mark != '+') {
                old_count++;
            }
            if (rows->items[i].mark != '-') {
                new_count++;
            }
        }
        text_line(out, STYLE_CYAN, "@@ -%zu,%zu +%zu,%zu @@", old_line + start - printed, old_count,
                  new_line + start - printed, new_count);
        for (size_t i = start; i < end; i++) {
            print_row(out, &rows->items[i]);
        }
        old_line += start - printed + old_count;
        new_line += start - printed + new_count;
        printed = end;
    }
}

/* An odd name goes in quotes with C escapes, as diff and git write it. */
static const char *diff_name(Arena *arena, const char *path)
{
    if (!strpbrk(path, "\"\\ ") && strcmp(path, utf8_printable(arena, str_from(path))) == 0) {
        return path;
    }
    Buf name = {.arena = arena};
    for (; *path; path++) {
        const bool plain = *path >= ' ' && *path <= '~' && !byte_in(*path, "\"\\");
        buf_printf(&name, plain ? "%c" : "\\%03o", (uint8_t)*path);
    }
    return str_format(arena, "\"%s\"", buf_cstr(&name));
}

static void print_file(Text *out, const FixedFile *file)
{
    const char *name = diff_name(out->buf.arena, file->path);
    text_line(out, STYLE_BOLD, "--- %s", name);
    text_line(out, STYLE_BOLD, "+++ %s", name);
    const Rows rows = line_up(out->buf.arena, file);
    print_hunks(out, &rows);
}

/* patch would find these lines in a FNT too, and leave the lengths in its header wrong. */
static void print_as_comment(Text *out, const FixedFile *file)
{
    Text diff = {.buf = {.arena = out->buf.arena}, .coloured = out->coloured, .is_terminal = true};
    print_file(&diff, file);
    text_line(out, STYLE_DIM, "# A binary file, which only --fix can change:");
    for (Str rest = buf_str(&diff.buf); rest.length;) {
        buf_text(&out->buf, "# ");
        buf_add(&out->buf, take_line(&rest));
    }
}

void lint_print_diff(Text *out, const LintView *view)
{
    for (size_t i = 0; i < view->lint->fixes.count; i++) {
        const FixedFile *file = &view->lint->fixes.items[i];
        if (file->is_binary) {
            print_as_comment(out, file);
        } else {
            print_file(out, file);
        }
    }
}
