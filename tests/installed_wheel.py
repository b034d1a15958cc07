"""Installs the wheel in an empty environment away from the checkout, and uses it. scripts/test-install runs this."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import urllib.request
import venv
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
(WHEEL,) = (CHECKOUT / "target/wheels").glob("*.whl")
PACMAN = (CHECKOUT / "tests/code/programs/pacman_textbook.py").read_text(encoding="utf-8")
SITE = "https://example.org/it's/lab/"


class InstalledWheel(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        venv.create(cls.folder / "env", with_pip=True)
        commands = cls.folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
        subprocess.run([commands / "pip", "install", "--quiet", "--no-index", WHEEL], check=True)
        cls.command = commands / "minimax-lab"

    def output(self, *arguments):
        ran = subprocess.run([self.command, *arguments], cwd=self.folder, capture_output=True, encoding="utf-8")
        self.assertEqual(ran.returncode, 0, ran.stderr)
        return ran.stdout

    def test_it_checks_a_students_file(self):
        (self.folder / "agents.py").write_text(PACMAN, encoding="utf-8")
        report = json.loads(self.output("check", "--code", "agents.py", "--json", "--python", sys.executable))
        self.assertIs(report["correct"], True)

    def test_it_marks_a_class(self):
        shutil.copy(CHECKOUT / "tests/fixtures/v1/homework-hand-in.json", self.folder)
        self.assertEqual(len(self.output("marks", "homework", "homework-hand-in.json").splitlines()), 2)

    def test_it_writes_a_scorm_package_with_its_own_app(self):
        self.output("lesson", "homework", "--to", "scorm", "--output", "homework.zip")
        with zipfile.ZipFile(self.folder / "homework.zip") as package:
            self.assertIn("imsmanifest.xml", package.namelist())
            self.assertGreater(max(file.file_size for file in package.infolist()), 1_000_000)

    def test_it_serves_the_app_and_the_manual(self):
        arguments = [self.command, "serve", "--port", "0", "--no-open"]
        with subprocess.Popen(arguments, cwd=self.folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline()).group()
                fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
                program = re.search(r"page-\w+\.wasm", fetch(address).read().decode()).group()
                self.assertEqual(fetch(address + program).headers["Content-Type"], "application/wasm")
                self.assertIn("For a student", fetch(address + "manual/").read().decode())
            finally:
                server.kill()

    @unittest.skipUnless(WHEEL.name.endswith("x86_64.whl") and sys.platform == "linux", "Gradescope runs Linux")
    def test_its_autograder_runs_in_gradescopes_folders(self):
        parts = ["--part", "MinimaxAgent=3", "--part", "AlphaBetaAgent=4.5"]
        self.output("autograder", "--file", "multiAgents.py", "--wheel", WHEEL, "--site", SITE, *parts)
        root = self.folder / "autograder"
        with zipfile.ZipFile(self.folder / "autograder.zip") as archive:
            archive.extractall(root / "source")
        subprocess.run(["bash", root / "source/setup.sh"], check=True, capture_output=True)
        shutil.copy(root / "source/run_autograder", root)
        (root / "results").mkdir()
        (root / "submission/project").mkdir(parents=True)

        def results():
            subprocess.run(["bash", "run_autograder"], cwd=root, check=True, capture_output=True)
            return json.loads((root / "results/results.json").read_text())

        self.assertIn("No file was handed in", results()["tests"][0]["output"])
        misnamed = root / "submission/project/multiagents (1).py"
        misnamed.write_text(PACMAN.replace("beta = min(beta, low)", "beta = low"))
        self.assertIn("You handed in project/multiagents (1).py", results()["tests"][1]["output"])
        misnamed.rename(misnamed.with_name("multiAgents.py"))
        tests = results()["tests"]
        self.assertEqual([(test["score"], test["max_score"]) for test in tests], [(3, 3), (0, 4.5), (0, 0)])
        self.assertIn("A bound is loosened", tests[1]["output"])
        link = re.search(r"Replay the right search on this input: (\S+)", tests[1]["output"]).group(1)
        self.assertTrue(link.startswith(SITE + "#"), link)
        self.assertIn("value", json.loads(self.output("solve", link, "--json")))


if __name__ == "__main__":
    unittest.main()
