#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../display/harness.sh"
skip_without_vulkan

# The window is made 604 by 394, which gives three panes of 200 by 232, 202 apart and 130 from the
# top. A picture of 40 by 30 fits at four times its size. A single pane shows it at six times.
left=20,186,160,120
middle=222,186,160,120
alone=182,156,240,180

# card COLOR [CONTENT]
card() {
    svg 40 30 "$(rect 0 0 40 30 ivory)$(rect 5 5 10 10 "$1")${2-}"
}

# enlarged ZOOM FILE COLOR [CONTENT]
enlarged() {
    card "${@:3}" | smalti render - -z "$1" -o "$2"
}

review() {
    open_window smalti "$program" golden review suite
    resize 604 394
}

test_only_accepted_cases_change_their_goldens() {
    mkdir suite
    local name_of
    for name_of in a b same; do
        card teal >"suite/$name_of.svg"
    done
    smalti golden accept suite >/dev/null
    card red >suite/a.svg
    card gold >suite/b.svg
    card plum >'suite/new <&> é.svg'
    enlarged 4 teal.png teal
    enlarged 4 red.png red
    enlarged 4 gold.png gold
    enlarged 4 plum.png plum
    cp suite/goldens/a.svg.png before.png

    review
    expect_screen teal.png "$left"
    expect_screen red.png "$middle"
    press s
    expect_screen gold.png "$middle"
    press Left
    expect_title '^a.svg '
    expect_screen red.png "$middle"
    press Right
    expect_title '^b.* \(2 of 3\)'
    press a
    expect_screen plum.png "$middle"
    picture desk.png 160 40 "$(rect 0 0 160 40 '#1b1d23')"
    expect_screen desk.png 20,186,160,40 # It has no golden.
    press a
    await_exit 1

    cmp before.png suite/goldens/a.svg.png
    expect 1 '^changed +a' golden check suite
    rm suite/a.svg suite/goldens/a.svg.png
    smalti golden check suite >/dev/null
}

test_one_pixel_can_be_found_and_flickered() {
    local speck caption=0,98,200,32
    speck=$(rect 30 20 1 1 blue)
    mkdir suite
    card teal >suite/a.svg
    smalti golden accept suite >/dev/null
    card teal "$speck" >suite/a.svg
    enlarged 6 golden.png teal
    enlarged 6 actual.png teal "$speck"

    review
    press g
    expect_screen golden.png "$alone"
    press t
    expect_screen actual.png "$alone"
    press x
    expect_screen golden.png "$alone"
    expect_screen actual.png "$alone"
    expect_screen golden.png "$alone"

    # At 32 times, the pixel lies in the middle of each pane, with the grid on its first row.
    press v z
    local color x=85
    for color in ivory blue red; do
        picture pixel.png 31 31 "$(rect 0 0 31 31 "$color")"
        expect_screen pixel.png "$x,231,31,31"
        ((x += 202))
    done
    screenshot caption.png "$caption"
    point 100 246
    expect_change caption.png "$caption" # It gives the pixel's channels.
    drag 100 246 132 246
    expect_screen pixel.png 521,231,31,31

    # With nothing left to flicker, it draws no more.
    point 300 380
    expect_screen caption.png "$caption"
    picture black.png 604 394 "$(rect 0 0 604 394 black)"
    "$window_tool" scribble "$window"
    sleep 0.7
    compare_screen 0 black.png >/dev/null
    close_window 1
    expect 1 '^changed +a' golden check suite
}

test_a_golden_that_cannot_be_written_leaves_the_case_open() {
    mkdir suite
    card teal >suite/a.svg
    enlarged 4 teal.png teal
    review
    expect_screen teal.png "$middle"
    screenshot before.png
    : >suite/goldens
    press a
    expect_change before.png
    rm suite/goldens
    press a
    await_exit
    smalti golden check suite >/dev/null
}

run_tests
