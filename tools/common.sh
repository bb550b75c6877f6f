# shellcheck shell=bash
# What the scripts share. Sourced, not run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
export root cores

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

apt_as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        DEBIAN_FRONTEND=noninteractive apt-get "$@" >&2
    elif command -v sudo >/dev/null; then
        sudo env DEBIAN_FRONTEND=noninteractive apt-get "$@" >&2
    else
        echo "There is no sudo. As root, run: apt-get $*" >&2
        return 1
    fi
}

# need PACKAGE...: installs those that are missing on Debian or Ubuntu, and names them all elsewhere.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. You need your system's match for: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing: ${missing[*]}" >&2
    # One broken source fails the update, though the others may well have the packages.
    apt_as_root update -qq || true
    apt_as_root install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}"
}

# Puts the sources of the simulation's libraries in build/sources, from the archive that has their packages.
# It keeps package lists of its own, so the system's need no deb-src line.
fetch_sources() (
    local folder=$root/build/sources name
    [ ! -e "$folder/complete" ] || return 0
    need dpkg-dev libbox2d-dev
    echo "Fetching the sources of Box2D, Clipper and Highway." >&2
    rm -rf "$folder"
    mkdir -p "$folder/apt/lists/partial" "$folder/apt/none"
    cd "$folder" || return
    apt-cache madison libbox2d-dev | grep -q Packages || apt_as_root update -qq
    apt-cache madison libbox2d-dev | awk '$NF == "Packages" { sub("/", " ", $6); print "deb-src", $5, $6 }' | sort -u >apt/sources.list
    local options=(-qq -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o "Dir::Etc::SourceParts=$folder/apt/none"
        -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update >&2
    for name in box2d libpolyclipping highway; do
        apt-get "${options[@]}" source --only-source "$name" >/dev/null
        mv "$name"-*/ "$name"
    done
    touch complete
)
