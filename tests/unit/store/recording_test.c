/* Where the games of one `--record` go. */
#include "store/replays/recording.h"
#include "support/check.h"
#include "support/runs.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static Recording recording;
static Problem problem;

static void record_to(const char *path)
{
    recording_close(&recording, &problem);
    recording = (Recording){.path = path, .patience = STREAM_HURRIED};
}

static bool add(Record record)
{
    const bool added = recording_add(&recording, &record, &problem);
    record_free(&record);
    return added;
}

static void a_finished_game_keeps_its_file_and_the_next_goes_beside_it(void)
{
    home_renew();
    scratch_write("best.replay", "the player named this one");
    scratch_write("best-2.replay", "but not this");
    record_to("best.replay");
    CHECK(add(unfinished_record(1)) && add(finished_record(2)));
    CHECK(add(unfinished_record(3)) && add(finished_record(4)) && add(finished_record(5)));
    CHECK_HAS(scratch_read("best.replay"), "score = 2\n");
    CHECK_TEXT(scratch_read("best-2.replay"), "but not this");
    CHECK_HAS(scratch_read("best-3.replay"), "score = 4\n");
    CHECK_HAS(scratch_read("best-4.replay"), "score = 5\n");
    CHECK_INT(recording.count, 3);
    CHECK_TEXT(recording.last.text, "best-4.replay");
}

static void a_dot_in_a_folder_or_at_the_start_is_no_extension(void)
{
    home_renew();
    CHECK(folder_make("v1.0", &problem));
    record_to("v1.0/.game");
    CHECK(add(finished_record(1)) && add(finished_record(2)));
    CHECK(file_exists("v1.0/.game-2"));
}

static void a_file_that_the_shell_opened_is_added_to_by_any_name(void)
{
    home_renew();
    scratch_write("log", "earlier\n");
    const int log = open("log", O_WRONLY);
    CHECK(symlink("log", "link") == 0);
    record_to("link");
    CHECK(add(finished_record(1)) && add(finished_record(2)));
    close(log);
    CHECK_HAS(scratch_read("log"), "earlier\nformat");
    CHECK_HAS(scratch_read("log"), "end\nformat");
    CHECK_INT(scratch_count("."), 2);
}

static void a_pipe_with_a_reader_gets_the_game(void)
{
    char text[1000] = "";
    home_renew();
    CHECK(mkfifo("pipe", 0600) == 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    record_to("pipe");
    CHECK(recording_check("pipe", &problem) && add(finished_record(2)));
    CHECK(read(reader, text, sizeof text - 1) > 0);
    CHECK_HAS(text, "score = 2\n");
    close(reader);
}

static void a_pipe_that_nobody_reads_is_given_up_on(void)
{
    home_renew();
    CHECK(mkfifo("pipe", 0600) == 0);
    record_to("pipe");
    CHECK(!add(finished_record(2)));
    CHECK_TEXT(problem.text, "pipe: nothing reads from this pipe");
}

static void a_reader_that_stalls_or_leaves_does_not_end_the_game(void)
{
    int ends[2];
    char path[32] = "";
    CHECK(pipe(ends) == 0);
    APPEND(path, "/dev/fd/%d", ends[1]);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    while (write(ends[1], path, sizeof path) > 0) {
    }
    fcntl(ends[1], F_SETFL, 0);
    record_to(path);
    CHECK(!add(finished_record(1)));
    CHECK_HAS(problem.text, "stopped reading");
    close(ends[0]);
    CHECK(!add(finished_record(1)));
    CHECK_HAS(problem.text, "Broken pipe");
    close(ends[1]);
    recording_close(&recording, &problem);
}

int main(void)
{
    RUN(a_finished_game_keeps_its_file_and_the_next_goes_beside_it);
    RUN(a_dot_in_a_folder_or_at_the_start_is_no_extension);
    RUN(a_file_that_the_shell_opened_is_added_to_by_any_name);
    RUN(a_pipe_with_a_reader_gets_the_game);
    RUN(a_pipe_that_nobody_reads_is_given_up_on);
    RUN(a_reader_that_stalls_or_leaves_does_not_end_the_game);
    return check_report();
}
