"""`paleolithic replay`."""

import json
import os
import subprocess
import sys

from typer.testing import CliRunner

from paleolithic.cli.app import app
from paleolithic.files import load_record, save_record
from paleolithic.rules import Game, Seat, position_json
from tests.support import PLAYTHROUGHS, read_json


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)])


def test_json_is_each_files_last_position():
    result = replay(*PLAYTHROUGHS, "--json")
    assert result.exit_code == 0
    for line, path in zip(result.stdout.splitlines(), PLAYTHROUGHS, strict=True):
        position, stated = json.loads(line), read_json(path.with_suffix(".position.json"))
        assert position == position_json(load_record(path).position)
        assert (position["supply"], position["winners"]) == (stated["supply"], stated["winners"])


def test_every_step_is_the_position_after_each_step():
    lines = replay(PLAYTHROUGHS[1], "--json", "--every-step").stdout.splitlines()
    assert len(lines) == len(read_json(PLAYTHROUGHS[1])["steps"])
    assert len(json.loads(lines[0])["market"]["artifacts"]) == 1
    assert json.loads(lines[-1])["over"]


def test_the_story_runs_from_the_players_to_the_scores():
    story = replay(PLAYTHROUGHS[1], "--every-step").stdout
    assert "P1 (Beinan) and P2 (Niumatou)" in story
    assert "[1] draw painted-jar\n  Yuanshan handled jar comes to the market." in story
    assert "P2: 20 = artifacts 14 + tiles 0 + own culture 3 + sets 3" in story


def test_a_bad_file_is_named_and_the_others_are_still_told(tmp_path):
    result = replay(tmp_path / "lost.json", PLAYTHROUGHS[1], "--json")
    assert result.exit_code == 1
    assert result.stderr == f"{tmp_path / 'lost.json'}: There is no such file.\n"
    assert len(result.stdout.splitlines()) == 1


def test_a_name_prints_safely_on_a_cp950_system(edition, tmp_path):
    save_record(Game(edition, [Seat("堃\x1b[2J", "dahu"), "qilin"]), tmp_path / "game.json")
    result = subprocess.run(
        [sys.executable, "-m", "paleolithic", "replay", tmp_path / "game.json"],
        env={**os.environ, "PYTHONIOENCODING": "cp950", "LANGUAGE": "zh_TW"},
        capture_output=True,
        check=True,
    )
    assert "堃\\x1b[2J (大湖文化)" in result.stdout.decode()
    assert "紀錄到這裡為止，共 0 步。" in result.stdout.decode()
