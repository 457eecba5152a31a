# Usage: fish offers.fish COMPLETION LINE

set fish_complete_path # so that an installed copy is not loaded as well
source $argv[1]

# fish also offers loose matches, which the other shells do not.
set -l typed (string split ' ' -- $argv[2])[-1]
complete --do-complete $argv[2] | cut -f 1 | string match -- "$typed*"
