#!/usr/bin/env bash
# Writes the installer and the portable zip. Usage: package.sh BIN-FOLDER VERSION OUTPUT-FOLDER
set -euo pipefail

version=$2
output=$(realpath "$3")
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp -r "$1" "$work/gpuready"
x86_64-w64-mingw32-strip "$work"/gpuready/*.exe
signing=()
if [ -n "${GPUREADY_CERTIFICATE:-}" ]; then
    GPUREADY_CERTIFICATE=$(realpath "$GPUREADY_CERTIFICATE")
    find "$work/gpuready" \( -name '*.exe' -o -name '*.dll' \) -print0 | xargs -0 -n 1 "$here/sign.sh"
    signing=("-DSIGN=$here/sign.sh")
fi

# shellcheck disable=SC2016  # NSIS expands $INSTDIR
find "$work/gpuready" -mindepth 1 -depth \
    \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) | tr / "\\\\" >"$work/removals.nsh"

setup=$output/gpuready-$version-setup.exe
makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-DFILES=$work/gpuready" "-DREMOVALS=$work/removals.nsh" \
    "-DICONS=$here/../../resources/icons" "-DOUTPUT=$setup" "${signing[@]}" "$here/setup.nsi"
[ "${#signing[@]}" -eq 0 ] || "$here/sign.sh" "$setup"

portable=$output/gpuready-$version-windows-portable.zip
rm -f "$portable"
(cd "$work" && zip -qr9 "$portable" gpuready)
