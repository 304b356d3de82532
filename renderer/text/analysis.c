// Splits text into graphemes, and gives each its direction, script, font and line-break class.
#include <linebreak.h>
#include <pthread.h>
#include <string.h>
#include <utf8proc.h>

#include "text/characters.h"
#include "text/paragraph.h"

enum {
    MOST_TEXT_BYTES = 1 << 26,
    // Shaping looks back from each mark to its base, which is quadratic, so a longer row is cut.
    MOST_ATTACHED = 128,
    // FriBidi looks past all isolates from each, and back to a letter from each bracket.
    MOST_ISOLATES = 1024,
    MOST_BARE_BRACKETS = 256,
    AN_IDEOGRAPH = 0x4e00
};

// What FriBidi and libunibreak say of each character.
typedef struct {
    FriBidiCharType *types;
    FriBidiBracketType *brackets;
    FriBidiLevel *levels;
    uint32_t *stand_ins; // For line breaking.
    char *breaks;
    bool *right_to_left;
} Classes;

// A bad byte gives U+FFFD, and reading goes on at the next byte.
static size_t decode_character(const char *text, size_t length, uint32_t *character) {
    utf8proc_int32_t decoded = 0;
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, &decoded);
    *character = size > 0 ? (uint32_t)decoded : REPLACEMENT_CHARACTER;
    return size > 0 ? (size_t)size : 1;
}

// A mark that follows an invisible character starts a grapheme, but still looks for a base.
static bool is_attached(const Composer *composer, uint32_t character, bool is_boundary) {
    if (!is_boundary || is_invisible(character)) {
        return true;
    }
    utf8proc_category_t category = composer->attached_count > 0
                                       ? utf8proc_category((utf8proc_int32_t)character)
                                       : UTF8PROC_CATEGORY_CN;
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

static bool add_character(Composer *composer, uint32_t character, Grapheme place,
                          utf8proc_int32_t *state) {
    place.first_character = composer->characters.count;
    bool is_boundary =
        place.first_character == 0 ||
        utf8proc_grapheme_break_stateful((utf8proc_int32_t)ARRAY_LAST(&composer->characters),
                                         (utf8proc_int32_t)character, state);
    size_t attached =
        is_attached(composer, character, is_boundary) ? composer->attached_count + 1 : 0;
    place.starts_run = attached > MOST_ATTACHED;
    composer->attached_count = place.starts_run ? 1 : attached;
    is_boundary |= place.starts_run;
    *state = is_boundary ? 0 : *state;
    return (!is_boundary || ARRAY_PUSH(&composer->paragraph->graphemes, place)) &&
           ARRAY_PUSH(&composer->characters, character);
}

static smalti_status decode_spans(Composer *composer, const smalti_span *spans) {
    smalti_paragraph *paragraph = composer->paragraph;
    size_t start = 0;
    utf8proc_int32_t state = 0;
    for (size_t span = 0; span < paragraph->spans.count; span++) {
        const char *text = spans[span].text;
        size_t length = spans[span].end ? (size_t)(spans[span].end - text) : strlen(text);
        if (length > MOST_TEXT_BYTES - start) {
            return FAIL(composer->error, SMALTI_ERROR_LIMIT,
                        "a paragraph's text is past the limit of 64 MiB");
        }
        for (size_t at = 0; at < length;) {
            Grapheme place = {.offset = start + at, .span = span};
            uint32_t character = 0;
            at += decode_character(text + at, length - at, &character);
            if (!add_character(composer, character, place, &state)) {
                return FAIL_MEMORY(composer->error);
            }
        }
        start += length;
    }
    if (!ARRAY_RESERVE(&paragraph->graphemes, 1)) {
        return FAIL_MEMORY(composer->error);
    }
    paragraph->graphemes.items[paragraph->graphemes.count] = (Grapheme){
        start, composer->characters.count, paragraph->spans.count - 1, .starts_cluster = true};
    return SMALTI_OK;
}

// It ends after a paragraph separator, or where it would take quadratic time.
static FriBidiStrIndex end_of_stretch(const Classes *classes, FriBidiStrIndex start,
                                      FriBidiStrIndex count) {
    FriBidiStrIndex end = start;
    for (int isolates = 0, brackets = 0;
         end < count && isolates < MOST_ISOLATES && brackets < MOST_BARE_BRACKETS;) {
        FriBidiCharType type = classes->types[end];
        isolates += FRIBIDI_IS_ISOLATE(type) != 0;
        brackets =
            FRIBIDI_IS_LETTER(type) ? 0 : brackets + (classes->brackets[end] != FRIBIDI_NO_BRACKET);
        end++;
        if (type == FRIBIDI_TYPE_BS) {
            break;
        }
    }
    return end;
}

// Each stretch up to a paragraph separator has a direction of its own.
static bool resolve_levels(const Composer *composer, const Classes *classes) {
    static const FriBidiParType directions[] = {FRIBIDI_PAR_ON, FRIBIDI_PAR_LTR, FRIBIDI_PAR_RTL};
    FriBidiStrIndex count = (FriBidiStrIndex)composer->characters.count;
    fribidi_get_bidi_types(composer->characters.items, count, classes->types);
    fribidi_get_bracket_types(composer->characters.items, count, classes->types, classes->brackets);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    for (FriBidiStrIndex start = 0, end = 0; start < count; start = end) {
        end = end_of_stretch(classes, start, count);
        if (start == 0 || classes->types[start - 1] == FRIBIDI_TYPE_BS) {
            direction = directions[composer->paragraph->options.direction];
        }
        if (!fribidi_get_par_embedding_levels_ex(classes->types + start, classes->brackets + start,
                                                 end - start, &direction,
                                                 classes->levels + start)) {
            return false;
        }
        memset(classes->right_to_left + start, FRIBIDI_IS_RTL(direction) != 0,
               (size_t)(end - start));
    }
    return true;
}

static void find_breaks(const Composer *composer, const Classes *classes) {
    // Old versions of libunibreak index a constant table on first use.
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, init_linebreak);
    // They also abort on U+FFFF and on the letters of flags, and know few emoji. All of those break
    // as ideographs do.
    for (size_t i = 0; i < composer->characters.count; i++) {
        uint32_t character = composer->characters.items[i];
        classes->stand_ins[i] =
            character == UINT16_MAX || (character > UINT16_MAX && is_pictograph(character))
                ? AN_IDEOGRAPH
                : character;
    }
    set_linebreaks_utf32(classes->stand_ins, composer->characters.count,
                         composer->paragraph->spans.items[0].style.language, classes->breaks);
}

