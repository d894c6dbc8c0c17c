#include "pipeline/convert/schedule.h"

#include "base/path.h"

enum { HEAVY_BYTES = 256 << 10, MOST_NAMESAKES = 8 };

typedef struct {
    size_t input;
    uint64_t bytes; /* 0 unless heavy */
} Weight;

typedef struct {
    const Inputs *inputs;
    Weight *weights;
} Weighing;

/* Without reading the font: in every format, its other files are mostly named after it. */
static uint64_t bytes_of_namesakes(Arena *arena, const Input *input)
{
    const char *folder = path_folder(arena, input->path);
    const char *stem = path_stem(arena, input->path);
    const Listing *listing = vfs_list(input->vfs, folder);
    const size_t first = listing_seek(listing, stem);
    uint64_t bytes = 0;
    for (size_t i = first; i < MIN(first + MOST_NAMESAKES, listing->entries.count); i++) {
        const FolderEntry *entry = &listing->entries.items[i];
        if (entry->kind == FILE_REGULAR && str_starts_with(str_from(entry->name), str_from(stem))) {
            uint64_t size = 0;
            vfs_read(input->vfs, arena, path_join(arena, folder, entry->name), 0, EXCESS_READ_START,
                     &(Source){0}, &size);
            bytes += size;
        }
    }
    return bytes;
}

static void weigh(void *context, size_t index)
{
    const Weighing *weighing = context;
    Arena *scratch = arena_new();
    const uint64_t bytes = bytes_of_namesakes(scratch, &weighing->inputs->items[index]);
    weighing->weights[index] = (Weight){index, bytes >= HEAVY_BYTES ? bytes : 0};
    arena_free(scratch);
}

static int order_heaviest_first(const void *left, const void *right)
{
    return ORDER(((const Weight *)right)->bytes, ((const Weight *)left)->bytes);
}

const size_t *schedule_plan(Run *run, const Inputs *inputs)
{
    const size_t count = inputs->count;
    Weighing weighing = {inputs, NEW_ARRAY(run->arena, Weight, count)};
    pool_for(run->pool, count, weigh, &weighing);
    sort(weighing.weights, count, sizeof(Weight), order_heaviest_first);
    size_t *schedule = NEW_ARRAY(run->arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        schedule[i] = weighing.weights[i].input;
    }
    return schedule;
}
