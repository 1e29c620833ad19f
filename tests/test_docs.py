"""The examples in the README and the docs run, in order and in an empty folder."""

import re
import shlex
import subprocess
import sys

import pytest

from tests.support import ROOT

EXAMPLE = re.compile(r"^ *```python\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# (\w+\.py)\n")
ARENA = re.compile(r"^\$ paleolithic (arena .*)$", re.MULTILINE)
EXTRAS = {"pettingzoo": "pettingzoo", "openspiel": "pyspiel"}
PAGES = [
    page
    for page in sorted([ROOT / "README.md", *ROOT.glob("docs/*.md")])
    if EXAMPLE.search(page.read_text(encoding="utf-8"))
]


def save_files(text, folder):
    """An example whose first line is `# NAME.py` is a file that the reader saves."""
    for code in EXAMPLE.findall(text):
        if name := FILE_NAME.match(code):
            (folder / name[1]).write_text(code, encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    text, names = page.read_text(encoding="utf-8"), {"__name__": "example"}
    save_files(text, tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for example in EXAMPLE.finditer(text):
        for adapter, module in EXTRAS.items():
            if f"paleolithic.envs.{adapter}" in example[1]:
                pytest.importorskip(module, reason=f"the later examples need the {adapter} extra")
        line_numbers = "\n" * text.count("\n", 0, example.start(1))
        exec(compile(line_numbers + example[1], str(page), "exec"), names)


def test_the_readers_own_bots_play_in_the_arena(tmp_path):
    text = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    save_files(text, tmp_path)
    commands = ARENA.findall(text)
    assert len(commands) >= 2
    for command in commands:
        arguments = shlex.split(command.replace("exec:python", f"exec:'{sys.executable}'"))
        result = subprocess.run(
            [sys.executable, "-m", "paleolithic", *arguments, "--games", "2"],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
        assert "2 games" in result.stdout, result.stderr


def test_links_lead_to_files_that_exist():
    broken = [
        f"{page.name}: {target}"
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for target in re.findall(r"\]\(([\w./-]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
        if not (page.parent / target).exists()
    ]
    assert not broken
