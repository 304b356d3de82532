#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../display/harness.sh"
skip_without_vulkan

# The window is made 432 by 364, which leaves 432 by 332 above the bar. A picture of 200 by 150 then
# fits at twice its size, inside a margin of 16.
pane=0,0,432,332
error_area=0,280,432,52

shapes() {
    echo "<circle cx='70' cy='60' r='45' fill='$1'/>" \
        "<path d='M20 120C80 20 130 170 185 30' fill='none' stroke='navy' stroke-width='5'/>"
}

drawing() {
    svg 200 150 "$(shapes "$1")"
}

# pane_with FILE ZOOM X Y CONTENT
# What the pane should show, with the picture's corner at X, Y.
pane_with() {
    picture "$1" 432 332 "$(rect 0 0 432 332 '#1b1d23')<g transform='translate($3 $4) scale($2)'>$5</g>"
}

# expect_pane ZOOM X Y COLOR [COMPARE_OPTION...]
expect_pane() {
    pane_with wanted.png "$1" "$2" "$3" "$(rect 0 0 200 150 white)$(shapes "$4")"
    expect_screen wanted.png "$pane" "${@:5}"
}

view() {
    open_window smalti "$program" view "$@"
    resize 432 364
}

test_the_camera_follows_keys_mouse_and_size_and_survives_a_limit() {
    drawing teal >in.svg
    view in.svg -b white --backend cpu
    expect_pane 2 16 16 teal
    press 1
    expect_pane 1 116 91 teal
    drag 200 200 230 180
    expect_pane 1 146 71 teal
    scroll 166 101 4 # The picture's 20, 30 stays there.
    expect_pane 2 126 41 teal
    press plus
    expect_pane 4 86 -19 teal
    press minus minus
    expect_pane 1 146 71 teal
    press f
    expect_pane 2 16 16 teal
    resize 632 514
    pane_with wanted.png 3 16 16 "$(rect 0 0 200 150 white)$(shapes teal)"
    expect_screen wanted.png "$pane"

    # From about ten times, the far rectangle is past the limit of coordinates.
    svg 200 150 "$(shapes plum)$(rect -1e34 0 1e33 1 red)" >in.svg
    resize 432 364
    expect_pane 2 16 16 plum
    press plus plus plus plus
    pane_with wanted.png 1 0 0 ''
    expect_screen wanted.png "$pane" --ignore 0,240,432,92
    expect_change wanted.png "$pane"
    press f
    expect_pane 2 16 16 plum
    press q
    await_exit
}

test_both_backends_show_the_same_picture_and_measure_it() {
    local corner=300,12,120,20
    drawing teal >in.svg
    view in.svg -b white --backend cpu
    expect_pane 2 16 16 teal
    screenshot cpu.png
    screenshot plain.png "$corner"
    press b
    expect_change cpu.png # The bar names the backend.
    expect_pane 2 16 16 teal
    press t
    expect_change plain.png "$corner"
    press t b
    expect_screen cpu.png

    press question
    expect_change cpu.png
    press Escape
    expect_screen cpu.png

    # The dot lies in the pane's tile at 320, 208, which gets the last colour of the scale.
    svg 200 150 '<circle cx="157" cy="101" r="2.5"/>' >in.svg
    picture hottest.png 2 2 "$(rect 0 0 2 2 'rgb(255 251 200)')"
    press h
    expect_screen hottest.png 320,208,2,2
    compare_screen 1 hottest.png 318,208,2,2 >/dev/null
    compare_screen 1 hottest.png 320,206,2,2 >/dev/null
    press Escape
    await_exit
}

