# shellcheck shell=bash
# What the scripts share. Sourcing it gives them $root, and a $scratch folder that is removed at exit.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp --directory)
cd "$root"

clean_up() {
    local job
    for job in $(jobs -p); do kill "$job" 2>/dev/null || true; done
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

step() {
    printf '\n== [%d s] %s\n' "$SECONDS" "$*"
    "$@"
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo --preserve-env=DEBIAN_FRONTEND "$@"; fi
}

install_debian_packages() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        export DEBIAN_FRONTEND=noninteractive
        as_root apt-get update --quiet
        as_root apt-get install --quiet --yes --no-install-recommends "${missing[@]}"
    fi
}

# wait_for PATTERN FILE
wait_for() {
    local deadline=$((SECONDS + 60))
    until grep --quiet --no-messages "$1" "$2"; do
        ((SECONDS < deadline)) || fail "no \"$1\" after a minute, in: $(cat "$2")"
        sleep 0.1
    done
}

# expect_exit STATUS PID DESCRIPTION
expect_exit() {
    local status=0
    timeout 30 tail --pid="$2" --sleep-interval=0.1 --follow /dev/null || fail "$3: still running"
    wait "$2" || status=$?
    ((status == $1)) || fail "$3: exit status $status, not $1"
    echo "ok: $3"
}
