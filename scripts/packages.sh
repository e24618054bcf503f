# shellcheck shell=sh
# Finds out which Debian packages are missing, and installs them. For ./quickstart and .ci/run.

missing_required=
missing_optional=

# provided NAME: whether a program, a header (NAME.h) or a file (/NAME) is on this machine.
provided() {
    case $1 in
    /*) [ -e "$1" ] ;;
    *.h)
        # shellcheck disable=SC2086 # each variable may hold several words
        echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS-} -E - >/dev/null 2>&1
        ;;
    *) command -v "$1" >/dev/null 2>&1 ;;
    esac
}

# require PACKAGE [NAME]: the package is needed unless NAME, or a program of its name, is provided.
require() {
    provided "${2:-$1}" || missing_required="$missing_required $1"
}

# prefer PACKAGE [NAME]: likewise, but the work can go on without it.
prefer() {
    provided "${2:-$1}" || missing_optional="$missing_optional $1"
}

apt_get() {
    if [ "$(id -u)" -eq 0 ]; then
        DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
    else
        sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
    fi
}

# An optional package alone is not worth asking for a password.
can_install() {
    provided apt-get &&
        { [ "$(id -u)" -eq 0 ] || { provided sudo && [ -n "$missing_required" ]; }; }
}

# Installs what `require` and `prefer` found missing. Fails if a required package stays missing.
install_missing() {
    [ -n "$missing_required$missing_optional" ] || return 0
    if can_install; then
        echo "Installing with apt-get:$missing_required$missing_optional"
        apt_get update || echo "Could not refresh the package lists; trying with those at hand."
        # shellcheck disable=SC2086 # a list of packages
        apt_get install -y --no-install-recommends $missing_required >/dev/null && missing_required=
        wanted=$missing_optional
        missing_optional=
        for package in $wanted; do
            apt_get install -y --no-install-recommends "$package" >/dev/null ||
                missing_optional="$missing_optional $package"
        done
    fi
    [ -z "$missing_optional" ] || echo "Going on without these optional packages:$missing_optional"
    if [ -n "$missing_required" ]; then
        echo "Please install these (by their Debian names), then run $0 again:$missing_required" >&2
        return 1
    fi
    missing_optional=
}
