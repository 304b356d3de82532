// A report's folder: index.html, results.json, junit.xml and the pictures.
#ifndef SMALTI_CLI_GOLDEN_REPORT_H
#define SMALTI_CLI_GOLDEN_REPORT_H

#include "results.h"

#define RESULTS_FILE_NAME "results.json"

// Makes the folder, and removes an earlier report, which could otherwise pass for this run's. Fails
// if a file that is in the way is not of a report.
ExitStatus clear_report(const char *folder);

ExitStatus write_report(const char *folder, const Results *results);

// The path of a case's picture in a report, which the caller frees. It is made of no name, since
// URLs and the stores of CI services refuse many.
char *image_path(uint64_t index, ImageKind kind);

// merge.c

// The settings' inputs are the action and the shards' reports.
CommandFunction merge_reports;

#endif
