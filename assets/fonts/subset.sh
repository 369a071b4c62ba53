#!/bin/sh
# Makes the two fonts and their licences. Needs npm and fonttools.
set -eu
fonts=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

# Takes a package, its font, our name for that, and what to keep of it.
subset() {
    tar xzf "$(npm pack --silent "@expo-google-fonts/$1")"
    source=$2 name=$3
    shift 3
    # Pictures are drawn without hints or kerning.
    pyftsubset "package/800ExtraBold/$source" --output-file="$fonts/$name-ExtraBold.ttf" "$@" \
        --no-hinting --layout-features= --drop-tables+=GDEF,GPOS,GSUB,STAT,vhea,vmtx --name-IDs='*'
    cp package/LICENSE_FONT "$fonts/$name-OFL.txt"
}

# Latin with its accents, Cyrillic and punctuation.
subset nunito@0.4.2 Nunito_800ExtraBold.ttf Nunito \
    --unicodes=20-7e,a0-24f,2bc,400-45f,490-491,1e00-1eff,2010-203a,2116,2212

# All kana, for names too, and the kanji of our own texts. The common kanji would take 1.7 MB.
cat "$fonts"/../locales/ja/*.ftl > japanese.txt
subset m-plus-rounded-1c@0.4.4 MPLUSRounded1c_800ExtraBold.ttf MPLUSRounded1c \
    --unicodes=3000-30ff,ff01-ff5e --text-file=japanese.txt
