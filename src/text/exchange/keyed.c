/* Lists of keys and texts: Java's .properties, Apple's .strings and Flutter's .arb. */
#include "syntax/json_tree.h"
#include "text/exchange/escapes.h"

#define BLANKS " \t\f\r"

/* A line goes on after a backslash. */
static Str take_whole_line(Str *rest)
{
    size_t end = 0;
    while (end < rest->length && rest->data[end] != '\n') {
        if (str_starts_with(str_skip(*rest, end), STR("\\\r\n"))) {
            end += 3;
        } else {
            end += rest->data[end] == '\\' ? 2 : 1;
        }
    }
    const Str line = str_slice(*rest, 0, end);
    *rest = str_skip(*rest, end);
    return line;
}

static Str value_of_property(Str line)
{
    size_t end = 0;
    while (end < line.length && !byte_in(line.data[end], "=:" BLANKS)) {
        end += line.data[end] == '\\' ? 2 : 1;
    }
    const Str rest = str_trim_start(str_skip(line, end), BLANKS);
    return str_skip(rest, rest.length && byte_in(rest.data[0], "=:") ? 1 : 0);
}

bool properties_read(TextFile *file)
{
    Str rest = str_without_prefix(file->source->bytes, STR(UTF8_BOM));
    for (rest = str_trim_start(rest, BLANKS "\n"); rest.length;
         rest = str_trim_start(rest, BLANKS "\n")) {
        if (byte_in(rest.data[0], "#!")) {
            str_split(&rest, '\n');
        } else if (!text_file_add_escaped(file, value_of_property(take_whole_line(&rest)),
                                          ESCAPES_JAVA, MARKUP_NUMBERS)) {
            return false;
        }
    }
    return true;
}

/* An entry is `"key" = "text";`, or `"text";` where the key is the text. */
bool apple_strings_read(TextFile *file)
{
    for (Str rest = file->source->bytes; rest.length;) {
        Str text;
        if (str_starts_with(rest, STR("/*"))) {
            rest = str_skip(rest, str_find(rest, STR("*/")) + 2);
        } else if (str_starts_with(rest, STR("//"))) {
            str_split(&rest, '\n');
        } else if (rest.data[0] != '"') {
            rest = str_skip(rest, 1);
        } else if (!take_quoted(file, &rest, &text)) {
            return false;
        } else {
            const bool is_key = str_starts_with(str_trim_start(rest, BLANKS "\n"), STR("="));
            if (!is_key && !text_file_add_escaped(file, text, ESCAPES_APPLE, MARKUP_PERCENT)) {
                return false;
            }
        }
    }
    return true;
}

/* A key that starts with @ describes a text for its translator. */
bool arb_read(TextFile *file)
{
    Job *job = file->job;
    const JsonNode *root = json_tree_read(job, job->arena, file->source);
    for (const JsonNode *item = node_first(root); item; item = node_next(root, item)) {
        if (node_kind(item) != NODE_STRING || str_starts_with(node_key(item), STR("@"))) {
            continue;
        }
        const Str spelt = node_text(item);
        /* Among choices, braces also hold words that are shown. */
        const bool has_choices = str_contains(spelt, "plural,") || str_contains(spelt, "select,");
        if (!text_file_add_escaped(file, str_slice(spelt, 1, spelt.length - 2), ESCAPES_JAVA,
                                   has_choices ? 0 : MARKUP_NAMES)) {
            return false;
        }
    }
    return root != NULL;
}
