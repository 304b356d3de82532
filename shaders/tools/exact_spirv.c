// The build step that keeps the shaders' arithmetic exact.
//
//   exact_spirv decorate IN.spv OUT.spv    marks every float add, subtract and multiply
//   NoContraction exact_spirv embed IN.spv OUT.c NAME    checks a finished module, and writes it as
//   a C array
//
// The check refuses an unmarked operation, and any instruction whose rounding is the device's own.
#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEADER_WORDS = 5,
    BOUND_WORD = 3,
    MOST_WORDS = 1 << 22
};

typedef struct {
    const char *path;
    size_t count;
    uint32_t words[MOST_WORDS];
    bool is_marked[MOST_WORDS]; // By result id.
} Module;

typedef struct {
    SpvOp first, last;
    const char *name;
} ForbiddenRange;

static const ForbiddenRange forbidden[] = {
    {SpvOpFDiv, SpvOpFDiv, "a float division"},
    {SpvOpSDiv, SpvOpSDiv, "a signed division"},
    {SpvOpSRem, SpvOpFMod, "a signed or float remainder"},
    {SpvOpVectorTimesScalar, SpvOpDot, "a product of vectors or matrices"},
    {SpvOpFConvert, SpvOpQuantizeToF16, "a change of float width"},
    {SpvOpTypeSampler, SpvOpTypeSampledImage, "a sampler"},
    {SpvOpImageWrite, SpvOpImageWrite, "a write to an image"},
    {SpvOpGroupNonUniformFAdd, SpvOpGroupNonUniformFAdd, "a float sum across a subgroup"},
    {SpvOpGroupNonUniformFMul, SpvOpGroupNonUniformFMul, "a float product across a subgroup"},
};

static const uint32_t exact_functions[] = {
    GLSLstd450FAbs,   GLSLstd450SAbs,     GLSLstd450Floor,    GLSLstd450FMin, GLSLstd450UMin,
    GLSLstd450SMin,   GLSLstd450FMax,     GLSLstd450UMax,     GLSLstd450SMax, GLSLstd450UClamp,
    GLSLstd450SClamp, GLSLstd450FindILsb, GLSLstd450FindUMsb,
};

static bool fail(const char *path, const char *cause) {
    (void)fprintf(stderr, "%s: %s\n", path, cause);
    return false;
}

static SpvOp opcode_of(const uint32_t *instruction) {
    return (SpvOp)(instruction[0] & SpvOpCodeMask);
}

static size_t length_of(const uint32_t *instruction) {
    return instruction[0] >> SpvWordCountShift;
}

#define FOR_EACH_INSTRUCTION(instruction, module)                                                  \
    for (const uint32_t *(instruction) = (module)->words + HEADER_WORDS;                           \
         (instruction) < (module)->words + (module)->count;                                        \
         (instruction) += length_of(instruction))

static bool read_module(Module *module) {
    FILE *file = fopen(module->path, "rb");
    if (!file) {
        return fail(module->path, "cannot be opened");
    }
    module->count = fread(module->words, sizeof(uint32_t), MOST_WORDS, file);
    (void)fclose(file);
    if (module->count <= HEADER_WORDS || module->count == MOST_WORDS ||
        module->words[0] != SpvMagicNumber || module->words[BOUND_WORD] > MOST_WORDS) {
        return fail(module->path, "is not a SPIR-V module of a usable size");
    }
    FOR_EACH_INSTRUCTION(instruction, module) {
        if (length_of(instruction) == 0) {
            return fail(module->path, "has an instruction of no length");
        }
        if (opcode_of(instruction) == SpvOpDecorate &&
            instruction[2] == SpvDecorationNoContraction) {
            module->is_marked[instruction[1]] = true;
        }
    }
    return true;
}

static bool lacks_mark(const Module *module, const uint32_t *instruction) {
    SpvOp opcode = opcode_of(instruction);
    return (opcode == SpvOpFAdd || opcode == SpvOpFSub || opcode == SpvOpFMul) &&
           !module->is_marked[instruction[2]];
}

static void write_marks(const Module *module, FILE *out) {
    FOR_EACH_INSTRUCTION(instruction, module) {
        if (lacks_mark(module, instruction)) {
            const uint32_t mark[] = {3u << SpvWordCountShift | SpvOpDecorate, instruction[2],
                                     SpvDecorationNoContraction};
            (void)fwrite(mark, sizeof mark, 1, out);
        }
    }
}

// The annotations end where the types begin.
static void decorate(const Module *module, FILE *out) {
    bool has_marks = false;
    (void)fwrite(module->words, sizeof(uint32_t), HEADER_WORDS, out);
    FOR_EACH_INSTRUCTION(instruction, module) {
        SpvOp opcode = opcode_of(instruction);
        if (!has_marks && opcode >= SpvOpTypeVoid && opcode <= SpvOpTypeFunction) {
            write_marks(module, out);
            has_marks = true;
        }
        (void)fwrite(instruction, sizeof(uint32_t), length_of(instruction), out);
    }
}

// Returns NULL for an exact instruction.
static const char *fault_of(const Module *module, const uint32_t *instruction) {
    SpvOp opcode = opcode_of(instruction);
    for (size_t i = 0; i < sizeof forbidden / sizeof *forbidden; i++) {
        if (opcode >= forbidden[i].first && opcode <= forbidden[i].last) {
            return forbidden[i].name;
        }
    }
    if (opcode == SpvOpExtInst) {
        for (size_t i = 0; i < sizeof exact_functions / sizeof *exact_functions; i++) {
            if (instruction[4] == exact_functions[i]) {
                return NULL;
            }
        }
        return "a built-in function that is not exact";
    }
    if (opcode == SpvOpTypeFloat && instruction[2] != 32) {
        return "a float that is not 32 bits wide";
    }
    return lacks_mark(module, instruction) ? "a float operation with no NoContraction" : NULL;
}

static bool check(const Module *module) {
    FOR_EACH_INSTRUCTION(instruction, module) {
        const char *fault = fault_of(module, instruction);
        if (fault) {
            (void)fprintf(stderr, "%s: holds %s\n", module->path, fault);
            return false;
        }
    }
    return true;
}

static void embed(const Module *module, FILE *out, const char *name) {
    (void)fprintf(out, "#include \"pipeline/spirv.h\"\nstatic const uint32_t words[] = {");
    for (size_t i = 0; i < module->count; i++) {
        (void)fprintf(out, "%uu,%s", module->words[i], i % 16 == 15 ? "\n" : "");
    }
    (void)fprintf(out, "};\nconst Spirv %s = {words, %zu};\n", name, module->count);
}

static bool write_output(const Module *module, const char *path, const char *name) {
    FILE *out = fopen(path, "wb");
    if (!out) {
        return fail(path, "cannot be created");
    }
    if (name) {
        embed(module, out, name);
    } else {
        decorate(module, out);
    }
    bool is_written = !ferror(out);
    return (fclose(out) == 0 && is_written) || fail(path, "cannot be written");
}

int main(int argument_count, char **arguments) {
    static Module module;
    bool embeds = argument_count == 5 && strcmp(arguments[1], "embed") == 0;
    if (!embeds && !(argument_count == 4 && strcmp(arguments[1], "decorate") == 0)) {
        fail("exact_spirv", "usage: decorate IN.spv OUT.spv, or embed IN.spv OUT.c NAME");
        return 2;
    }
    module.path = arguments[2];
    bool succeeded = read_module(&module) && (!embeds || check(&module)) &&
                     write_output(&module, arguments[3], embeds ? arguments[4] : NULL);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
