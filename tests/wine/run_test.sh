#!/bin/sh
# Runs a test program for ctest. Wine's desktop inherits the error stream of whichever program starts it, and ctest
# would wait for that pipe to close.
errors=$(mktemp)
wine "$@" 2>"$errors"
status=$?
cat "$errors" >&2
rm -f "$errors"
exit "$status"
