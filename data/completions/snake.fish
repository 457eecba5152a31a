# Completion of snake for fish.

# Prints the subcommand on the line, and fails if there is none yet.
function __snake_command
    string match -r '^(?:play|campaign|duel|demo|resume|scores|levels|replay|sim)$' \
        -- (commandline -opc)
end

function __snake_is
    set -l named (__snake_command) play
    contains -- $named[1] $argv
end

function __snake_levels
    set -l program (commandline -opc)[1]
    $program levels 2>/dev/null | string replace -r ' +\d+x\d+  .*' ''
end

complete -c snake -f
complete -c snake -n '__snake_is replay' -F

set -l subcommand complete -c snake -n 'not __snake_command >/dev/null'
$subcommand -a play -d 'Play the classic game'
$subcommand -a campaign -d 'Play through the built-in levels'
$subcommand -a duel -d 'Play against the computer or a friend'
$subcommand -a demo -d 'Watch the autopilot'
$subcommand -a resume -d 'Go on with the game you left'
$subcommand -a scores -d 'List the best games'
$subcommand -a levels -d 'List the levels'
$subcommand -a replay -d 'Watch a recording, or the last game'
$subcommand -a sim -d 'Run the rules with no terminal'

complete -c snake -l theme -xa 'default lcd colorblind' -d 'The colours'
complete -c snake -l ascii -d 'Draw with ASCII only'
complete -c snake -l no-ascii -d 'Draw with blocks'
complete -c snake -l color -xa 'auto always never' -d 'When to use colour'
complete -c snake -l help -s h -d 'Show the help'
complete -c snake -l version -d 'Show the version'

set -l board complete -c snake -n '__snake_is play duel demo sim'
$board -l size -x -d 'The board as WxH, each side 4 to 256'
$board -l wrap -d 'Come back in at the opposite edge'
$board -l no-wrap -d 'Crash at the edge'

set -l pace complete -c snake -n '__snake_is play campaign duel demo sim'
$pace -l seed -x -d 'The same seed gives the same food'
$pace -l speed -xa '1 2 3 4 5 6 7 8 9' -d 'From slow to fast'
$pace -l tick -x -d 'Milliseconds a move'

set -l arcade complete -c snake -n '__snake_is play campaign sim'
$arcade -l bonus -d 'Every fifth food brings a timed bonus'
$arcade -l no-bonus -d 'No timed bonus'
$arcade -l grace -d 'A crash waits one tick for a saving key'
$arcade -l no-grace -d 'A crash does not wait'

set -l when complete -c snake -n
$when '__snake_is play demo sim' -l level -rFa '(__snake_levels)' -d 'A level, by name or as a file'
$when '__snake_is play sim' -l speed-up -d 'Each food shortens the tick'
$when '__snake_is play sim' -l no-speed-up -d 'Keep one pace'
$when '__snake_is play' -l daily -d 'The game of the day, the same for everyone'
$when '__snake_is play' -l no-daily -d 'Not the game of the day'
$when '__snake_is play' -l ghost -rF -d 'Race the snake of a replay'
$when '__snake_is play campaign duel resume sim' -l record -rF -d 'Write the replay there'
$when '__snake_is duel' -l rival -xa 'easy normal hard human' -d 'The other snake'
$when '__snake_is replay' -l check -d 'Re-run it with no terminal'
$when '__snake_is scores replay sim' -l json -d 'Print lines of JSON'
$when '__snake_is replay sim' -l show-moves -d 'Add the moves, as a script'

set -l sim complete -c snake -n '__snake_is sim'
$sim -l moves -x -d 'Steer snake 1 by a script'
$sim -l bot -xa 'autopilot random greedy easy normal hard' -d 'A bot steers snake 1'
$sim -l rival -xa 'random greedy easy normal hard' -d 'A duel with this bot'
$sim -l rival-moves -x -d 'A duel with this script'
$sim -l games -x -d 'Play so many games, on seeds counting up'
$sim -l max-ticks -x -d 'Stop a game there'
$sim -l trace -d 'A line of JSON for each tick'
