#!/usr/bin/env bash
# Draws the icon, a chip with a tick, and the installer's side picture. Needs ImageMagick.
set -euo pipefail
cd "$(dirname "$0")"

pins=
for at in 300 472 644; do
    pins+=" roundrectangle $at,24 $((at + 80)),1000 30,30 roundrectangle 24,$at 1000,$((at + 80)) 30,30"
done
convert -size 1024x1024 xc:none -fill '#7d8fa9' -draw "$pins" \
    -fill '#1f6feb' -draw 'roundrectangle 132,132 892,892 130,130' \
    -fill none -stroke white -strokewidth 104 \
    -draw "stroke-linecap round stroke-linejoin round path 'M 318,528 L 456,668 L 712,372'" \
    -resize 256x256 -strip PNG32:gpuready.png
convert gpuready.png -define icon:auto-resize=64,48,32,24,16 gpuready.ico
convert -size 164x314 'xc:#eaf1fd' \( gpuready.png -resize 104x104 \) -gravity north -geometry +0+48 -composite \
    -alpha off -colors 200 BMP3:installer.bmp
