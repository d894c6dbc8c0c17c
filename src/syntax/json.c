#include "syntax/json.h"

#include "base/unicode.h"

#include <stdlib.h>

Str json_str(const json_t *value)
{
    return json_is_string(value) ? (Str){json_string_value(value), json_string_length(value)}
                                 : STR("");
}

json_t *json_text(Arena *arena, const char *text)
{
    if (!text) {
        return json_null();
    }
    return allocated(json_string(utf8_clean(arena, str_from(text))));
}

const char *json_quote(Arena *arena, const char *text)
{
    return json_render(arena, json_text(arena, text), JSON_ENCODE_ANY);
}

const char *json_render(Arena *arena, json_t *value, size_t flags)
{
    char *dumped = allocated(json_dumps(value, flags));
    const char *text = str_copy(arena, str_from(dumped));
    free(dumped);
    json_decref(value);
    return text;
}

json_t *json_texts(Arena *arena, const StringList *strings)
{
    json_t *array = json_array();
    for (size_t i = 0; i < strings->count; i++) {
        json_array_append_new(array, json_text(arena, strings->items[i]));
    }
    return array;
}

json_t *json_numbers(const uint32_t *numbers, size_t count)
{
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(array, json_integer(numbers[i]));
    }
    return array;
}
