"""Reading editions: every fault is listed, with its place."""

import datetime
import pickle
import subprocess
import sys
import tomllib

import pytest
import tomli_w

from paleolithic.editions import built_in_edition, built_in_toml
from paleolithic.files import (
    FileError,
    Severity,
    check_edition,
    edition_from_data,
    edition_toml,
    examine_edition,
    limits,
    load_edition,
    read_edition,
)
from paleolithic.locale import using
from tests.files.changes import GONE, changed
from tests.support import edition_data

TEXT = edition_toml(edition_data())


def refusal(content):
    with pytest.raises(FileError) as caught:
        read_edition(content.encode() if isinstance(content, str) else content, "box.toml")
    return caught.value


def test_the_built_in_edition_is_the_default_and_has_not_even_a_warning():
    assert load_edition() is built_in_edition()
    assert examine_edition(built_in_toml().encode()) == (built_in_edition().data, [])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp950"]
)
def test_any_windows_encoding_and_line_end_reads_alike(tmp_path, encoding, line_end):
    data = changed({("name",): "許功蓋"})  # In cp950, each of these ends in a backslash's byte.
    path = tmp_path / "box.toml"
    path.write_bytes(edition_toml(data).replace("\n", line_end).encode(encoding))
    assert load_edition(path).data == data


FAULTS = [
    (("artifacts", 1, "id"), "shouldered-monolith", "used twice"),
    (("villages", 0, "id"), "rock-coffin", "used twice"),
    (("artifacts", 0, "id"), "Big Stone", "not an id"),
    (("artifacts", 0, "id"), "stone\n", "not an id"),
    (("artifacts", 0, "culture"), "qilinn", 'no culture "qilinn". Did you mean "qilin"?'),
    (("artifacts", 0, "category"), "ston", 'Did you mean "stone"?'),
    (("artifacts", 0, "points"), True, "whole number, not true"),
    (("artifacts", 0, "points"), 2.5, "whole number, not 2.5"),
    (("artifacts", 0, "points"), "3", 'whole number, not "3"'),
    (("artifacts", 0, "points"), datetime.date(2018, 1, 2), "whole number"),
    (("artifacts", 0, "points"), -1, "at least 0"),
    (("artifacts", 0, "points"), 10_000, "at most 9999"),
    (("artifacts", 0, "points"), GONE, "missing"),
    (("artifacts", 0, "name"), {"en": " "}, "name is needed"),
    (("artifacts", 0, "name"), {"en": 5}, "quotation marks, not 5"),
    (("artifacts", 0, "name"), "石" * 201, "at most 200 characters"),
    (("artifacts", 0, "art"), "<svg onload=x>", "no built-in drawing"),
    (("artifacts", 0, "art"), "red-jarr", 'Did you mean "red-jar"?'),
    (("artifacts", 0, "cost"), {"stone": 7, "red": 6}, "costs 13 resources"),
    (("artifacts", 0, "cost", "Stone"), 1, 'Did you mean "stone"?'),
    (("artifacts", 0, "weight"), 1, "The keys here are: name"),
    (("artifacts", 0), 7, "must be a table"),
    (("villages", 0, "cost", "food"), 51, "supply has only 50"),
    (("cultures", 0, "home"), 9, "no site 9"),
    (("cultures", 0, "set", "food"), 1, "not food"),
    (("sites", 1, "paths", 2), 77, "no site 77"),
    (("sites", 1, "paths", 2), 1, "another site"),
    (("sites", 1, "paths", 2), 5, "site 5 has no path back"),
    (("sites", 1, "paths"), 2, "must be a list"),
    (("sites", 1, "at"), [24.6], "at least 2"),
    (("sites", 1, "at", 0), float("nan"), "must be a number"),
    (("die",), [], "at least 1"),
    (("die",), [0, 5], "these sums are no site: 10"),
    (("die",), [1] * 101, "at most 100"),
    (("legends", 0, "back"), "warior", 'Did you mean "warrior"?'),
    (("legends", 0, "cubes", "food"), 1, "not food"),
    (("legends", 0, "uses"), 0, "at least 1"),
    (("legends", 0, "pay"), 1, "true or false"),
    (("legends", 0, "roll_for"), "cubes", 'Did you mean "cube"?'),
    (("limits", "cavemen"), 1, "at least 2"),
    (("limits", "goal"), 0, "at least 1"),
    (("supply", "jade"), GONE, "missing"),
    (("legends",), GONE, "missing"),
    (("version",), 2, "newer version"),
    (("format",), "paleolithic-game", 'must be "paleolithic-edition"'),
]


@pytest.mark.parametrize(("place", "value", "words"), FAULTS)
def test_one_mistake_is_one_fault_at_its_place(place, value, words):
    with pytest.raises(FileError) as caught:
        edition_from_data(changed({place: value}))
    (fault,) = caught.value.faults
    assert fault.place == place
    assert words in fault.cause


def test_every_fault_is_listed_in_line_order_with_file_line_and_place():
    text = TEXT
    for old, new in [
        ("own_points", "own_pionts"),
        ("paths = [2, 8]", "paths = [2, 8, 44]"),
        ("{ from = 6, black = 2", "{ from = 6, black = -2"),
        ('id = "well"', 'id = "stone-wheel"'),
    ]:
        text = text.replace(old, new, 1)

    def line(words):
        return text[: text.rindex(words)].count("\n") + 1

    assert str(refusal(text)).splitlines() == [
        f"box.toml:{line('pionts')}: cultures[qilin].own_pionts: "
        'There is no key "own_pionts". Did you mean "own_points"?',
        f"box.toml:{line('8, 44')}: sites[1].paths[#3]: There is no site 44.",
        f"box.toml:{line('= -2')}: sites[1].harvest[#4].black: This must be at least 0, not -2.",
        f"box.toml:{line('stone-wheel')}: villages[stone-wheel].id: "
        '"stone-wheel" is used twice, and must be unique.',
    ]


