// Stands in for each function in late_functions.h, which the build writes, so that the program
// needs none of their libraries to start. A stand-in jumps to its record's address. At first that
// is a routine which opens the library, replaces the address, and carries on with the call.
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "diagnostics.h"

typedef struct {
    _Atomic(void *) address;
    const char *library, *name;
} LateFunction;

void *find_late_function(LateFunction *function);

void *find_late_function(LateFunction *function) {
    void *library = dlopen(function->library, RTLD_LAZY);
    void *address = library ? dlsym(library, function->name) : NULL;
    if (!address) {
        fprintf(stderr, PROGRAM_NAME ": %s\n", dlerror());
        _exit(STATUS_FAILURE);
    }
    function->address = address;
    return address;
}

// The record is in r11. These are all the registers that can hold an argument.
#define EACH_ARGUMENT(move_word, move_vector)                                                      \
    ".set place, 0\n"                                                                              \
    ".irp name, rax, rdi, rsi, rdx, rcx, r8, r9\n" move_word "\n.set place, place + 8\n.endr\n"    \
    ".irp name, xmm0, xmm1, xmm2, xmm3, xmm4, xmm5, xmm6, xmm7\n" move_vector                      \
    "\n.set place, place + 16\n.endr\n"

// clang-format off
__asm__(".pushsection .text\n"
        "call_late_function:\n"
        ".cfi_startproc\n"
        "endbr64\n"
        "sub $184, %rsp\n" // Which also aligns the stack.
        ".cfi_adjust_cfa_offset 184\n"
        EACH_ARGUMENT("mov %\\name, place(%rsp)", "movups %\\name, place(%rsp)")
        "mov %r11, %rdi\n"
        "call find_late_function\n"
        "mov %rax, %r11\n"
        EACH_ARGUMENT("mov place(%rsp), %\\name", "movups place(%rsp), %\\name")
        "add $184, %rsp\n"
        ".cfi_adjust_cfa_offset -184\n"
        "jmp *%r11\n"
        ".cfi_endproc\n"
        ".popsection");

extern char call_late_function[] __attribute__((visibility("hidden")));

#define LATE_FUNCTION(library, name)                                                               \
    LateFunction late_##name = {call_late_function, library, #name};                               \
    __asm__(".pushsection .text\n"                                                                 \
            ".globl " #name "\n"                                                                   \
            ".hidden " #name "\n"                                                                  \
            ".type " #name ", @function\n"                                                         \
            #name ":\n"                                                                            \
            "endbr64\n"                                                                            \
            "lea late_" #name "(%rip), %r11\n"                                                     \
            "jmp *(%r11)\n"                                                                        \
            ".popsection");
// clang-format on

#include "late_functions.h"
