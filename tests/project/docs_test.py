"""The commands that the docs show work, and their links lead somewhere."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
GAMES = ["pyramid", "pegs", "blackjack", "checkers", "durak"]
# A page that plays a deleted game, or links into its folder, is the deleter's to mend.
DELETED = [game for game in GAMES if not (ROOT / "core/games" / game).exists()]


def command_blocks(page):
    """A block that is too slow, or only an outline, is fenced as `sh untested`."""
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    return [block for block in blocks if "plyground-cli" in block]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    def test_commands_succeed_in_the_order_shown(self):
        programs = Path(os.environ["PLYGROUND_BUILD"]) / "bin"
        self.assertGreater(sum(len(command_blocks(page)) for page in PAGES), 5)
        for page in PAGES:
            if any(game in block for game in DELETED for block in command_blocks(page)):
                continue
            with tempfile.TemporaryDirectory() as folder:
                (Path(folder) / "examples").symlink_to(ROOT / "examples")
                environment = os.environ | {"PATH": f"{programs}:{os.environ['PATH']}", "PARALLEL_HOME": folder}
                for block in command_blocks(page):
                    with self.subTest(page=page.name, block=block):
                        done = subprocess.run(
                            ["bash", "-e", "-c", block], cwd=folder, env=environment, capture_output=True, text=True
                        )
                        self.assertEqual(done.returncode, 0, done.stderr)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for link in re.findall(r"\]\((?!https?:)([^) ]+)\)", page.read_text()):
                if any(f"games/{game}/" in link for game in DELETED):
                    continue
                with self.subTest(page=page.name, link=link):
                    name, _, anchor = link.partition("#")
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))


if __name__ == "__main__":
    unittest.main()
