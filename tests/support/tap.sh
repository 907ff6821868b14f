#!/bin/sh
# Runs one test of `make check`, so that it speaks TAP on standard output.

missing() {
    if [ "${CORNET_NO_SKIP:-}" = 1 ]; then
        printf '1..1\nnot ok 1 - %s is not installed\n' "$1"
    else
        printf '1..0 # SKIP %s is not installed\n' "$1"
    fi
    exit 0
}

case $1 in
*.py)
    [ "$PYTHON" != no ] || missing pytest
    # Files run side by side, so each needs a scratch folder that no other pytest prunes.
    scratch=$(mktemp -d) || exit 1
    trap 'rm -rf "$scratch"' EXIT
    # pytest's own report goes to standard error, and from there to the test's log.
    "$PYTHON" -B -m pytest -p no:cacheprovider --basetemp="$scratch/t" --tap-fd=3 "$1" 3>&1 >&2
    ;;
*.h)
    # The unit tests' header stands in for them when they cannot be built.
    missing cmocka
    ;;
*)
    CMOCKA_MESSAGE_OUTPUT=TAP exec "$1"
    ;;
esac
