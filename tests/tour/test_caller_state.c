// Neither the caller's floating-point mode nor its locale changes an answer, and both are kept.
#include <ctype.h>
#include <fenv.h>
#include <locale.h>
#include <stdlib.h>

#include "image/scratch.h"
#include "tour.h"

// In the default mode none of these is true.
static bool rounding_is_directed(void) {
    volatile float tiny = 0x1p-30F;
    return 1 + tiny != 1 - tiny;
}

static bool denormals_are_flushed(void) {
    volatile float denormal = 0x1p-140F;
    return denormal * 2 == 0;
}

static bool all_traps_are_set(void) {
    return fegetexcept() == FE_ALL_EXCEPT;
}

static bool locale_is_turkish(void) {
    volatile int capital = 'I';
    return *localeconv()->decimal_point == ',' && tolower(capital) != 'i';
}

// Threads that the library starts inherit the mode.
static void assert_no_answer_changes(const fenv_t *mode, const char *locale, bool (*holds)(void)) {
    for (const Stop *stop = stops; stop < stops + stop_count; stop++) {
        uint64_t expected = usual_digest(stop);
        assert_false(holds());
        assert_non_null(setlocale(LC_ALL, locale));
        assert_int_equal(fesetenv(mode), 0);
        Outcome outcome = visit_stop(stop, "file");
        bool is_kept = holds();
        assert_int_equal(fesetenv(FE_DFL_ENV), 0);
        assert_non_null(setlocale(LC_ALL, "C"));
        if (!is_kept || outcome.error.status != SMALTI_OK || outcome.digest != expected) {
            fail_msg("%s %s %s", stop->name, is_kept ? "changed." : "lost the caller's state.",
                     outcome.error.message);
        }
    }
}

// Takes the mode in force, and puts back the default.
static void assert_mode_changes_nothing(bool (*holds)(void)) {
    fenv_t mode;
    assert_int_equal(fegetenv(&mode) | fesetenv(FE_DFL_ENV), 0);
    assert_no_answer_changes(&mode, "C", holds);
}

TEST(the_direction_of_rounding_changes_nothing) {
    static const int directions[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (size_t i = 0; i < LENGTH(directions); i++) {
        assert_int_equal(fesetround(directions[i]), 0);
        assert_mode_changes_nothing(rounding_is_directed);
    }
}

// As a program that is linked with -ffast-math does.
TEST(flushing_denormals_changes_nothing) {
    fenv_t mode;
    assert_int_equal(fegetenv(&mode), 0);
#ifdef __x86_64__
    mode.__mxcsr |= 0x8040;
#else
    mode.__fpcr |= 1 << 24;
#endif
    assert_no_answer_changes(&mode, "C", denormals_are_flushed);
}

TEST(no_trap_is_sprung) {
    feclearexcept(FE_ALL_EXCEPT);
    if (feenableexcept(FE_ALL_EXCEPT) < 0) {
        skip(); // Most Arm processors have no traps.
    }
    assert_mode_changes_nothing(all_traps_are_set);
}

// Turkish has a decimal comma, and its own pairs of small and capital letters.
TEST(a_turkish_locale_changes_nothing) {
    if (system("localedef --inputfile tr_TR --charmap ISO-8859-9 ./tr") != 0) {
        fail_msg("localedef cannot make a Turkish locale: install the package 'locales'");
    }
    assert_int_equal(setenv("LOCPATH", *state, 1), 0);
    assert_no_answer_changes(FE_DFL_ENV, "tr", locale_is_turkish);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_direction_of_rounding_changes_nothing),
        SCRATCH_TEST(flushing_denormals_changes_nothing),
        SCRATCH_TEST(no_trap_is_sprung),
        SCRATCH_TEST(a_turkish_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
