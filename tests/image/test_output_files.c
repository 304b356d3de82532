#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/output_file.h"
#include "scratch.h"

static smalti_status write_text(const char *path, const char *text, smalti_status outcome) {
    OutputFile file;
    assert_int_equal(output_file_open(&file, path, NULL), SMALTI_OK);
    assert_true(output_file_write(&file, text, strlen(text)));
    return output_file_close(&file, outcome, NULL);
}

static void save(const char *path, const char *text) {
    assert_int_equal(write_whole_file(path, text, strlen(text), NULL), SMALTI_OK);
}

static void assert_descriptor_gives(int descriptor, const char *expected) {
    char text[16] = {0};
    assert_true(read(descriptor, text, sizeof text - 1) >= 0);
    assert_string_equal(text, expected);
    close(descriptor);
}

static void assert_file_holds(const char *path, const char *expected) {
    assert_descriptor_gives(open(path, O_RDONLY), expected);
}

static mode_t mode_of(const char *path) {
    struct stat file;
    assert_int_equal(lstat(path, &file), 0);
    return file.st_mode;
}

static void assert_unwritable(const char *path, int cause) {
    OutputFile file;
    smalti_error error;
    assert_int_equal(output_file_open(&file, path, &error), SMALTI_ERROR_IO);
    assert_non_null(strstr(error.message, path));
    assert_non_null(strstr(error.message, strerror(cause)));
}

TEST(a_reader_of_the_earlier_file_sees_it_whole) {
    save("a", "old");
    int reader = open("a", O_RDONLY);
    save("a", "new");
    assert_descriptor_gives(reader, "old");
    assert_file_holds("a", "new");
    assert_int_equal(count_scratch_files(), 1);
}

TEST(a_failure_leaves_the_earlier_file_and_nothing_else) {
    save("a", "old");
    assert_int_equal(write_text("a", "new", SMALTI_ERROR_DEVICE), SMALTI_ERROR_DEVICE);
    assert_int_equal(write_text("b", "new", SMALTI_ERROR_DEVICE), SMALTI_ERROR_DEVICE);
    assert_file_holds("a", "old");
    assert_int_equal(count_scratch_files(), 1);
}

TEST(a_kill_half_way_leaves_the_earlier_file) {
    save("a", "old");
    pid_t child = fork();
    if (child == 0) {
        OutputFile file;
        bool has_begun = output_file_open(&file, "a", NULL) == SMALTI_OK &&
                         output_file_write(&file, "ne", 2) && fflush(file.stream) == 0;
        _exit(has_begun && raise(SIGKILL));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    assert_file_holds("a", "old");
    save("a", "new");
    assert_file_holds("a", "new");
}

TEST(a_device_is_written_to_and_may_be_full) {
    smalti_error error;
    assert_int_equal(symlink("/dev/full", "full"), 0);
    assert_int_equal(write_whole_file("full", "new", 3, &error), SMALTI_ERROR_IO);
    assert_non_null(strstr(error.message, strerror(ENOSPC)));
    assert_int_equal(count_scratch_files(), 1);
}

TEST(a_new_file_follows_the_umask_and_a_replaced_one_keeps_its_mode) {
    mode_t earlier_mask = umask(027);
    save("a", "old");
    assert_int_equal(mode_of("a"), S_IFREG | 0640);
    assert_int_equal(chmod("a", 0604), 0);
    save("a", "new");
    assert_int_equal(mode_of("a"), S_IFREG | 0604);
    umask(earlier_mask);
}

TEST(links_are_followed_and_kept) {
    assert_int_equal(mkdir("folder", 0700) | symlink("folder/inner", "outer") |
                         symlink("target", "folder/inner"),
                     0);
    save("outer", "old");
    assert_file_holds("folder/target", "old");
    save("outer", "new");
    assert_file_holds("folder/target", "new");
    assert_true(S_ISLNK(mode_of("outer")) && S_ISLNK(mode_of("folder/inner")));
}

TEST(a_fifo_is_written_to) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    save("pipe", "new");
    assert_descriptor_gives(reader, "new");
    assert_true(S_ISFIFO(mode_of("pipe")));
}

TEST(the_holder_of_a_named_descriptor_sees_the_new_bytes) {
    int descriptor = open("a", O_RDWR | O_CREAT, 0600);
    char path[32];
    (void)snprintf(path, sizeof path, "/dev/fd/%d", descriptor);
    save(path, "new");
    assert_descriptor_gives(descriptor, "new");
}

TEST(an_unwritable_path_is_named_with_the_cause) {
    assert_int_equal(mkdir("folder", 0700) | symlink("loop", "loop"), 0);
    assert_unwritable("missing/a", ENOENT);
    assert_unwritable("folder", EISDIR);
    assert_unwritable("loop", ELOOP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_reader_of_the_earlier_file_sees_it_whole),
        SCRATCH_TEST(a_failure_leaves_the_earlier_file_and_nothing_else),
        SCRATCH_TEST(a_kill_half_way_leaves_the_earlier_file),
        SCRATCH_TEST(a_device_is_written_to_and_may_be_full),
        SCRATCH_TEST(a_new_file_follows_the_umask_and_a_replaced_one_keeps_its_mode),
        SCRATCH_TEST(links_are_followed_and_kept),
        SCRATCH_TEST(a_fifo_is_written_to),
        SCRATCH_TEST(the_holder_of_a_named_descriptor_sees_the_new_bytes),
        SCRATCH_TEST(an_unwritable_path_is_named_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
