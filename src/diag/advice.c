#include "diag/advice.h"

#include "base/buf.h"
#include "base/os.h"

#include <string.h>

static const char *shell_word(Arena *arena, const char *word)
{
    static const char plain[] =
        "+,-./0123456789:ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
    if (word[0] && !word[strspn(word, plain)]) {
        return word;
    }
    /* Double quotes suit every shell, unless one of them reads something inside. */
    return strpbrk(word, "\"$`\\!") ? os_quoted(arena, word) : str_format(arena, "\"%s\"", word);
}

static const char *as_operand(Arena *arena, const char *path)
{
    return path[0] == '-' ? str_format(arena, "./%s", path) : path;
}

const char *shell_path(Arena *arena, const char *path)
{
    return shell_word(arena, as_operand(arena, path));
}

static const char *value_of(const Advice *advice)
{
    return advice->value ? advice->value : "";
}

static const char *font_path(const Advice *advice)
{
    return advice->font.count ? advice->font.items[0] : "FONT";
}

/* `*open` is set to the part from the `?` on. */
static Remedy remedy_from(Arena *arena, const Advice *advice, Str braced, Str *open)
{
    *open = str_without_prefix(braced, STR("!"));
    Remedy remedy = {.kind = open->length < braced.length ? REMEDY_DROP : REMEDY_ADD};
    Str known = str_trim_end(str_split(open, '?'), " ");
    if (known.length && known.data[0] != '-') {
        remedy.kind = REMEDY_RUN;
    }
    const bool names_font = str_contains(known, "@");
    while (known.length) {
        const Str word = str_take_word(&known, " ");
        const char *argument = str_is(word, "$") ? value_of(advice) : str_copy(arena, word);
        VEC_PUSH(arena, &remedy.arguments,
                 str_is(word, "@") ? as_operand(arena, font_path(advice)) : argument);
    }
    for (size_t i = 1; names_font && i < advice->font.count; i++) {
        VEC_PUSH(arena, &remedy.arguments, advice->font.items[i]);
    }
    for (Str rest = *open; rest.length;) {
        const Str word = str_take_word(&rest, " ");
        if (str_starts_with(word, STR("-"))) {
            VEC_PUSH(arena, &remedy.asks, str_copy(arena, word));
        }
    }
    return remedy;
}

Remedies advice_remedies(Arena *arena, const Advice *advice)
{
    Remedies remedies = {0};
    Str rest = str_from(advice->pattern ? advice->pattern : "");
    for (str_split(&rest, '{'); rest.length; str_split(&rest, '{')) {
        Str open;
        VEC_PUSH(arena, &remedies, remedy_from(arena, advice, str_split(&rest, '}'), &open));
    }
    return remedies;
}

static void add_remedy(Buf *out, const Advice *advice, Str braced)
{
    Str open;
    const Remedy remedy = remedy_from(out->arena, advice, braced, &open);
    buf_text(out, remedy.kind == REMEDY_RUN ? "fntc " : "");
    for (size_t i = 0; i < remedy.arguments.count; i++) {
        buf_text(out, shell_word(out->arena, remedy.arguments.items[i]));
        buf_text(out, i + 1 < remedy.arguments.count || open.length ? " " : "");
    }
    buf_add(out, open);
}

const char *advice_text(Arena *arena, const Advice *advice)
{
    Buf out = {.arena = arena};
    for (Str rest = str_from(advice->pattern); rest.length;) {
        const char byte = rest.data[0];
        rest = str_skip(rest, 1);
        if (byte == '{') {
            add_remedy(&out, advice, str_split(&rest, '}'));
        } else if (byte_in(byte, "$@")) {
            buf_text(&out, byte == '$' ? value_of(advice) : font_path(advice));
        } else {
            buf_byte(&out, (uint8_t)byte);
        }
    }
    return buf_cstr(&out);
}

Advice advice_copy(Arena *keep, const Advice *advice)
{
    if (!advice->pattern) {
        return (Advice){0};
    }
    return (Advice){.pattern = str_copy(keep, str_from(advice->pattern)),
                    .value = advice->value ? str_copy(keep, str_from(advice->value)) : NULL,
                    .font = strchr(advice->pattern, '@') ? strings_copy(keep, &advice->font)
                                                         : (StringList){0}};
}
