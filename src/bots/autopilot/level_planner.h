/* The planner for a board with walls, portals or twists. It counts a route as safe if, at its end,
 * free cells still lead from the head to the tail. The snake could then follow its own tail for
 * ever, wherever food may grow. It goes through poison only if no way round is safe. */
#ifndef BOTS_AUTOPILOT_LEVEL_PLANNER_H
#define BOTS_AUTOPILOT_LEVEL_PLANNER_H

#include "bots/autopilot/snapshot.h"

typedef struct LevelPlanner LevelPlanner;

/* How far the snake may walk at random while it waits for a safe route. */
typedef enum { WALK_SHORT, WALK_LONG } WalkLength;

/* The graph must outlive the planner. */
LevelPlanner *level_planner_new(Pool *pool, const Graph *graph);

/* Plans a safe route to the nearest food that has one, or else a safe walk to pass the time. If
 * nothing is safe, it plans a single move. The route is empty if there is no move at all. */
void level_planner_plan(LevelPlanner *planner, const Snapshot *snapshot, WalkLength walk,
                        Route *route);

/* Takes any route to food, safe or not, so that a game which is stuck comes to an end. */
void level_planner_plan_unsafe(LevelPlanner *planner, const Snapshot *snapshot, Route *route);

#endif