test_a_changed_file_is_reloaded_and_a_broken_one_keeps_its_picture() {
    drawing teal >in.svg
    view in.svg -b white --backend cpu
    press 1
    expect_pane 1 116 91 teal
    drawing plum >in.svg
    expect_pane 1 116 91 plum
    drawing gold >new.svg
    mv new.svg in.svg
    expect_pane 1 116 91 gold

    printf '<svg xmlns="http://www.w3.org/2000/svg">\n<g></svg>' >in.svg
    expect_output '^in.svg:2:[0-9]+: '
    expect_change wanted.png "$pane"
    expect_pane 1 116 91 gold --ignore "$error_area"
    rm in.svg
    expect_output '^in.svg: .*No such file'

    echo 'circle { fill: red }' >'my style.css'
    svg 200 150 "<style>@import 'my%20style.css';</style>$(shapes teal)" >in.svg
    expect_pane 1 116 91 red
    echo 'circle { fill: tan }' >'my style.css'
    expect_pane 1 116 91 tan

    # Whatever the viewer drew next would wipe this out.
    picture black.png 432 364 "$(rect 0 0 432 364 black)"
    "$window_tool" scribble "$window"
    point 100 100
    sleep 0.5
    compare_screen 0 black.png >/dev/null
    press r
    expect_pane 1 116 91 tan
    close_window
}

test_files_are_stepped_through_and_dropped() {
    mkdir set
    drawing teal >set/a.svg
    echo 'not a picture' >set/b.svg
    drawing gold >c.svg
    smalti encode c.svg -o set/c.smalti
    drawing plum >'d é.svg'
    view set -b white --backend cpu
    expect_pane 2 16 16 teal
    press 1 Right
    expect_title '^b.svg '
    pane_with wanted.png 1 0 0 ''
    expect_screen wanted.png "$pane" --ignore "$error_area"
    expect_change wanted.png "$pane"
    press n
    expect_pane 2 16 16 gold
    press Right
    expect_title '^a.svg '
    press Left
    expect_title '^c.smalti '

    "$window_tool" drop "$window" "file://$PWD/d%20%C3%A9.svg" "file://$PWD/set/a.svg"
    expect_pane 2 16 16 plum
    press Left
    expect_pane 2 16 16 teal
    close_window
}

test_the_backdrop_shows_through_and_is_never_saved() {
    local content="<rect width='100' height='150' fill='red' style='mix-blend-mode: difference'/>"
    local squares="<pattern id='p' width='16' height='16' patternUnits='userSpaceOnUse'>
        <path d='M8 0h8v8H0v8h8z' fill='#dadada'/></pattern>"
    svg 200 150 "$content" >in.svg
    echo precious >in.png
    view in.svg --backend cpu
    local backdrop
    for backdrop in 'url(#p)' white black; do
        pane_with wanted.png 1 0 0 \
            "$squares$(rect 16 16 400 300 white)$(rect 16 16 400 300 "$backdrop")$(rect 16 16 200 300 red)"
        expect_screen wanted.png "$pane"
        press c
    done

    press s
    expect_output '^saved in-2.png'
    drag 300 100 200 100 # 84 of the picture's 400 pixels leave on the left.
    press S
    expect_output '^saved in-3.png'
    close_window
    [[ $(<in.png) == precious ]]
    smalti render in.svg -o whole.png
    assert_equal in-2.png whole.png
    smalti render in.svg -o part.png -z 2 --region 84,0,316,300
    assert_equal in-3.png part.png
}

# The bar is 64 pixels high, and 100% is two pixels to one of the picture's.
test_a_dense_display_doubles_the_picture_and_the_bar() {
    "$window_tool" resources 0 'Xft.dpi: 192'
    drawing teal >in.svg
    open_window smalti bash -c 'exec "$@" <in.svg' _ "$program" view - -z 1 -b white --backend cpu
    "$window_tool" resources 0 ''
    resize 432 396
    expect_pane 2 16 16 teal
    press r minus
    expect_pane 1 116 91 teal
    close_window
}

test_what_cannot_be_shown_is_refused_before_a_window_opens() {
    drawing teal >in.svg
    expect 3 '^missing.svg: cannot read it' view in.svg missing.svg
    expect 2 'standard input' view in.svg -
    DISPLAY='' expect 3 'cannot open the display' view in.svg
    without_drivers expect 3 'Vulkan' view in.svg
    expect 3 'device 99' view in.svg --device 99
}

test_only_a_window_loads_glfw() {
    drawing teal >in.svg
    LD_DEBUG=files smalti render in.svg 2>loaded
    grep -q 'file=libc\.' loaded
    if grep -E 'libglfw|libX11' loaded; then
        fail 'render loads a window library'
    fi
    mkdir broken
    : >broken/libglfw.so.3
    LD_LIBRARY_PATH=broken expect 3 'needs GLFW' view in.svg
}

run_tests
