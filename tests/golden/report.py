#!/usr/bin/python3
"""The three files of a report, and its page in Chromium. The arguments: the program, a class."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from xml.etree import ElementTree

sys.dont_write_bytecode = True
try:
    from browser import Browser
except ModuleNotFoundError:
    Browser = None

PROGRAM = Path(sys.argv.pop(1)).resolve()
MARKUP = 'a<b>&"c.svg'
# Each name as a file has it, and as the report shows it.
NAMES = {
    MARKUP.encode(): MARKUP,
    b"x</script><img src=y onerror=z()><!--.svg": "x</script><img src=y onerror=z()><!--.svg",
    b"-it's $(id) `id` {script} %s]]>\\.svg": "-it's $(id) `id` {script} %s]]>\\.svg",
    b"bad\xff\x01\n%s'\xef\xbf\xbf.svg": "bad\\xff\\x01\\x0a%s'\\xef\\xbf\\xbf.svg",
    "日本 😀.svg".encode(): "日本 😀.svg",
}
GROUND, BEFORE, AFTER, MARK = (10, 20, 30), (0, 200, 0), (0, 0, 200), (255, 0, 0)


def draw(path, dot):
    path = Path(os.fsdecode(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">'
        f'<path d="M0 0h200v100H0z" fill="rgb{GROUND}"/><path d="M150 20h1v1h-1z" fill="rgb{dot}"/>'
        "</svg>"
    )


def run(command):
    environment = os.environ | {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-c", command], env=environment, capture_output=True, check=False)
    assert b"Sanitizer" not in done.stderr, done.stderr
    return done.returncode


def make_report(folder):
    os.chdir(folder)
    for name in [*NAMES, b"same.svg", b"gone.svg"]:
        draw(b"s/" + name, BEFORE)
    assert run("smalti golden accept s") == 0
    for name in [*NAMES, b"new.svg"]:
        draw(b"s/" + name, AFTER)
    Path("s/gone.svg").unlink()
    Path("s/broken.svg").write_text("<svg")
    assert run("smalti golden check s --report report") == 3


class Files(unittest.TestCase):
    def setUp(self):
        make_report(self.enterContext(tempfile.TemporaryDirectory()))
        self.results = json.loads(Path("report/results.json").read_bytes())

    def test_the_json_has_each_name_and_measure(self):
        counts = {"passed": 1, "changed": 5, "new": 1, "missing": 1, "failed": 1}
        self.assertEqual(self.results["counts"], counts)
        changed = [case for case in self.results["cases"] if case["status"] == "changed"]
        self.assertCountEqual([case["name"] for case in changed], NAMES.values())
        measures = [changed[0][key] for key in ("pixel_count", "largest_error", "bounds")]
        self.assertEqual(measures, [1, 200, [150, 20, 1, 1]])

    def test_the_xml_has_each_name_and_verdict(self):
        suite = ElementTree.parse("report/junit.xml").find("testsuite")
        self.assertEqual([suite.get(key) for key in ("tests", "failures", "errors")], list("971"))
        changed = suite.findall("testcase/failure[@type='changed']/..")
        self.assertCountEqual([case.get("name") for case in changed], NAMES.values())
        self.assertEqual(suite.find("testcase/error/..").get("name"), "broken.svg")

    def test_each_command_accepts_just_its_case(self):
        for case in self.results["cases"]:
            if "command" in case:
                before = {path: path.read_bytes() for path in Path("s").rglob("*.png")}
                self.assertEqual(run(case["command"]), 0, case["command"])
                after = {path: path.read_bytes() for path in Path("s").rglob("*.png")}
                self.assertEqual(len({path for path, _ in before.items() ^ after.items()}), 1)
        Path("s/broken.svg").unlink()
        self.assertEqual(run("smalti golden check s"), 0)

    def test_results_that_another_tool_has_saved_again_still_merge(self):
        self.results["later"] = {"key": [1.5e-3, None, True, {"": "]"}]}
        shutil.copytree("report", "saved")
        Path("saved/results.json").write_text(json.dumps(self.results, indent=1, sort_keys=True))
        self.assertEqual(run("smalti golden merge saved --report merged"), 3)
        self.assertEqual(run("cmp report/results.json merged/results.json"), 0)


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        make_report(cls.folder)
        # An artefact is unpacked far from the suite.
        Path("report").rename("un packed#1")
        shutil.rmtree("s")
        cls.page = Browser(cls.folder / "profile")
        cls.addClassCleanup(cls.page.close)

    def setUp(self):
        self.page.open(self.folder / "un packed#1/index.html")

    def tearDown(self):
        self.assertEqual(self.page.seen("Runtime.exceptionThrown"), [])
        for request in self.page.seen("Network.requestWillBeSent"):
            self.assertRegex(request["request"]["url"], "^(file|data):")

    def rows(self):
        return self.page.value("[...document.querySelectorAll('.row span')].map(e=>e.textContent)")

    def choose_markup(self):
        self.page.press("/", *"<B>&", "Enter")
        self.assertEqual(self.page.text("#name"), MARKUP)

    def await_colors(self, *wanted):
        """Waits until the screen has these of the three colours, and gives the area of each."""
        deadline = time.monotonic() + 30
        while True:
            areas = {color: area for area, color in self.page.screenshot().getcolors(1 << 20)}
            shown = {color: areas[color] for color in (BEFORE, AFTER, MARK) if color in areas}
            if set(shown) == set(wanted):
                return shown
            self.assertLess(time.monotonic(), deadline, f"{shown} is shown")

    def test_names_stay_text(self):
        others = ["broken.svg", "new.svg", "gone.svg"]
        self.assertCountEqual(self.rows(), [*NAMES.values(), *others])
        self.choose_markup()
        self.assertEqual(self.page.text("#command"), f"smalti golden accept s '{MARKUP}'")
        self.assertEqual(self.page.value("document.querySelectorAll('b, img').length"), 0)

    def test_each_view_shows_its_pictures(self):
        self.choose_markup()
        self.await_colors(BEFORE, AFTER, MARK)
        self.page.press("4")
        self.await_colors(MARK)
        self.page.press("2")
        self.await_colors(AFTER)
        x, y = self.page.middle("canvas")
        self.page.drag((x, y), (x + 400, y))
        self.await_colors(BEFORE)
        self.page.click("[data-view=flicker]")
        for color in (AFTER, BEFORE):
            self.await_colors(color)

    def test_zooming_to_the_change_shows_one_sharp_pixel(self):
        self.choose_markup()
        self.page.press("4", "z")
        self.assertEqual(self.page.text("#zoom"), "3200%")
        self.assertEqual(self.await_colors(MARK)[MARK], 31 * 31)  # Less a line of the grid.
        self.page.mouse("Moved", *self.page.middle("canvas"))
        self.assertEqual(self.page.text("#pointer"), "150,20")
        self.page.press("-")
        self.assertEqual(self.await_colors(MARK)[MARK], 15 * 15)

    def test_keys_and_buttons_choose_among_the_listed_cases(self):
        self.assertEqual(self.page.text("#name"), "broken.svg")
        self.assertIn("s/broken.svg:1:1: ", self.page.text("#summary"))
        self.page.press("End", "k", "k", "ArrowDown")
        self.assertEqual(self.page.text("#name"), "new.svg")
        self.page.click("#statuses [data-status=changed]")
        self.page.click("#statuses [data-status=passed]")
        self.assertEqual(self.rows(), ["broken.svg", "new.svg", "gone.svg", "same.svg"])
        self.page.click(".row:last-child")
        self.assertEqual(self.page.text("#name"), "same.svg")
        self.page.press("/", *"zebra")
        self.assertEqual((self.rows(), self.page.text("#listed")), ([], "0 of 9"))

    def test_a_key_copies_the_command(self):
        self.choose_markup()
        self.page.press("c", "/")
        self.page.call("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])
        self.assertEqual(self.page.value("filter.value"), f"smalti golden accept s '{MARKUP}'")

    def test_thousands_of_cases_make_only_the_rows_in_sight(self):
        results = json.loads(Path("un packed#1/results.json").read_bytes())
        case = {"status": "new", "summary": "new"}
        results["cases"] = [case | {"index": i, "name": f"{i}.svg"} for i in range(5000)]
        Path("many").mkdir()
        Path("many/results.json").write_text(json.dumps(results | {"chosen_count": 5000}))
        self.assertEqual(run("smalti golden merge many --report large"), 1)
        self.page.open(self.folder / "large/index.html")
        self.page.press("End")
        self.assertEqual(self.rows()[-1], "4999.svg")
        self.assertLess(self.page.value("document.querySelectorAll('*').length"), 300)


if "Page" in sys.argv and not (Browser and shutil.which("chromium")):
    print("skipped: Chromium and Python's PIL are needed")
    sys.exit(77)
unittest.main()
