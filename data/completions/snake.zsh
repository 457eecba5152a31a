#compdef snake
# Completion of snake for zsh.

_snake_levels() {
    local -a levels=(${(f)"$($program levels 2>/dev/null | sed -E 's/ +[0-9]+x[0-9]+  .*//')"})
    _alternative 'levels:level:compadd -a levels' 'files:level file:_files'
}

local -a commands=(
    'play:play the classic game'
    'campaign:play through the built-in levels'
    'duel:play against the computer or a friend'
    'demo:watch the autopilot'
    'resume:go on with the game you left'
    'scores:list the best games'
    'levels:list the levels'
    'replay:watch a recording, or the last game'
    'sim:run the rules with no terminal'
)
local -a board=(
    '--size=[the board, each side 4 to 256]:WxH: '
    '(--no-wrap)--wrap[come back in at the opposite edge]'
    '(--wrap)--no-wrap[crash at the edge]'
)
local -a pace=(
    '--seed=[the same seed gives the same food]:seed: '
    '(--tick)--speed=[from slow to fast]:speed:(1 2 3 4 5 6 7 8 9)'
    '(--speed)--tick=[milliseconds a move]:milliseconds: '
)
local -a arcade=(
    '(--no-bonus)--bonus[every fifth food brings a timed bonus]'
    '(--bonus)--no-bonus[no timed bonus]'
    '(--no-grace)--grace[a crash waits one tick for a saving key]'
    '(--grace)--no-grace[a crash does not wait]'
)
local level='--level=[a level, by name or as a file]:level:_snake_levels'
local record='--record=[write the replay there]:replay:_files'
local json='--json[print lines of JSON]'
local show_moves='--show-moves[add the moves, as a script]'
local duel_bots='random greedy easy normal hard'
local -a classic=(
    $board $pace $arcade $level $record
    '(--no-speed-up)--speed-up[each food shortens the tick]'
    '(--speed-up)--no-speed-up[keep one pace]'
)
local -a specs=(
    '--theme=[the colours]:theme:(default lcd colorblind)'
    '(--no-ascii)--ascii[draw with ASCII only]'
    '(--ascii)--no-ascii[draw with blocks]'
    '--color=[when to use colour]:when:(auto always never)'
    '(- :)--help[show the help]'
    '(- :)--version[show the version]'
    '1:command:{_describe command commands}'
)

local program=$words[1]
local -a names=(${commands%%:*}) typed=(${words[2,CURRENT-1]})
local -a named=(${typed:*names})
case ${named[1]:-play} in
play)
    specs+=(
        $classic
        '(--no-daily)--daily[the game of the day, the same for everyone]'
        '(--daily)--no-daily[not the game of the day]'
        '--ghost=[race the snake of a replay]:replay:_files'
    )
    ;;
campaign) specs+=($pace $arcade $record) ;;
duel) specs+=($board $pace $record '--rival=[the other snake]:rival:(easy normal hard human)') ;;
demo) specs+=($board $pace $level) ;;
resume) specs+=($record) ;;
scores) specs+=($json) ;;
replay) specs+=($json $show_moves '--check[re-run it with no terminal]' '2:replay:_files') ;;
sim)
    specs+=(
        $classic $json $show_moves
        '(--bot)--moves=[steer snake 1 by a script]:script: '
        "(--moves)--bot=[a bot steers snake 1]:bot:(autopilot $duel_bots)"
        "(--rival-moves)--rival=[a duel with this bot]:bot:($duel_bots)"
        '(--rival)--rival-moves=[a duel with this script]:script: '
        '--games=[play so many games, on seeds counting up]:games: '
        '--max-ticks=[stop a game there]:ticks: '
        '--trace[a line of JSON for each tick]'
    )
    ;;
esac

_arguments $specs
