# shellcheck shell=sh
# What the scripts share: `need` installs what is missing, and `build` builds the project.
# A script one folder below the top of the tree begins with
#
#     . "$(dirname "$0")/../scripts/common.sh"

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd -P)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# Standard output is left to the program that a script runs.
say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "$(basename -- "$0"): $*"
    exit 1
}

has_command() {
    command -v "$1" >/dev/null 2>&1
}

# can_link HEADER COMPILER [FLAG...] tries to build an empty program that includes HEADER.
can_link() (
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    printf '#include <%s>\nint main(void) { return 0; }\n' "$1" >"$folder/probe.c"
    shift
    "$@" "$folder/probe.c" -o "$folder/probe" >/dev/null 2>&1
)

# CC may hold several words, as in `ccache gcc`.
# shellcheck disable=SC2086
cc_can_link() {
    can_link "$1" ${CC:-cc}
}

# The ncurses of macOS is too old, so there only Homebrew's counts.
has_ncurses() {
    if [ "$(uname)" = Darwin ]; then
        [ -d /opt/homebrew/opt/ncurses ] || [ -d /usr/local/opt/ncurses ]
    else
        cc_can_link curses.h || cc_can_link ncursesw/curses.h
    fi
}

# Whether the system has what this Debian package provides, however it got there.
has_package() {
    case $1 in
    gcc) has_command gcc || cc_can_link stdio.h ;;
    libc6-dev) cc_can_link stdio.h ;;
    libncurses-dev) has_ncurses ;;
    libvterm-dev) cc_can_link vterm.h ;;
    libclang-rt-dev) can_link stdio.h clang -fsanitize=address,undefined ;;
    binutils) has_command nm ;;
    imagemagick) has_command convert && has_command import ;;
    xvfb) has_command Xvfb ;;
    *) has_command "$1" || dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed' ;;
    esac
}

# names_on SYSTEM PACKAGE... translates the names of Debian's packages.
names_on() (
    system=$1
    shift
    for package; do
        case $system:$package in
        dnf:libc6-dev) package=glibc-devel ;;
        dnf:libncurses-dev) package=ncurses-devel ;;
        dnf:libvterm-dev) package=libvterm-devel ;;
        pacman:libvterm-dev | brew:libvterm-dev) package=libvterm ;;
        pacman:libc6-dev) package=glibc ;;
        apk:libc6-dev) package=musl-dev ;;
        apk:libncurses-dev) package=ncurses-dev ;;
        brew:gcc | brew:libc6-dev) continue ;;
        *:libncurses-dev) package=ncurses ;;
        *:libclang-rt-dev) package=compiler-rt ;;
        esac
        printf ' %s' "$package"
    done
)

explain_how_to_install() {
    say "Install them, then try again:"
    say "  Debian, Ubuntu  apt-get install $*"
    say "  Fedora          dnf install$(names_on dnf "$@")"
    say "  Arch            pacman -S$(names_on pacman "$@")"
    say "  Alpine          apk add$(names_on apk "$@")"
    say "  macOS           xcode-select --install; brew install$(names_on brew "$@")"
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    else
        has_command sudo && sudo "$@"
    fi
}

apt_install() {
    # One broken source fails the update, though the packages may well come from another.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

# need PACKAGE... installs those of the Debian packages that are missing, or ends the script.
need() {
    for package; do
        shift
        has_package "$package" || set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0
    say "These packages are missing: $*"
    if has_command apt-get && as_root true; then
        say "Installing them with apt."
        apt_install "$@" </dev/null >&2 && return
    fi
    explain_how_to_install "$@"
    exit 1
}

# need_build_tools [PACKAGE...] is `need`, with what every build takes added.
need_build_tools() {
    need gcc libc6-dev make cmake libncurses-dev "$@"
}

# quietly COMMAND... shows what the command printed only if it fails, and then ends the script.
quietly() {
    quiet_output=$("$@" 2>&1 </dev/null) || {
        say "$quiet_output"
        die "this failed: $*"
    }
}

# configure FOLDER [CMAKE OPTION...], where FOLDER is relative to the top of the tree.
configure() {
    build_folder=$root/$1
    shift
    quietly cmake -S "$root" -B "$build_folder" "$@"
}

# configure_sanitized [CMAKE OPTION...] sets up build/sanitize, for the tests and the fuzzers alike.
# It keeps the assertions, and enough debug information for a stack trace.
configure_sanitized() {
    configure build/sanitize -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_C_FLAGS_DEBUG='-O1 -g1' -DSNAKE_SANITIZE=ON -DSNAKE_FUZZ=ON "$@"
}

# build FOLDER [TARGET] builds the target, or everything, in a folder that is configured.
build() {
    quietly cmake --build "$root/$1" --parallel "$jobs" --target "${2:-all}"
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() (
    cd "$root/$1" || exit
    shift
    ctest --parallel "$jobs" --output-on-failure --no-tests=error "$@"
)
