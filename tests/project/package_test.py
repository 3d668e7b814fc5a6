"""Another project builds against the installed library, and adds its own game and agent."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Package(unittest.TestCase):
    def output_of(self, *command):
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.assertEqual(done.returncode, 0, done.stdout)
        return done.stdout

    def test_the_example_builds_with_find_package_and_runs(self):
        with tempfile.TemporaryDirectory() as folder:
            prefix = Path(folder) / "prefix"
            self.output_of("cmake", "--install", os.environ["PLYGROUND_BUILD"], "--prefix", prefix)
            self.assertIn("checkers", self.output_of(prefix / "bin/plyground-cli", "games"))

            for example in [prefix / "share/doc/plyground/examples/cpp", *ROOT.glob("tests/released/*/example")]:
                build = Path(folder) / example.parent.name
                settings = [f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_CXX_FLAGS_RELEASE=-Og", "-GNinja"]
                self.output_of("cmake", "-S", example, "-B", build, *settings)
                self.output_of("cmake", "--build", build)
                self.assertNotIn(str(ROOT / "core"), (build / "build.ninja").read_text())

                printed = self.output_of(build / "plyground-example")
                self.assertRegex(printed, r"hint: [a-g]")
                self.assertRegex(printed, r"match: rollout scores")


if __name__ == "__main__":
    unittest.main()
