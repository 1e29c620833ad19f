"""What browsers have stored is still read. Add to these pins; never change or remove one."""

import re

import pytest

from tests.support import ROOT

PREFIX = "paleolithic:"
# A key that ends in `*` goes on with an id.
SETTINGS = [
    "address",
    "autoSpeak",
    "crafted",
    "found",
    "learned *",
    "nickname",
    "place *",
    "profile",
    "seated",
    "set-up",
    "sound",
    "speed",
    "tapToRoll",
    "waitingAt",
    "wishes",
    "zhuyin",
]
UNSAVED_EDITION = "paleolithic-draft-"
TUTORIAL_LESSONS = ["basics", "achievements", "full", "legends"]
SCRIPTS = [path.read_text(encoding="utf-8") for path in (ROOT / "src/paleolithic").rglob("*.js")]


def settings_read_by(script):
    readers = ["setting", "watchSetting", *re.findall(r"\b(?:watchS|s)etting as (\w+)", script)]
    names = re.findall(rf"\b(?:{'|'.join(readers)})\(\s*[\"`]([^\"`]+)[\"`]", script)
    return {re.sub(r"\$\{.*\}", "*", name) for name in names}


def test_every_released_setting_is_still_read():
    assert set(SETTINGS) - set().union(*map(settings_read_by, SCRIPTS)) == set()


@pytest.mark.parametrize("start", [f'"{PREFIX}"', f"`{UNSAVED_EDITION}${{"])
def test_a_script_reads_storage_under_the_released_prefix(start):
    assert any(start in each and "localStorage" in each and ".getItem(" in each for each in SCRIPTS)


@pytest.mark.parametrize("lesson", TUTORIAL_LESSONS)
def test_progress_is_kept_under_a_lesson_that_still_exists(client, lesson):
    assert client.get(f"/learn/{lesson}").status_code == 200
