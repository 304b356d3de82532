// The query command.
#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

#include "json.h"
#include "source.h"

static void print_number(const char *before, double number) {
    printf("%s%.10g", before, fmax(fmin(number, (double)FLT_MAX), (double)-FLT_MAX) + 0);
}

static void print_as_json(void *context, const char *id, smalti_rect bounds) {
    (void)context;
    fputs("{\"id\": ", stdout);
    print_json_string(id);
    print_number(", \"x\": ", bounds.x);
    print_number(", \"y\": ", bounds.y);
    print_number(", \"width\": ", bounds.width);
    print_number(", \"height\": ", bounds.height);
    puts("}");
}

// A control character in an id would start another column or line.
static void print_as_text(void *context, const char *id, smalti_rect bounds) {
    (void)context;
    for (; *id; id++) {
        putchar(iscntrl((unsigned char)*id) ? '?' : *id);
    }
    print_number("\t", bounds.x);
    print_number("\t", bounds.y);
    print_number("\t", bounds.width);
    print_number("\t", bounds.height);
    putchar('\n');
}

static ExitStatus list_elements(const Settings *settings, Source *source, void *context) {
    (void)context;
    smalti_svg_element_function *print = settings->json ? print_as_json : print_as_text;
    print(NULL, "", page_of(source));
    smalti_error error;
    return !source->svg || smalti_svg_list_elements(source->svg, print, NULL, &error) == SMALTI_OK
               ? STATUS_SUCCESS
               : library_error(source->name, &error);
}

ExitStatus run_query(const Settings *settings) {
    return with_source(settings, settings->inputs[0], list_elements, NULL);
}
