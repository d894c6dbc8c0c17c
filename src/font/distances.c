#include "font/distances.h"

static const char *const kind_names[] = {[DISTANCES_NONE] = "none",
                                         [DISTANCES_SDF] = "sdf",
                                         [DISTANCES_PSDF] = "psdf",
                                         [DISTANCES_MSDF] = "msdf",
                                         [DISTANCES_MTSDF] = "mtsdf"};

const char *distance_kind_name(DistanceKind kind)
{
    return kind_names[kind];
}

DistanceKind distance_kind_named(Str name)
{
    for (DistanceKind kind = 0; kind < COUNT_OF(kind_names); kind++) {
        if (str_is_nocase(str_trim(name, " "), kind_names[kind])) {
            return kind;
        }
    }
    return DISTANCES_SDF;
}

const char *distance_range_text(Arena *arena, double range)
{
    return str_format(arena, "%.9g", range);
}
