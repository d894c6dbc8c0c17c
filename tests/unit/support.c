#include "support.h"

#include "base/buf.h"

Job *job;
Arena *arena;
static uint64_t random_state;

void random_seed(uint64_t seed)
{
    random_state = seed;
}

int32_t random_between(int32_t least, int32_t most)
{
    random_state = random_state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return least + (int32_t)((random_state >> 33) % (uint64_t)(most - least + 1));
}

Image image_from(const char *rows)
{
    const Str text = str_from(rows);
    const uint32_t width = (uint32_t)str_find_byte(text, '/');
    const Image image = image_new(arena, width, (uint32_t)str_count_byte(text, '/') + 1, NULL);
    for (uint32_t at = 0; rows[at]; at++) {
        if (rows[at] != '/' && rows[at] != '.') {
            image_set_pixel(&image, at % (width + 1), at / (width + 1),
                            RGBA(rows[at], rows[at], rows[at], OPAQUE));
        }
    }
    return image;
}

const char *image_rows(const Image *image)
{
    Buf out = {.arena = arena};
    for (uint32_t y = 0; y < image->height; y++) {
        buf_repeat(&out, '/', y > 0);
        for (uint32_t x = 0; x < image->width; x++) {
            const Channels pixel = channels_of(image_pixel(image, x, y));
            buf_byte(&out, pixel.alpha ? pixel.red : '.');
        }
    }
    return buf_cstr(&out);
}

Font font_from(const Glyph *glyphs, size_t count)
{
    Font font = {.name = "test",
                 .author = "",
                 .engine = engine_table,
                 .origin = span_named(arena, "test"),
                 .line_advance = 4,
                 .space_advance = 2};
    Glyphs copies = {arena_copy(arena, glyphs, count * sizeof(Glyph)), count, count};
    font_set_bank(arena, &font, bank_from(arena, &copies));
    return font;
}

static void start_test(void)
{
    Pool *pool = pool_new();
    pool_set_threads(pool, 3);
    job = job_new(pool);
    arena = job->arena;
    random_seed(1);
}

static void end_test(void)
{
    pool_free(job->pool);
    job_free(job);
}

int main(int argc, char **argv)
{
    TCase *tests = tcase_create("all");
    tcase_add_checked_fixture(tests, start_test, end_test);
    add_tests(tests);
    Suite *suite = suite_create(argv[argc - 1]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed > 0;
}
