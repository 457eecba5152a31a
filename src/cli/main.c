#include "cli/arguments.h"
#include "cli/commands.h"
#include "snake/version.h"
#include "term/terminal.h"
#include "util/memory.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The next file or pipe to be opened would take the number of a closed standard stream, and be
 * mistaken for it. So /dev/null takes that number first, as `open` returns the lowest that is free.
 * Input and output are opened the wrong way round, so that using them still fails. */
static void fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", stream == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
        }
    }
}

static void exit_out_of_memory(void)
{
    terminal_release();
    report_line("out of memory");
    _Exit(STATUS_FAILED);
}

static Status run_command(Options *options)
{
    if (options->help) {
        return command_help(options);
    }
    if (options->version) {
        puts("snake " SNAKE_VERSION);
        return STATUS_OK;
    }
    Problem problem;
    if (!options_check_maze(options, &problem) || !options_read_code_variable(options, &problem)) {
        return report_problem(&problem, STATUS_USAGE);
    }
    switch (options->command) {
    case COMMAND_JOIN:
        if (!options_read_invitation(options, &problem)) {
            return report_problem(&problem, STATUS_USAGE);
        }
        return options->kiosk ? command_kiosk(options) : command_play(options, NULL);
    case COMMAND_HOST:
    case COMMAND_PARTY:
        if (!options_seat_party(options, &problem)) {
            return report_problem(&problem, STATUS_USAGE);
        }
        return command_play(options, NULL);
    case COMMAND_SERVE:
        if (!options_seat_party(options, &problem)) {
            return report_problem(&problem, STATUS_USAGE);
        }
        return command_serve(options);
    case COMMAND_SCORES:
        return command_scores(options);
    case COMMAND_LEVELS:
        return command_levels();
    case COMMAND_REPLAY:
        return command_replay(options);
    case COMMAND_SIM:
        return command_sim(options);
    default:
        return command_play(options, NULL);
    }
}

int main(int argc, char *argv[])
{
    fill_closed_streams();
    memory_on_failure(exit_out_of_memory);
    /* A write past the limit on file size then fails as on a full disk, and does not kill us. */
    signal(SIGXFSZ, SIG_IGN);

    Options options = options_default();
    Problem problem;
    if (!arguments_parse(argc - 1, (const char *const *)argv + 1, &options, &problem)) {
        return (int)report_problem(&problem, STATUS_USAGE);
    }
    Status status = run_command(&options);
    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        report_line("cannot write to standard output");
        status = STATUS_FAILED;
    }
    return (int)status;
}
