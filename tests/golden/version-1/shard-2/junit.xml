<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="smalti-golden">
  <testsuite name="s" tests="3" failures="2" errors="0">
    <testcase classname="s" name="changed.svg"><failure type="changed" message="1 of 32 pixels differ, by up to 255 of 255, within 1,1,1,1">1 of 32 pixels differ, by up to 255 of 255, within 1,1,1,1
source file changed from 6eb1d9f4 to 139e1c01
smalti golden accept s changed.svg
</failure></testcase>
    <testcase classname="s" name="new.svg"><failure type="new" message="there is no golden yet">there is no golden yet
smalti golden accept s new.svg
</failure></testcase>
    <testcase classname="s" name="passed.svg"></testcase>
  </testsuite>
</testsuites>