static smalti_status describe_grapheme(Composer *composer, const Classes *classes,
                                       Grapheme *grapheme) {
    size_t first = grapheme->first_character;
    size_t end = grapheme[1].first_character;
    uint32_t character = composer->characters.items[first];
    smalti_orientation orientation =
        span_of_grapheme(composer->paragraph, grapheme)->style.orientation;
    grapheme->script = script_of(character);
    grapheme->type = classes->types[first];
    grapheme->level = classes->levels[first];
    grapheme->in_right_to_left_text = classes->right_to_left[first];
    grapheme->is_upright =
        orientation == SMALTI_ORIENTATION_UPRIGHT ||
        (orientation == SMALTI_ORIENTATION_MIXED && is_upright_character(character));
    grapheme->is_line_feed = is_line_feed(character);
    grapheme->is_separator = is_word_separator(character);
    grapheme->may_break_after = classes->breaks[end - 1] <= LINEBREAK_ALLOWBREAK;
    grapheme->may_hang = is_space_character(character) && grapheme->type != FRIBIDI_TYPE_CS;
    return font_for(composer, grapheme->span, composer->characters.items + first, end - first,
                    &grapheme->font);
}

static smalti_status describe_graphemes(Composer *composer, const Classes *classes) {
    if (!classes->types || !classes->brackets || !classes->levels || !classes->stand_ins ||
        !classes->breaks || !classes->right_to_left || !resolve_levels(composer, classes)) {
        return FAIL_MEMORY(composer->error);
    }
    find_breaks(composer, classes);
    for (size_t i = 0; i < composer->paragraph->graphemes.count; i++) {
        TRY(describe_grapheme(composer, classes, &composer->paragraph->graphemes.items[i]));
    }
    return SMALTI_OK;
}

static bool is_shared_script(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ||
           script == HB_SCRIPT_UNKNOWN;
}

// In a run of one direction, spaces, digits and punctuation join the script before them, or at the
// start the one after.
static void spread_scripts(Grapheme *graphemes, size_t count) {
    hb_script_t script = HB_SCRIPT_COMMON;
    for (size_t i = 0; i < count && is_shared_script(script); i++) {
        script = graphemes[i].script;
    }
    for (size_t i = 0; i < count; i++) {
        script = is_shared_script(graphemes[i].script) ? script : graphemes[i].script;
        graphemes[i].script = script;
    }
}

smalti_status analyze_text(Composer *composer, const smalti_span *spans) {
    TRY(decode_spans(composer, spans));
    size_t count = composer->characters.count;
    if (count == 0) {
        return SMALTI_OK;
    }
    Classes classes = {
        calloc(count, sizeof *classes.types),  calloc(count, sizeof *classes.brackets),
        calloc(count, sizeof *classes.levels), calloc(count, sizeof *classes.stand_ins),
        calloc(count, sizeof *classes.breaks), calloc(count, sizeof *classes.right_to_left)};
    smalti_status status = describe_graphemes(composer, &classes);
    free(classes.types);
    free(classes.brackets);
    free(classes.levels);
    free(classes.stand_ins);
    free(classes.breaks);
    free(classes.right_to_left);
    Grapheme *graphemes = composer->paragraph->graphemes.items;
    for (size_t first = 0, end = 1; first < composer->paragraph->graphemes.count; first = end++) {
        while (end < composer->paragraph->graphemes.count &&
               graphemes[end].level == graphemes[first].level) {
            end++;
        }
        spread_scripts(graphemes + first, end - first);
    }
    return status;
}
