/* The host that the real game runs on: the player's files, and the system's clock. */
#ifndef CLI_DISK_SERVICES_H
#define CLI_DISK_SERVICES_H

#include "screens/services.h"
#include "store/replays/recording.h"
#include "store/store.h"
#include "system/links.h"

/* It points into itself, so it must stay where it was made. */
typedef struct {
    Store store; /* first, so that the host's `self` points to it as well */
    Services services;
    Notices notices;
    Links links; /* whoever uses them frees them */
    ExitReport exit_report;
    Recording recording; /* its path is empty without --record */
    bool record_failed;
} DiskServices;

void disk_services_init(DiskServices *disk, const char *record_path);

/* Call once the terminal is restored. It may add to the notices, which outlast it. */
void disk_services_close(DiskServices *disk);

/* Where the last game's replay is kept. */
Path last_game_path(const Store *store);

#endif
