// junit.xml, which CI services show as a list of tests.
#include <string.h>

#include "results.h"

static void write_xml(FILE *stream, const char *before, const char *text, const char *after) {
    fputs(before, stream);
    for (; *text; text++) {
        fprintf(stream, strchr("<>&\"", *text) ? "&#%d;" : "%c", *text);
    }
    fputs(after, stream);
}

static void write_fault(FILE *stream, const Result *result) {
    const char *element = result->outcome == OUTCOME_FAILED ? "error" : "failure";
    fprintf(stream, "<%s type=\"%s\"", element, outcome_names[result->outcome]);
    write_xml(stream, " message=\"", result->summary, "\">");
    const char *details[] = {result->summary, result->causes, result->command};
    for (size_t i = 0; i < COUNT_OF(details); i++) {
        if (details[i]) {
            write_xml(stream, "", details[i], "\n");
        }
    }
    fprintf(stream, "</%s>", element);
}

void write_results_junit(FILE *stream, const Results *results) {
    size_t errors = count_outcome(results, OUTCOME_FAILED);
    size_t failures = results->cases.count - errors - count_outcome(results, OUTCOME_PASSED);
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"smalti-golden\">\n",
          stream);
    write_xml(stream, "  <testsuite name=\"", results->suite, "\"");
    fprintf(stream, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n", results->cases.count,
            failures, errors);
    for (size_t i = 0; i < results->cases.count; i++) {
        const Result *result = &results->cases.items[i];
        write_xml(stream, "    <testcase classname=\"", results->suite, "\"");
        write_xml(stream, " name=\"", result->name, "\">");
        if (result->outcome != OUTCOME_PASSED) {
            write_fault(stream, result);
        }
        if (result->messages) {
            write_xml(stream, "<system-err>", result->messages, "</system-err>");
        }
        fputs("</testcase>\n", stream);
    }
    fputs("  </testsuite>\n</testsuites>\n", stream);
}
