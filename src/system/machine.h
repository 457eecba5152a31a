/* The system's random numbers, and the user's login name. */
#ifndef SYSTEM_MACHINE_H
#define SYSTEM_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

/* Reads bits that nobody can guess. False if the system has no source of them. */
bool machine_secret_bits(uint64_t *bits);

/* The name may be empty, and may hold any bytes. */
const char *machine_login_name(void);

#endif
