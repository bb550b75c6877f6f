# shellcheck shell=bash
# What the scripts share. Sourced, not run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
export root cores

# shellcheck disable=SC2034
build_packages=(g++ cmake ninja-build pkg-config python3-glad libsdl2-dev libbox2d-dev libglm-dev libstb-dev
    nlohmann-json3-dev libhwy-dev libcli11-dev libfmt-dev libpolyclipping-dev libxxhash-dev libimgui-dev libpugixml-dev
    libutfcpp-dev libsdl2-image-dev zlib1g-dev libminizip-dev libzstd-dev libb64-dev
    libharfbuzz-dev libfribidi-dev libunistring-dev libfontconfig-dev)

# shellcheck disable=SC2034
test_packages=(libgtest-dev librapidcheck-dev libbenchmark-dev python3 xvfb xdotool libglx-mesa0 glslang-tools locales-all
    ffmpeg python3-jsonschema git dpkg-dev file desktop-file-utils groff-base librsvg2-bin gettext python3-polib fontconfig)

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo. As root, run: $*" >&2
        return 1
    fi
}

apt_as_root() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get "$@" >&2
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

# Puts the page's tools, which web/package.json names, in build/node.
need_node_packages() {
    local folder=$root/build/node
    command -v npm >/dev/null || need nodejs npm
    cmp -s "$root/web/package.json" "$folder/installed.json" && return
    mkdir -p "$folder"
    cp "$root/web/package.json" "$folder"
    npm install --silent --ignore-scripts --no-package-lock --prefix "$folder" >&2
    cp "$folder/package.json" "$folder/installed.json"
}

# Prints a deb-src line for each part of the archive that may have a library's sources. Ubuntu has some of them
# in main, as it has dpkg, and others in universe, as it has Box2D.
source_archives() {
    apt-cache madison dpkg libbox2d-dev | awk '$NF == "Packages" { sub("/", " ", $6); print "deb-src", $5, $6 }' | sort -u
}

# fetch_sources NAME...: puts the sources of libraries in build/sources, from the archive that has their packages.
# It keeps package lists of its own, so the system's need no deb-src line.
fetch_sources() (
    local folder=$root/build/sources name missing=()
    for name in "$@"; do
        [ -d "$folder/$name" ] || missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    need dpkg-dev libbox2d-dev
    echo "Fetching the sources of: ${missing[*]}" >&2
    mkdir -p "$folder/apt/lists/partial" "$folder/apt/none"
    cd "$folder" || return
    apt-cache madison libbox2d-dev | grep -q Packages || apt_as_root update -qq
    source_archives >apt/sources.list
    local options=(-qq -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o "Dir::Etc::SourceParts=$folder/apt/none"
        -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update >&2
    for name in "${missing[@]}"; do
        rm -rf "$name"-*/
        apt-get "${options[@]}" source --only-source "$name" >/dev/null
        mv "$name"-*/ "$name"
    done
)
