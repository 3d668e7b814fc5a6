"""Other projects build against Plyground, installed or fetched, and run their own game and agent in it."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["PLYGROUND_BUILD"])
HAS_WINDOW = (BUILD / "bin/plyground").exists()


class Project(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def output_of(self, *command):
        homes = {f"XDG_{kind}_HOME": str(self.folder / kind) for kind in ("CONFIG", "STATE")}
        done = subprocess.run(command, cwd=self.folder, env=os.environ | homes, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def built(self, source, *settings):
        build = self.folder / "build"
        settings = ["-GNinja", "-DCMAKE_BUILD_TYPE=Unoptimised", f"-DPLYGROUND_GUI={HAS_WINDOW}", *settings]
        self.output_of("cmake", "-S", source, "-B", build, *settings)
        self.output_of("cmake", "--build", build, "--parallel", str(len(os.sched_getaffinity(0))))
        return build

    def check_connect_four(self, build):
        def answer(*args):
            return json.loads(self.output_of(build / "connect4-cli", *args, "--json"))

        match = answer("match", "connect4", "--agent=rollout", "--agent=random", "--games=10")
        self.assertGreater(match["agents"][0]["score"], 0.7)
        # The last move lets a line of three become four.
        answer("show", "connect4", "--moves=d a d a d b", "--save=game.json")
        mistake = answer("review", "game.json", "--nodes=3000", "--threads=1")["moves"][-1]
        self.assertEqual(mistake["best"], "d")
        self.assertGreater(mistake["loss"], 0.25)
        if HAS_WINDOW:
            window = [build / "connect4", "game.json", "--show=Threats", "--screenshot=window.png"]
            self.output_of("xvfb-run", "--auto-servernum", *window)
            self.assertGreater((self.folder / "window.png").stat().st_size, 10_000)


class Installed(Project):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "prefix"
        self.output_of("cmake", "--install", BUILD, "--prefix", self.prefix)

    def test_the_example_runs_in_the_whole_workbench(self):
        self.assertIn("MIT License", (self.prefix / "share/doc/plyground/copyright").read_text())
        build = self.built(self.prefix / "share/doc/plyground/examples/cpp", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.assertNotIn(str(ROOT / "core"), (build / "build.ninja").read_text())
        self.check_connect_four(build)

    def test_each_games_typed_rules_compile_without_its_solver(self):
        include = self.prefix / "include"
        headers = [header.name for header in ROOT.glob("core/games/*/include/plyground/*.hpp")]
        self.assertTrue(headers)
        (self.folder / "typed.cpp").write_text("".join(f"#include <plyground/{name}>\n" for name in headers))
        folders = [f"-I{include}", f"-I{include}/plyground/internal"]
        self.output_of(*os.environ.get("CXX", "c++").split(), "-std=c++20", "-fsyntax-only", *folders, "typed.cpp")
        self.assertEqual([*include.rglob("games/*/solver.hpp"), *include.rglob("games/*/engine")], [])

    def test_the_example_of_the_first_release_still_builds_and_runs(self):
        if "durak" not in self.output_of(self.prefix / "bin/plyground-cli", "games"):
            self.skipTest("it plays Durak")
        without_sdl = "-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON"
        build = self.built(ROOT / "tests/released/016fff7/example", f"-DCMAKE_PREFIX_PATH={self.prefix}", without_sdl)
        self.assertRegex(self.output_of(build / "plyground-example"), r"(?s)hint: d.*rollout scores .* of durak")


class Fetched(Project):
    def test_the_example_runs_and_our_warnings_never_stop_it(self):
        # What this build has downloaded or was given serves again.
        cache = (BUILD / "CMakeCache.txt").read_text()
        sources = [f"-D{name}={path}" for name, path in re.findall(r"^(PLYGROUND_\w+_DIR)_USED:\w+=(.*)", cache, re.M)]
        strict = "-DCMAKE_CXX_FLAGS=-Werror -Wswitch-enum"  # The example passes this, and our sources don't.
        self.check_connect_four(self.built(ROOT / "examples/cpp", f"-DPLYGROUND_CHECKOUT={ROOT}", strict, *sources))


if __name__ == "__main__":
    unittest.main()
