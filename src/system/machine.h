/* What only the system knows. */
#ifndef SYSTEM_MACHINE_H
#define SYSTEM_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

/* Bits from the system's own randomness. False if it has none to give. */
bool machine_secret_bits(uint64_t *bits);

/* It may be empty, and may hold any bytes. */
const char *machine_login_name(void);

#endif
