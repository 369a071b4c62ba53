#!/bin/sh
# Makes Nunito-ExtraBold.ttf: Latin with its accents, Cyrillic and punctuation. Needs npm and fonttools.
# Pictures are drawn without hints or kerning, so those are left out.
set -eu
fonts=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
tar xzf "$(npm pack --silent @expo-google-fonts/nunito@0.4.2)"
pyftsubset package/800ExtraBold/Nunito_800ExtraBold.ttf --output-file="$fonts/Nunito-ExtraBold.ttf" \
    --unicodes=20-7e,a0-24f,2bc,400-45f,490-491,1e00-1eff,2010-203a,2116,2212 \
    --no-hinting --layout-features= --drop-tables+=GDEF,GPOS,GSUB,STAT --name-IDs='*'
