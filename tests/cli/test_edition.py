"""`paleolithic edition`."""

import pytest
from typer.testing import CliRunner

from paleolithic.cli.app import app
from paleolithic.files import edition_toml, load_edition
from tests.files.changes import changed


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)])


def check(tmp_path, changes):
    path = tmp_path / "box.toml"
    path.write_text(edition_toml(changed(changes)), encoding="utf-8")
    return run("edition", "check", path)


def test_the_export_is_the_built_in_edition_and_is_sound(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text(run("edition", "export").stdout, encoding="utf-16")  # as PowerShell's > does
    assert load_edition(path) == load_edition()
    result = run("edition", "check", path)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "is sound" in result.stdout


def test_every_fault_is_listed(tmp_path):
    result = check(tmp_path, {("cultures", 0, "home"): 44, ("artifacts", 3, "points"): "many"})
    assert (result.exit_code, result.stdout) == (1, "")
    first, second = result.stderr.splitlines()
    assert first.endswith("cultures[qilin].home: There is no site 44.")
    assert second.startswith(f"{tmp_path / 'box.toml'}:")


def test_a_warning_is_shown_but_does_not_fail(tmp_path):
    result = check(tmp_path, {("limits", "resources"): 20})
    assert result.exit_code == 0
    assert "warning: supply: Four players could hold all" in result.stderr


def test_a_missing_file_is_one_message(tmp_path):
    result = run("edition", "check", tmp_path / "lost.toml")
    assert result.exit_code == 1
    assert result.stderr == f"{tmp_path / 'lost.toml'}: There is no such file.\n"


@pytest.mark.parametrize("command", ["replay", "edition", "edition export", "edition check"])
def test_help_has_examples(command):
    assert f"paleolithic {command}" in run(*command.split(), "--help").stdout.split("Examples:")[1]
