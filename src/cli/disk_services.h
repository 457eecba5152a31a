/* The Services of the real game, which use the player's files and the system's clock. */
#ifndef CLI_DISK_SERVICES_H
#define CLI_DISK_SERVICES_H

#include "screens/services.h"
#include "store/replays/recording.h"
#include "store/store.h"
#include "system/links.h"

/* The members point to each other, so the struct must not be moved or copied after its init. */
typedef struct {
    Services services;
    Store store;
    Notices notices;
    Links links; /* not freed by disk_services_close */
    ExitReport exit_report;
    Recording recording; /* its path is empty without --record */
    Buffer recorded;     /* one line for each recorded file, to print on exit */
    bool record_failed;
} DiskServices;

void disk_services_init(DiskServices *disk, const char *record_path);

/* Releases the save and ends the recording. That may write to the terminal, so restore the terminal
 * first. It may add notices, which can still be read afterwards. */
void disk_services_close(DiskServices *disk);

#endif
