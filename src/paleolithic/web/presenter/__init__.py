"""Pure functions from the rules to JSON, so that the browser needs to know no rules."""

from paleolithic.web.presenter.choices import choices
from paleolithic.web.presenter.frames import frame
from paleolithic.web.presenter.setting import setting
from paleolithic.web.presenter.states import Json, state

__all__ = ["Json", "choices", "frame", "setting", "state"]
