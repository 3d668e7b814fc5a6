"""Runs clang-tidy over the given C++ files: tidy.py BUILD_FOLDER FILE...

Nearly all of clang-tidy's time goes into library headers, so it reads each folder once, as the unit that the build
compiles it in. A source that the build doesn't know is checked alone, with the flags of its nearest neighbour.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def sources_in(unit: Path) -> set[Path]:
    if unit.parent.name != "Unity":
        return {unit}
    return {Path(name).resolve() for name in re.findall(r'#include "(.+)"', unit.read_text())}


def units_covering(sources: set[Path], build: Path) -> list[Path]:
    """The largest first, so that no core is left with a long one at the end."""
    sizes: dict[Path, int] = {}
    uncovered = set(sources)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"]).resolve()
        if covered := sources_in(unit) & uncovered:
            sizes[unit] = sum(source.stat().st_size for source in covered)
            uncovered -= covered
    return [*sorted(sizes, key=lambda unit: -sizes[unit]), *sorted(uncovered)]


def is_clean(unit: Path, build: Path) -> bool:
    command = ["clang-tidy-19", "--quiet", "-p", str(build), "--config-file=.clang-tidy", "--extra-arg=-w", str(unit)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main(build_folder: str, *files: str) -> int:
    build = Path(build_folder)
    sources = {Path(name).resolve() for name in files if name.endswith(".cpp")}
    units = units_covering(sources, build)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        faulty = list(pool.map(lambda unit: is_clean(unit, build), units)).count(False)
    print(f"clang-tidy: {len(sources)} sources in {len(units)} units, {faulty} with findings")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
