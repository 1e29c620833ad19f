"""What must hold on every page."""

from axe_playwright_python.sync_playwright import Axe

SIZES = [(390, 844), (768, 1024), (1024, 768), (1366, 768)]
LOCALES = ["zh-TW", "en-US"]


def assert_accessible(page):
    violations = Axe().run(page).response["violations"]
    serious = [
        (violation["id"], [node["html"] for node in violation["nodes"][:3]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
    assert not serious, serious


def assert_no_sideways_scroll(page):
    spare = page.evaluate("innerWidth - document.documentElement.scrollWidth")
    assert spare >= 0, f"{page.url} is {-spare} px too wide"
