#!/usr/bin/env bash
# Signs one Windows program in place with the PKCS#12 file in GPUREADY_CERTIFICATE.
# Optional: GPUREADY_CERTIFICATE_PASSWORD_FILE, GPUREADY_TIMESTAMP_URL.
set -euo pipefail

options=(-pkcs12 "$GPUREADY_CERTIFICATE" -h sha256 -n gpuready)
[ -z "${GPUREADY_CERTIFICATE_PASSWORD_FILE:-}" ] || options+=(-readpass "$GPUREADY_CERTIFICATE_PASSWORD_FILE")
[ -z "${GPUREADY_TIMESTAMP_URL:-}" ] || options+=(-ts "$GPUREADY_TIMESTAMP_URL")
osslsigncode sign "${options[@]}" -in "$1" -out "$1.signed" >/dev/null
mv "$1.signed" "$1"
