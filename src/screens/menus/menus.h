/* The screens that are lists: the menu, and those that it leads to. */
#ifndef SCREENS_MENUS_MENUS_H
#define SCREENS_MENUS_MENUS_H

#include "screens/app.h"
#include "ui/list.h"

typedef enum {
    HELP_PLAY,
    HELP_TWO_PLAYERS,

} HelpTopic;

typedef struct {
    Mode mode; /* a campaign's stages, or any level for a classic game */
    LevelList levels;
    Progress progress; /* for stages */
    int *bests;        /* for any level: a score for each, or 0 */
    int selected;
} LevelPicker;

typedef struct {
    ScoreBook book;
    TableName shown;
    int selected;
} ScoreTables;

/* The games to go on with: the one under way, if any, and then the saves. */
typedef struct {
    int count;
    Label summary;  /* of the first, for the menu */
    SaveList saves; /* only while the menu is open */
    int selected;
} ContinueList;

typedef struct {
    int selected;
    bool awaits_key;
    Label refusal; /* why the last change was not made */
} Controls;

typedef struct {
    int menu_row, settings_row, rival_row, party_row, help_row;
    HelpTopic help_topic;
    LevelPicker picker;
    ScoreTables scores;
    ContinueList games;
    Controls controls;
} Menus;

void menu_open(App *app);
void help_open(App *app, HelpTopic topic);
void level_picker_open(App *app, Mode mode);
void rival_picker_open(App *app);
void party_picker_open(App *app);
void controls_open(App *app);
void score_tables_open(App *app);
void settings_menu_open(App *app);

/* Opens the list. With no saves to choose from, it goes straight back to a game under way. */
void continue_list_open(App *app);

/* Brings the list and its summary up to date. The menu frees it. */
void continue_list_load(App *app);

/* A List's picture of one of those games. The context is the app. */
void continue_list_paint_game(const void *context, int index, Canvas *canvas, Rect area);

/* A line on how a bot or a program plays. */
const char *player_about(Player player);

/* Moves the selection or goes back, as every list does. True if the action chooses the row. */
bool menu_navigate(App *app, Action action, int *selected, int count);

/* The hint for a list whose rows do `verb`. */
Label menu_hint(const App *app, const char *verb);

/* Paints a list in the middle of the canvas. */
void menu_paint_list(App *app, const List *list);

/* Closes the menus and sets up the run, whose plan it takes over. */
void menu_start(App *app, Record *plan);

#endif
