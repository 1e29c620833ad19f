"""Wording in Taiwan Mandarin and English, for pages, scripts and commands alike."""

from paleolithic.locale.catalogue import N_, _, catalogue, listing, local, ngettext
from paleolithic.locale.languages import (
    LANGUAGES,
    Language,
    current_language,
    negotiate,
    system_language,
    using,
)

__all__ = [
    "LANGUAGES",
    "N_",
    "Language",
    "_",
    "catalogue",
    "current_language",
    "listing",
    "local",
    "negotiate",
    "ngettext",
    "system_language",
    "using",
]
