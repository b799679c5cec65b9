# What the browser, PostgreSQL, certificate and Go tests and the fuzzer need. Sourced by .ci/run.

install_packages() {
    local missing=() package
    for package in chromium chromium-headless-shell fonts-noto-cjk fonts-noto-color-emoji fonts-roboto-unhinted \
        fonts-sil-charis curl firefox-esr g++ golang-go openssl pebble postgresql webkit2gtk-driver xvfb; do
        dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
}

# PostgreSQL refuses to run as root.
postgres_tool() {
    local tool
    tool=$(printf '%s\n' /usr/lib/postgresql/*/bin/"$1" | sort --version-sort | tail -n 1)
    shift
    if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$tool" "$@"); else "$tool" "$@"; fi
}

# A throwaway cluster on a free loopback port.
start_postgres() {
    local port
    port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
    postgres_folder=$(mktemp --directory --tmpdir=/tmp)
    [ "$(id -u)" != 0 ] || chown postgres "$postgres_folder"
    postgres_tool initdb --pgdata "$postgres_folder/data" --username postgres --auth trust \
        --encoding UTF8 --no-locale --no-sync >/dev/null
    postgres_tool pg_ctl start --wait --pgdata "$postgres_folder/data" --log "$postgres_folder/log" \
        --options "-h 127.0.0.1 -p $port -k $postgres_folder -N 200"
    export PARLOUR_TEST_POSTGRES=postgres://postgres@127.0.0.1:$port/postgres
}

stop_postgres() {
    [ -n "${postgres_folder:-}" ] || return 0
    postgres_tool pg_ctl stop --pgdata "$postgres_folder/data" --mode immediate >/dev/null || true
    rm -rf "$postgres_folder"
}
