"""The sticker album: a page for each culture's artifacts, and one for the villages."""

from paleolithic.museum import exhibits
from paleolithic.pages.site import Page


def album_page() -> Page:
    animals = {animal.id: animal for animal in exhibits("animal")}
    leaves = [
        (culture, animals[culture.id], [a for a in exhibits("artifact") if a.culture == culture.id])
        for culture in exhibits("culture")
    ]
    return Page("pages/album/album.html", leaves=leaves, villages=exhibits("village"))
