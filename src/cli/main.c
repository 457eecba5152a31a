#include "cli/commands.h"

#include <signal.h>
#include <stdio.h>

static Status run(Options *options)
{
    if (options->help) {
        return command_help(options);
    }
    if (options->version) {
        puts("snake " SNAKE_VERSION);
        return STATUS_OK;
    }
    Problem problem;
    switch (options->command) {
    case COMMAND_JOIN:
        return options_read_invitation(options, &problem) ? command_play(options, NULL)
                                                          : report_problem(&problem, STATUS_USAGE);
    case COMMAND_HOST:
    case COMMAND_PARTY:
        return options_seat_party(options, &problem) ? command_play(options, NULL)
                                                     : report_problem(&problem, STATUS_USAGE);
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
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then an error like a full disk */

    Options options = options_default();
    Problem problem;
    if (!arguments_parse(argc - 1, (const char *const *)argv + 1, &options, &problem)) {
        return (int)report_problem(&problem, STATUS_USAGE);
    }
    Status status = run(&options);
    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        report_line("cannot write to standard output");
        status = STATUS_FAILED;
    }
    return (int)status;
}
