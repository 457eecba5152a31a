/* `snake join --kiosk`: one host, for a stranger who must get nothing else from this account. */
#include "cli/commands.h"

#include "term/loop.h"
#include "term/signals.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

static void confine_process(void)
{
    /* Ctrl-Z would hand the terminal to a shell, and Ctrl-\ or a crash would write a core file. */
    signal(SIGTSTP, SIG_IGN);
    signal(SIGQUIT, SIG_IGN);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    unsetenv("HOME"); /* ncurses would look in ~/.terminfo */
}

Status command_kiosk(const Options *options)
{
    confine_process();
    Notices notices = {0};
    ExitReport report = {0};
    Links links = {0};
    /* It has none of the services that read or write files. */
    const Services services = {
        .notices = &notices, .exit_report = &report, .transport = links_transport(&links)};
    Opening opening = {OPEN_KIOSK, .lobby.invitation = options->invitation};
    Problem problem;
    const bool played =
        loop_run(&services, &links, &options->settings, &opening, options->terminal, &problem);
    links_free(&links);
    signals_die_if_asked();
    if (!played) {
        return report_problem(&problem, STATUS_FAILED);
    }
    if (report.last_words.text[0]) {
        report_line(report.last_words.text);
    }
    return report.has_failed ? STATUS_FAILED : STATUS_OK;
}
