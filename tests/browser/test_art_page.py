import runpy

from playwright.sync_api import expect

from paleolithic import art
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.support import ROOT


def test_the_art_page_draws_everything(server, device):
    page = device((390, 844), "zh-TW")
    page.goto(f"{server.url}/art")
    expect(page.locator(".art-large")).to_have_count(len(art.drawing_names()))
    page.wait_for_function(
        "() => [...document.querySelectorAll('.art-large')].every((svg) => svg.getBBox().width)"
    )
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    assert_no_sideways_scroll(page)
    assert_accessible(page)


def test_the_start_page_switches_language(device, tmp_path):
    file = tmp_path / "start.html"
    file.write_text(runpy.run_path(str(ROOT / "scripts/bundle.py"))["start_page"](), "utf-8")
    page = device((390, 844))
    page.goto(file.as_uri())
    for link, title in [("English", "Paleolithic"), ("中文", "史前歷險記")]:
        page.get_by_role("link", name=link).tap()
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        assert_no_sideways_scroll(page)
        assert_accessible(page)
