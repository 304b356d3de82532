#!/usr/bin/env bash
# The font options, and the fonts command.
fonts=$(realpath "$(dirname "$0")/fonts")
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"

own=(--no-system-fonts --font-file "$fonts/boxes.woff" --font-dir "$fonts/scripts")

test_fonts_lists_faces_and_resolves_names() {
    expect 0 $'^Noto Sans Hebrew\tnormal\t400\t100%\t.*/hebrew.ttf\t0$' fonts "${own[@]}"
    expect 0 $'^cursive\tBoxes\tRegular\t.*/boxes.woff$' fonts cursive --cursive-family Boxes "${own[@]}"
}

test_a_missing_family_warns_once_and_fails_when_strict() {
    svg 20 10 '<g font-family="Nothing"><text>A</text><text>B</text></g>' >in.svg
    smalti render in.svg "${own[@]}" 2>warnings
    [[ $(grep -c 'in.svg:1:.*Nothing was not found, so Noto Serif is used' warnings) == 1 ]]
    expect 3 'Nothing was not found' render in.svg --strict "${own[@]}"
}

test_a_text_property_that_is_ignored_warns_unless_it_asks_for_nothing() {
    svg 20 10 '<text style="text-transform: none; inline-size: 0">A</text>' >in.svg
    smalti render in.svg --strict "${own[@]}"
    svg 20 10 '<text style="inline-size: 90px"><tspan x="0" y="9">A</tspan></text>' >in.svg
    smalti render in.svg --strict "${own[@]}"
    local declaration
    for declaration in text-transform:uppercase 'text-shadow:0 1px red' inline-size:90px; do
        svg 20 10 "<text style='$declaration'>A</text>" >in.svg
        expect 3 "${declaration%:*} is not supported" render in.svg --strict "${own[@]}"
    done
}

test_text_with_no_font_at_all_is_left_out_with_a_warning() {
    svg 20 10 '<text>A</text>' >in.svg
    expect 3 'text is left out: there is no font' render in.svg --strict --no-system-fonts
}

test_a_damaged_font_is_named_and_only_text_opens_it() {
    head -c 100 "$fonts/boxes.ttf" >cut.ttf
    echo 'not XML' >fonts.conf
    flag >shapes.svg
    FONTCONFIG_FILE=$PWD/fonts.conf smalti render shapes.svg --font-file cut.ttf 2>warnings
    [[ ! -s warnings ]]
    svg 20 10 '<text>A</text>' >text.svg
    expect 3 'the font cut.ttf is damaged' render text.svg --font-file cut.ttf
}

test_a_font_face_is_read_from_a_data_uri() {
    local rule
    rule="@font-face { font-family: Web; src: url(data:font/woff2;base64,$(base64 -w0 "$fonts/boxes.woff2")) }"
    svg 20 10 "<style>$rule</style><text y='10' font-family='Web' font-size='10'>A</text>" >in.svg
    smalti render in.svg --strict --no-system-fonts -o actual.png
    picture expected.png 20 10 "$(rect 0 0 10 10 black)"
    smalti compare actual.png expected.png
}

test_measuring_a_long_path_for_many_texts_meets_the_limit() {
    local path spans
    path="<path id='p' d='M0 5$(printf 'h1%.0s' {1..125000})'/>"
    spans=$(printf '<textPath href="#p">A</textPath>%.0s' {1..200})
    svg 20 10 "$path<text>$spans</text>" >in.svg
    expect 3 'past the limit.*expansion' render in.svg "${own[@]}"
}

test_a_damaged_glyph_names_its_font_when_filled_or_stroked() {
    local record offset paint
    record=$(grep -abo glyf "$fonts/boxes.ttf" | cut -d: -f1)
    offset=$(od -An -tu4 --endian=big -j $((record + 8)) -N4 "$fonts/boxes.ttf")
    cp "$fonts/boxes.ttf" bad.ttf
    printf '\177%.0s' {1..100} | dd of=bad.ttf bs=1 seek=$((offset)) conv=notrunc status=none
    for paint in 'fill="red"' 'fill="none" stroke="red"'; do
        svg 20 10 "<text $paint>A</text>" >in.svg
        expect 3 'the font bad.ttf is damaged' render in.svg --no-system-fonts --font-file bad.ttf
    done
}

run_tests
