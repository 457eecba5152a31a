#include "net/invitation.h"

#include "util/buffer.h"
#include "util/utf8.h"

#include <string.h>

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

const char address_allowed[] = "HOST or HOST:PORT, with a port from 1 to 65535";
const char name_allowed[] = "1 to 32 bytes of text";
const char code_allowed[] = "1 to 32 letters, digits, dots, dashes or underscores";

/* Copies text that fits, is not empty and has only these characters. */
static bool copy_word(Span text, const char *characters, char *copy, size_t capacity)
{
    if (text.length == 0 || text.length >= capacity) {
        return false;
    }
    memset(copy, 0, capacity);
    memcpy(copy, text.start, text.length);
    return strspn(copy, characters) == text.length;
}

bool code_parse(Span text, Passcode *code)
{
    Passcode read;
    const bool is_valid =
        copy_word(span_trim(text), LETTERS_AND_DIGITS ".-_", read.text, sizeof read.text);
    if (is_valid) {
        *code = read;
    }
    return is_valid;
}

Passcode code_from_bits(uint64_t bits)
{
    /* There is no 0, 1, l or o, as those are easily taken for each other. */
    static const char symbols[] = "23456789abcdefghijkmnpqrstuvwxyz";
    Passcode code = {"xxxx-xxxx"};
    for (char *symbol = code.text; *symbol; symbol++) {
        if (*symbol != '-') {
            *symbol = symbols[bits % 32];
            bits /= 32;
        }
    }
    return code;
}

bool code_equal(const Passcode *a, const Passcode *b)
{
    int difference = 0;
    for (size_t i = 0; i < sizeof a->text; i++) {
        difference |= a->text[i] ^ b->text[i];
    }
    return difference == 0;
}

Name name_from(Span text)
{
    Name name;
    utf8_copy_name(text, name.text, sizeof name.text);
    return utf8_width(name.text) > 0 ? name : (Name){""};
}

bool name_parse(Span text, Name *name)
{
    const Name read = name_from(text);
    const bool is_valid = read.text[0] && span_trim(text).length <= MAX_NAME_BYTES;
    if (is_valid) {
        *name = read;
    }
    return is_valid;
}

static bool read_address(Span text, bool may_have_port, Address *address)
{
    Span host = span_trim(text);
    Span port = {"", 0};
    bool has_port = false;
    Span before;
    Span after;
    if (span_take_prefix(&host, "[")) {
        if (!span_split(host, "]", &host, &port)) {
            return false;
        }
        has_port = port.length > 0;
        if (has_port && !span_take_prefix(&port, ":")) {
            return false;
        }
    } else if (span_split(host, ":", &before, &after) && !memchr(after.start, ':', after.length)) {
        /* One colon comes before a port. Text with more is an IPv6 address, and has no port. */
        host = before;
        port = after;
        has_port = true;
    }
    Address read = {.port = DEFAULT_PORT};
    if (has_port && (!may_have_port || !span_to_int(port, 1, MAX_PORT, &read.port))) {
        return false;
    }
    if (!copy_word(host, LETTERS_AND_DIGITS ".-_:%", read.host, sizeof read.host)) {
        return false;
    }
    *address = read;
    return true;
}

bool address_parse(Span text, Address *address)
{
    return read_address(text, true, address);
}

bool address_parse_host(Span text, Address *address)
{
    return read_address(text, false, address);
}

InvitationText address_text(const Address *address)
{
    InvitationText text = {""};
    APPEND(text.text, strchr(address->host, ':') ? "[%s]:%d" : "%s:%d", address->host,
           address->port);
    return text;
}

InvitationText invitation_text(const Invitation *invitation)
{
    /* A shell would take brackets for a pattern. */
    const char *quote = strchr(invitation->address.host, ':') ? "'" : "";
    InvitationText text = {""};
    APPEND(text.text, "snake join %s%s%s --code %s", quote, address_text(&invitation->address).text,
           quote, invitation->code.text);
    return text;
}

InvitationText name_option_text(const Name *name)
{
    InvitationText text = {"--name '"};
    for (const char *byte = name->text; *byte; byte++) {
        if (*byte == '\'') {
            APPEND(text.text, "'\\''");
        } else {
            APPEND(text.text, "%c", *byte);
        }
    }
    APPEND(text.text, "'");
    return text;
}

/* A pasted line may come with the quotes of a shell, or the backticks of a chat. */
static Span without_quotes(Span word)
{
    while (span_take_prefix(&word, "'") || span_take_suffix(&word, "'") ||
           span_take_suffix(&word, "`")) {
        /* Each call that is true has taken one quote off. */
    }
    return word;
}

bool invitation_parse(Span text, Invitation *invitation)
{
    Span before = {"", 0};
    for (Span word = span_take_word(&text); word.length > 0; word = span_take_word(&text)) {
        if (span_take_prefix(&word, "--code")) {
            const Span code = span_take_prefix(&word, "=") ? word : span_take_word(&text);
            return address_parse(without_quotes(before), &invitation->address) &&
                   code_parse(without_quotes(code), &invitation->code);
        }
        before = word;
    }
    return false;
}
