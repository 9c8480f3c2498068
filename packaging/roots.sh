# shellcheck shell=bash
# Sourced by the scripts that work in bare Debian systems. Their first argument is the folder for those.
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/common.sh"

if (($# < 1 || EUID != 0)); then
    sed -n '2,/^source/s/^# //p' "$0" >&2
    exit 2
fi
mkdir -p "$1"
roots=$(realpath "$1")

# Usage: start_afresh NAME ARCHITECTURE SUITE [MIRROR]
# Makes `root` a new copy of a bare system, which debootstrap makes only once.
start_afresh() {
    local bare=$roots/$3-$2
    if [[ ! -d $bare ]]; then
        "$source_dir/packaging/install-packages" debootstrap git
        debootstrap --variant=minbase --arch="$2" "$3" "$bare.partial" "${@:4}"
        mv "$bare.partial" "$bare"
    fi
    root=$bare-$1
    rm -rf --one-file-system "$root"
    cp -a "$bare" "$root"
    cp "$source_dir/packaging/try-program" "$root/usr/local/bin"
}

# Runs a line of shell in `root`. Its mounts and processes end with it.
inside() {
    echo "=== $(basename "$root"): $1" >&2
    unshare --mount --pid --fork --kill-child --mount-proc="$root/proc" chroot "$root" \
        env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive bash -ec "$1"
}

clone_into_root() {
    git clone --quiet "file://$source_dir" "$root/ridgepoint"
}

# Takes a package. Installed alone in `root`, it must estimate, export and open its window.
try_package() {
    cp "$1" "$root/tmp"
    inside "apt-get update -qq && apt-get install -qq --no-install-recommends /tmp/ridgepoint_*.deb"
    # Before any other package can make up for a missing dependency.
    inside "try-program ridgepoint --no-window"
    inside "apt-get install -qq --no-install-recommends xvfb xauth xdotool"
    inside "try-program ridgepoint"
}
