/* What only the host can do on the online screen: conditions and actions for the table of keys in
 * online.c. `self` is the Online. */
#ifndef SCREENS_ONLINE_HOSTING_H
#define SCREENS_ONLINE_HOSTING_H

#include <stdbool.h>

/* Each is false at a guest. */
bool hosting_is_host(const void *self);
bool hosting_has_lobby_open(const void *self);
bool hosting_has_empty_seats(const void *self);
bool hosting_has_full_seats(const void *self);
bool hosting_can_add_bot(const void *self);
bool hosting_can_remove_bot(const void *self);
bool hosting_can_end_match(const void *self);
bool hosting_can_remove_guest(const void *self);
bool hosting_has_other_addresses(const void *self);

void hosting_start_match(void *self);
void hosting_ask_to_end_match(void *self);
void hosting_choose_guest_to_remove(void *self);
void hosting_add_bot(void *self);
void hosting_remove_bot(void *self);
void hosting_toggle_listening(void *self);
void hosting_show_next_address(void *self);
void hosting_choose_level(void *self);

/* Lets bots play for the guests who are missing. */
void hosting_let_bots_play(void *self);

/* Moves the lobby to the level that the settings have for matches. */
void hosting_use_chosen_level(void *self);

#endif
