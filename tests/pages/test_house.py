"""Each thing stays in its room."""

import re

import pytest

from paleolithic.calls import ROUTES
from paleolithic.editions import built_in_edition
from paleolithic.pages import Capabilities, Site, album, guide, home, journey, learn, museum
from paleolithic.pages.classroom import form_page
from paleolithic.pages.classroom.handouts import handout_page
from paleolithic.pages.print import print_page
from paleolithic.pages.table import table_page
from paleolithic.rules import Rules
from paleolithic.tables import Caller, TableSeat, seating
from tests.support import ROOT

PACKAGE = ROOT / "src/paleolithic"
EDITION = built_in_edition()
PAGES = {
    "home": home.home_page,
    "set-up": lambda: home.set_up_page(EDITION, None, []),
    "table": lambda: table_page(seating.new_table(EDITION, Rules(), [TableSeat()] * 2, Caller())),
    "rules": lambda: guide.rules_page(EDITION),
    "about": guide.about_page,
    "art": guide.art_page,
    "album": album.album_page,
    "journey": journey.journey_page,
    "museum": museum.gallery_page,
    "tutorials": lambda: learn.menu_page("t/1"),
    "tutorial": lambda: learn.tutorial_page("full"),
    "teach": lambda: form_page([], [("built-in", EDITION)]),
    "plan": lambda: handout_page("plan"),
    "print": lambda: print_page(EDITION, "", "low"),
}


def holding(pattern, kind="*.js"):
    """The files, without their comments, in which a pattern is found."""
    return {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob(kind)
        if re.search(pattern, re.sub(r"(?s)/\*.*?\*/", "", path.read_text(encoding="utf-8")))
    }


def test_no_folder_is_named_for_a_type_of_file():
    folders = {path.name for path in PACKAGE.rglob("*") if path.is_dir()}
    assert not folders & {"js", "css", "html", "static", "templates", "styles", "scripts", "svg"}


def test_one_module_holds_every_request_and_socket():
    asking = holding(r"\bfetch\(|WebSocket|XMLHttpRequest")
    assert {name for name in asking if not name.startswith("device/")} == {
        "pages/shared/transport.js"
    }


def test_the_board_has_one_entry_and_looks_only_inside_its_element():
    assert holding(r'"\.\./board/board\.js"') > {"pages/table/live.js"}
    assert not holding(r'/board/(?!board\.js)\w+\.js"')
    outside = holding(r"""\bdocument\.(query|getEl)|(find|querySelector)\(["`]#""")
    assert not [name for name in outside if name.startswith("pages/board/")]


@pytest.mark.parametrize("host", ["server/", "device/"])
def test_pages_take_nothing_from_a_hosts_folders(host):
    borrowers = holding(f'["/]{host}') | holding(f'"{host}', "*.html")
    assert all(name.startswith(host) for name in borrowers)


def test_nothing_writes_an_address_from_the_root():
    assert not holding(r"""(href|src|srcset|action)=["']/""", "*.html")
    assert not holding(r"""(href: |src: |assign\(|replace\(|address\(|link\()["`]/[a-z"]""")
    assert not holding(r"""url\(["']?/""", "*.css")


@pytest.mark.parametrize("name", PAGES)
def test_a_page_can_be_served_from_any_folder(name):
    html = Site("/a/folder/").render(PAGES[name](), Capabilities(True, True, True, True))
    addresses = re.findall(r'(?:href|src|srcset|action)="(/[^"]*)', html)
    assert len(addresses) > 3
    assert [each for each in addresses if not each.startswith("/a/folder/")] == []


def test_a_page_offers_only_what_its_host_can_do():
    everything, alone = (
        Site().render(home.home_page(), can) for can in (Capabilities(*[True] * 4), Capabilities())
    )
    for offer in ('href="/join"', 'href="/teach"', 'href="/editions"', '"remote"'):
        assert offer in everything and offer not in alone


def test_no_two_calls_share_a_route():
    assert len({(route.method, route.path) for route in ROUTES}) == len(ROUTES) > 20


def test_what_must_print_in_colour_says_so_to_chrome_before_136_too():
    for sheet in (ROOT / "src/paleolithic").rglob("*.css"):
        css = sheet.read_text(encoding="utf-8")
        assert css.count(" print-color-adjust") == css.count("-webkit-print-color-adjust"), sheet
