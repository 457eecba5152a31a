#include "net/invitation.h"
#include "support/check.h"

static void an_address_is_a_host_and_perhaps_a_port(void)
{
    static const char *const good[][2] = {
        {"den", "den:7625"},    {" 10.0.0.2:80 ", "10.0.0.2:80"},          {"::1", "[::1]:7625"},
        {"[::1]:9", "[::1]:9"}, {"[fe80::1%eth0]", "[fe80::1%eth0]:7625"},
    };
    static const char *const bad[] = {"",     ":80",    "den:",  "den:0", "den:65536",
                                      "[::1", "[::1]9", "a den", "den:x", "\033c"};
    Address address = {0};
    for (int i = 0; i < COUNT_OF(good); i++) {
        CHECK(address_parse(span_of(good[i][0]), &address));
        CHECK_TEXT(address_text(&address).text, good[i][1]);
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        CHECK(!address_parse(span_of(bad[i]), &address));
    }
}

static void each_of_forty_bits_shows_in_a_code(void)
{
    const Passcode zero = code_from_bits(0);
    CHECK_TEXT(zero.text, "2222-2222");
    for (int bit = 0; bit < 40; bit++) {
        const Passcode code = code_from_bits((uint64_t)1 << bit);
        CHECK(!code_equal(&code, &zero));
    }
    CHECK_TEXT(code_from_bits(UINT64_MAX).text, "zzzz-zzzz");
}

static void a_code_is_one_plain_word(void)
{
    Passcode code;
    CHECK(code_parse(span_of("01234567890123456789012345678901"), &code));
    CHECK(!code_parse(span_of("012345678901234567890123456789012"), &code));
    CHECK(!code_parse(span_of("open sesame"), &code));
    CHECK(!code_parse(span_of(""), &code));
    CHECK(!code_parse((Span){"a\0b", 3}, &code));
}

static void the_line_reads_back_however_it_is_pasted(void)
{
    static const char *const pastes[] = {
        "snake join '[::1]:9' --code ab-c",
        "$ snake  join [::1]:9 --code=ab-c\r\n",
        "try `snake join '[::1]:9' --code ab-c` now",
    };
    for (int i = 0; i < COUNT_OF(pastes); i++) {
        Invitation invitation = {0};
        CHECK(invitation_parse(span_of(pastes[i]), &invitation));
        CHECK_TEXT(invitation_text(&invitation).text, pastes[0]);
    }
    CHECK(!invitation_parse(span_of("snake join den --code"), &(Invitation){0}));
}

static void a_name_is_quoted_for_a_shell(void)
{
    CHECK_TEXT(name_option_text(&(Name){"O'Hé $2"}).text, "--name 'O'\\''Hé $2'");
}

int main(void)
{
    RUN(an_address_is_a_host_and_perhaps_a_port);
    RUN(each_of_forty_bits_shows_in_a_code);
    RUN(a_code_is_one_plain_word);
    RUN(the_line_reads_back_however_it_is_pasted);
    RUN(a_name_is_quoted_for_a_shell);
    return check_report();
}
