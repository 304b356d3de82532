<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="smalti-golden">
  <testsuite name="s" tests="2" failures="1" errors="1">
    <testcase classname="s" name="failed.svg"><error type="failed" message="s/failed.svg:1:1: malformed XML: unclosed token">s/failed.svg:1:1: malformed XML: unclosed token
</error><system-err>s/failed.svg:1:1: malformed XML: unclosed token</system-err></testcase>
    <testcase classname="s" name="missing.svg"><failure type="missing" message="the golden has no case">the golden has no case
smalti golden prune --delete s missing.svg
</failure></testcase>
  </testsuite>
</testsuites>
