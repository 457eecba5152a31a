/* Safe writes, and where files live. */
#include "support/check.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void a_write_replaces_the_file_and_keeps_its_mode(void)
{
    Problem problem;
    struct stat status;
    home_renew();
    scratch_write("file", "old");
    chmod("file", 0640);
    CHECK(file_write("file", span_of("new"), &problem));
    CHECK_TEXT(scratch_read("file"), "new");
    CHECK(stat("file", &status) == 0 && (status.st_mode & 0777) == 0640);
    CHECK_INT(scratch_count("."), 1);
}

static void a_disk_that_fills_at_any_byte_leaves_the_old_file(void)
{
    const Span text = span_of("the new text");
    Problem problem;
    home_renew();
    scratch_write("file", "old");
    for (size_t room = 0; room < text.length; room++) {
        scratch_limit_files((long)room);
        const bool written = file_write("file", text, &problem);
        scratch_limit_files(-1);
        CHECK(!written);
        CHECK_TEXT(scratch_read("file"), "old");
        CHECK_INT(scratch_count("."), 1);
    }
}

enum { LONG_FILE = 1 << 16 };

/* Writes all A and all B in turn, and reports each write on the descriptor. */
static void write_for_ever(int progress)
{
    static char text[LONG_FILE];
    Problem problem;
    for (int round = 0;; round++) {
        memset(text, 'A' + round % 2, sizeof text);
        if (!file_write("file", (Span){text, sizeof text}, &problem) ||
            write(progress, "", 1) < 0) {
            return;
        }
    }
}

static bool file_is_whole(void)
{
    const char *text = scratch_read("file");
    return text && (strspn(text, "A") == LONG_FILE || strspn(text, "B") == LONG_FILE);
}

static void a_writer_that_is_killed_leaves_a_whole_file(void)
{
    home_renew();
    for (int looks = 0; looks < 20; looks++) {
        int progress[2];
        char mark = 0;
        CHECK(pipe(progress) == 0);
        const pid_t writer = scratch_spawn(write_for_ever, progress[1]);
        close(progress[1]);
        CHECK(read(progress[0], &mark, 1) == 1);
        for (int i = 0; i < looks; i++) {
            CHECK(file_is_whole());
        }
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        close(progress[0]);
        CHECK(file_is_whole());
    }
}

static void a_link_stays_a_link_even_before_its_file_exists(void)
{
    Problem problem;
    struct stat status;
    home_renew();
    CHECK(folder_make("dotfiles/snake", &problem));
    CHECK(symlink("dotfiles/snake/config", "link") == 0);
    CHECK(file_write("link", span_of("text"), &problem));
    CHECK(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    CHECK_TEXT(scratch_read("dotfiles/snake/config"), "text");
}

static void write_to_a_read_only_file(void)
{
    Problem problem;
    scratch_write("file", "old");
    chmod("file", 0444);
    CHECK(!file_write("file", span_of("new"), &problem));
    CHECK_HAS(problem.text, "Permission denied");
    CHECK_TEXT(scratch_read("file"), "old");
}

static void a_read_only_file_is_not_replaced(void)
{
    home_renew();
    scratch_obey_permissions(write_to_a_read_only_file);
}

static void a_file_past_the_limit_is_refused_unread(void)
{
    Buffer text = {0};
    Problem problem;
    home_renew();
    scratch_write("file", "");
    CHECK(truncate("file", (1 << 20) + 1) == 0);
    CHECK(!file_read("file", 1 << 20, &text, &problem));
    CHECK_HAS(problem.text, "the limit is 1 MiB");
    CHECK_INT(text.length, 0);
    CHECK(!file_read("missing", 1 << 20, &text, &problem));
    CHECK_INT(problem.kind, PROBLEM_MISSING);
}

static void a_list_has_the_plain_files_in_order(void)
{
    home_renew();
    scratch_write("b", "");
    scratch_write("a", "");
    scratch_write(".hidden", "");
    scratch_write("folder/c", "");
    FileList list = file_list(".");
    CHECK_INT(list.count, 2);
    CHECK_INT(file_list_find(&list, "a"), 0);
    CHECK_INT(file_list_find(&list, "b"), 1);
    CHECK_INT(file_list_find(&list, "folder"), -1);
    file_list_free(&list);
}

static void an_empty_or_relative_xdg_variable_counts_as_unset(void)
{
    Path path;
    home_renew();
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("XDG_CONFIG_HOME", "/settings", 1);
    CHECK(path_of_data(&path) && strcmp(path.text, "/data/snake") == 0);
    CHECK(path_of_config(&path) && strcmp(path.text, "/settings/snake/config") == 0);
    setenv("XDG_DATA_HOME", "data", 1);
    setenv("XDG_CONFIG_HOME", "", 1);
    CHECK(path_of_data(&path) && strstr(path.text, "/.local/share/snake"));
    CHECK(path_of_config(&path) && strstr(path.text, "/.config/snake/config"));
}

static void creating_or_moving_a_file_replaces_none(void)
{
    Problem problem;
    home_renew();
    CHECK(file_create("a", span_of("first"), &problem));
    CHECK(!file_create("a", span_of("second"), &problem) && problem.kind == PROBLEM_TAKEN);
    scratch_write("b", "third");
    CHECK(!file_move("b", "a", &problem) && problem.kind == PROBLEM_TAKEN);
    CHECK(file_move("a", "c", &problem));
    CHECK_TEXT(scratch_read("c"), "first");
    CHECK_INT(scratch_count("."), 2);
}

static void a_link_to_dev_null_takes_a_write_and_stays(void)
{
    Problem problem;
    struct stat status;
    home_renew();
    CHECK(symlink("/dev/null", "link") == 0);
    CHECK(file_write("link", span_of("text"), &problem));
    CHECK(stat("link", &status) == 0 && S_ISCHR(status.st_mode));
}

int main(void)
{
    RUN(a_write_replaces_the_file_and_keeps_its_mode);
    RUN(a_disk_that_fills_at_any_byte_leaves_the_old_file);
    RUN(a_writer_that_is_killed_leaves_a_whole_file);
    RUN(a_link_stays_a_link_even_before_its_file_exists);
    RUN(a_read_only_file_is_not_replaced);
    RUN(a_file_past_the_limit_is_refused_unread);
    RUN(a_list_has_the_plain_files_in_order);
    RUN(an_empty_or_relative_xdg_variable_counts_as_unset);
    RUN(creating_or_moving_a_file_replaces_none);
    RUN(a_link_to_dev_null_takes_a_write_and_stays);
    return check_report();
}
