// The files in page/, which the build embeds.
#ifndef SMALTI_CLI_GOLDEN_PAGE_H
#define SMALTI_CLI_GOLDEN_PAGE_H

// The HTML has three marks, in this order: {style}, {results} and {script}.
extern const char page_html[], page_css[], page_js[];

#endif
