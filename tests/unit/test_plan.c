/* A plan is put in place as a whole, or leaves the folder as it was. */
#include "support.h"

#include "base/path.h"
#include "pipeline/output/plan.h"

static Run *run;
static const char *folder;

static const char *at(const char *name)
{
    return path_join(arena, folder, name);
}

static void start(void)
{
    const char *temporary = os_environment("TMPDIR");
    ck_assert(!os_make_unique_folder(
        arena, path_join(arena, temporary ? temporary : "/tmp", "fntc-"), &folder));
    run = run_new();
    ck_assert(!os_create(at("a"), STR("old a"), NULL));
    ck_assert(!os_create(at("b"), STR("old b"), NULL));
    ck_assert(!os_create(at("c"), STR("old c"), NULL));
}

static int order_by_name(const void *left, const void *right)
{
    return strcmp(((const FolderEntry *)left)->name, ((const FolderEntry *)right)->name);
}

/* Removes all that is in a folder, hidden files too, and tells what it was. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the test's own folders. */
static void empty_out(Buf *text, const char *path)
{
    FolderEntries entries = {0};
    ck_assert(!os_list(arena, path, &entries));
    sort(entries.items, entries.count, sizeof(FolderEntry), order_by_name);
    for (size_t i = 0; i < entries.count; i++) {
        const char *inner = path_join(arena, path, entries.items[i].name);
        Str bytes = STR("");
        buf_printf(text, "%s(", entries.items[i].name);
        if (os_read(arena, inner, 100, EXCESS_READ_START, &bytes, &(FileInfo){0})) {
            empty_out(text, inner);
        }
        buf_printf(text, "%.*s)", STR_ARG(bytes));
        ck_assert(!os_remove(inner));
    }
}

static void finish(const char *expected, size_t messages)
{
    Buf text = {.arena = arena};
    empty_out(&text, folder);
    os_remove(folder);
    assert_str(buf_str(&text), expected);
    ck_assert_uint_eq(run->job->diags.count, messages);
    run_free(run);
}

static Plan one_of_each_kind(void)
{
    Plan plan = {0};
    VEC_PUSH(arena, &plan, file_change_new(PLAN_CREATE, at("new/deep/d"), STR("new d")));
    VEC_PUSH(arena, &plan, file_change_new(PLAN_REPLACE, at("a"), STR("new a")));
    VEC_PUSH(arena, &plan, file_change_edit(at("b"), STR("old b"), STR("new b")));
    VEC_PUSH(arena, &plan,
             (FileChange){
                 .kind = PLAN_REMOVE, .path = at("c"), .old_hash = hash_bytes(STR("old c"), 0)});
    return plan;
}

#define AS_BEFORE "a(old a)b(old b)c(old c)"

START_TEST(each_kind_is_made_once)
{
    start();
    Plan plan = one_of_each_kind();
    ck_assert(plan_carry_out(&plan, &(PlanTerms){.run = run}));
    Plan again = one_of_each_kind();
    ck_assert(plan_carry_out(&again, &(PlanTerms){.run = run}));
    for (size_t i = 0; i < plan.count; i++) {
        ck_assert(!plan.items[i].is_current && again.items[i].is_current);
    }
    finish("a(new a)b(new b)new(deep(d(new d)))", 0);
}
END_TEST

START_TEST(a_check_writes_nothing)
{
    start();
    Plan plan = one_of_each_kind();
    ck_assert(plan_check(run->job, &plan, &(PlanTerms){.run = run}));
    finish(AS_BEFORE, 0);
}
END_TEST

START_TEST(a_late_failure_takes_each_kind_back)
{
    for (int is_staged_ahead = 0; is_staged_ahead < 2; is_staged_ahead++) {
        start();
        Plan plan = one_of_each_kind();
        VEC_PUSH(arena, &plan, file_change_new(PLAN_CREATE, at("e"), STR("new e")));
        ck_assert(plan_check(run->job, &plan, &(PlanTerms){.run = run}));
        Staging staging = {.folder = folder};
        for (size_t i = 0; i < plan.count && is_staged_ahead; i++) {
            ck_assert(file_change_stage(run, run->job, &staging, &plan.items[i]));
        }
        ck_assert(!os_make_folder(at("e")));
        ck_assert(!plan_apply(run, run->job, &plan));
        staging_close(arena, &staging);
        finish(AS_BEFORE "e()", 1);
    }
}
END_TEST

START_TEST(a_file_that_changed_is_neither_edited_nor_removed)
{
    for (size_t changed = 2; changed < 4; changed++) {
        start();
        Plan plan = one_of_each_kind();
        plan.items[changed].old_hash = hash_bytes(STR("older"), 0);
        ck_assert(!plan_carry_out(&plan, &(PlanTerms){.run = run, .force = true}));
        finish(AS_BEFORE, 1);
    }
}
END_TEST

START_TEST(a_file_gives_way_only_if_the_terms_let_it)
{
    for (int force = 0; force < 2; force++) {
        start();
        FileChange change = file_change_new(PLAN_CREATE, at("a"), STR("new a"));
        const PlanTerms terms = {.run = run, .force = force};
        ck_assert_int_eq(plan_carry_out(&(Plan){&change, 1, 1}, &terms), force);
        finish(force ? "a(new a)b(old b)c(old c)" : AS_BEFORE, force ? 0 : 1);
    }
}
END_TEST

TESTS(each_kind_is_made_once, a_check_writes_nothing, a_late_failure_takes_each_kind_back,
      a_file_that_changed_is_neither_edited_nor_removed, a_file_gives_way_only_if_the_terms_let_it)
