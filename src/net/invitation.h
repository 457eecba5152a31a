/* What a guest must know, and the line that tells them: `snake join HOST:PORT --code CODE`. */
#ifndef NET_INVITATION_H
#define NET_INVITATION_H

#include "util/link.h"

enum { DEFAULT_PORT = 7625, MAX_PORT = 65535, MAX_CODE_LENGTH = 32, MAX_NAME_BYTES = 32 };

typedef struct {
    char text[MAX_CODE_LENGTH + 1];
} Passcode;

typedef struct {
    char text[MAX_NAME_BYTES + 1];
} Name;

/* What a guest comes for. */
typedef enum { INTENT_PLAY, INTENT_WATCH } Intent;

typedef struct {
    Address address;
    Passcode code;
    Intent intent;
} Invitation;

typedef struct {
    char text[sizeof(Address) + sizeof(Passcode) + 32];
} InvitationText;

/* What is allowed for each, as a phrase that follows "use" in an error message. */
extern const char address_allowed[], code_allowed[], name_allowed[];

/* Accepts only characters that a shell or a chat program will not change. */
bool code_parse(Span text, Passcode *code);

/* A code that is easy to read out, and holds 40 of these bits. */
Passcode code_from_bits(uint64_t bits);

/* It takes the same time whichever letter is wrong, so that timing gives nothing away. */
bool code_equal(const Passcode *a, const Passcode *b);

/* As much of any text as fits, made safe to show. It may come out empty. */
Name name_from(Span text);

/* The same, but false if it would be cut short or empty. */
bool name_parse(Span text, Name *name);

/* Reads `HOST`, `HOST:PORT`, or an IPv6 address, which needs brackets to take a port. */
bool address_parse(Span text, Address *address);

/* The same, but false if it has a port. */
bool address_parse_host(Span text, Address *address);

InvitationText address_text(const Address *address);

/* The line to send to a friend. */
InvitationText invitation_text(const Invitation *invitation);

/* The option that gives this name, quoted for a shell: `--name 'Ann 2'`. */
InvitationText name_option_text(const Name *name);

/* Finds such a line in pasted text, with or without its first two words. */
bool invitation_parse(Span text, Invitation *invitation);

#endif