def test_lines_are_found_in_any_style_of_toml():
    data = changed(
        {
            ("note",): "[[sites]]\n# = { '\"\n",
            ("sites", 2, "harvest", 1, "note"): "x" * 200,
            ("legends", 2, "cubes", "red"): -777,
        }
    )
    text = "# [[sites]] = 'a\n" + tomli_w.dumps(data, multiline_strings=True)
    assert "[[sites.harvest]]" in text
    assert "[legends.cubes]" in text
    found = [text.split("\n")[fault.line - 1] for fault in refusal(text).faults]
    assert found == [f'note = "{"x" * 200}"', "red = -777"]


def test_sites_that_no_path_reaches_are_named():
    data = edition_data()
    island = {**data["sites"][0], "number": 20, "paths": []}
    data["sites"].insert(0, island)
    (fault,) = check_edition(data)
    assert "No paths reach site 20" in fault.cause


def test_only_an_edition_with_legends_needs_site_0_and_the_sums():
    data = changed({("die",): [1, 2]})
    data["sites"][0]["number"] = 9
    for site in data["sites"]:
        site["paths"] = [number or 9 for number in site["paths"]]
    assert [fault.cause for fault in check_edition(data)] == [
        "A legend starts on site 0, and there is none."
    ]
    assert check_edition(data | {"legends": [], "die": [50]}) == []


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        (("limits", "resources"), 18, "Four players could hold all 72"),
        (("limits", "artifact_slots"), 0, "every game will stall"),
        (("cultures", 0, "colour"), "purpel", 'Did you mean "purple"?'),
        (("cultures", 0, "colour"), "blue", "this colour too"),
        (("name",), {"zh_TW": "島"}, 'Did you mean "zh-TW"?'),
        (("sites", 0, "at"), [121, 24], "latitude comes first"),
        (("sites", 0, "harvest"), [], "gives nothing"),
        (("sites", 0, "harvest", 0, "from"), 3, "never used"),
        (("artifacts", 0, "cost", "food"), 1, "not food"),
        (("legends", 2, "cubes"), {}, "never rolled"),
    ],
)
def test_a_warning_leaves_an_edition_sound(place, value, words):
    data = changed({place: value})
    assert edition_from_data(data).data == data
    assert {fault.severity for fault in check_edition(data)} == {Severity.WARNING}
    assert words in check_edition(data)[0].cause


def test_a_supply_just_beyond_four_hands_earns_no_warning():
    assert check_edition(changed({("limits", "resources"): 18, ("supply", "jade"): 13})) == []


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "box.toml: The file is empty."),
        (b"\n\n\xff\xff", "box.toml:3: This is not text"),
        (b"a = 1\nb = \n", "box.toml:2: This is not valid TOML"),
        ("a = “b”", "“ (U+201C) again as a plain"),
        ("a = １", "half-width"),
        ('{"format": "paleolithic-game"}', "looks like a game record"),
        ("[project]\nname = 'x'", "not a file of the format"),
        (b"#" * (limits.EDITION_BYTES + 1), "larger than the limit of 1 MB"),
        ("a = " + "[" * 5000 + "]" * 5000, "nested deeper"),
        ("a" + ".a" * 400_000 + " = 1", "nested deeper"),
        ("a = " + "[" * 20 + "]" * 20 + "\n" + TEXT, "nested deeper"),
        ("a = " + "9" * 5000, "too many digits"),
        ("a = 0x" + "f" * 5000 + "\n" + TEXT, "too many digits"),
        ("".join(f"k{n} = 1\n" for n in range(200)) + TEXT, "more than 100 keys"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_is_no_edition_gets_one_plain_message(content, words):
    error = refusal(content)
    assert len(error.faults) == 1
    assert words in str(error)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path, words in [(tmp_path / "nothing.toml", "no such file"), (tmp_path, "can't be read")]:
        with pytest.raises(FileError, match=words) as caught:
            load_edition(path)
        assert str(caught.value).startswith(str(path))


def test_faults_are_worded_in_the_current_language_and_cross_between_processes():
    with using("zh-TW"):
        error = refusal(TEXT.replace("\npoints", "\npoint", 1))
    assert '是不是要寫 "points"？' in str(error)
    assert pickle.loads(pickle.dumps(error)).faults == error.faults


def test_a_message_cannot_steer_the_terminal():
    assert "\x1b" not in str(refusal('"\\u001b[2J" = 1\n' + TEXT))


def test_written_toml_reads_back_the_same_whatever_the_text():
    awkward = '"""\\ \n\t\x7f # ] 堃'
    data = changed({("note",): {"zh-TW": awkward, "a key": ""}, ("villages",): []})
    assert tomllib.loads(edition_toml(data)) == data


def test_an_edition_keeps_its_own_copy_of_the_content():
    data = edition_data()
    edition = edition_from_data(data)
    data["artifacts"].clear()
    assert edition.data == edition_data()


def test_pydantic_is_not_imported_until_a_file_is_read():
    code = (
        "import sys, paleolithic.files as f; f.load_edition(); assert 'pydantic' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
