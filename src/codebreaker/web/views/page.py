"""A whole screen: the page's body and its dialog. Rarer views load when first wanted."""

from codebreaker.play.screens import AnalysisScreen, BreakerScreen, HomeScreen, Screen, TableScreen
from codebreaker.web.views.controls import icon, press
from codebreaker.web.views.home import home
from codebreaker.web.views.markup import Child, Html, el
from codebreaker.web.views.table import table


def render(screen: Screen) -> tuple[str, str]:
    """The body's markup, and the dialog's if one is open."""
    message = _message(screen)
    if screen.dialog:
        from codebreaker.web.views.dialogs import dialog

        return _body(screen, None).markup, dialog(screen.dialog, screen.preferences, message).markup
    return _body(screen, message).markup, ""


def _body(screen: Screen, message: Child) -> Html:
    body = screen.body
    if isinstance(body, HomeScreen):
        return home(body, message)
    if isinstance(body, TableScreen):
        return table(body, message, screen.preferences.save)
    if isinstance(body, AnalysisScreen):
        from codebreaker.web.views.analysis import analysis

        return analysis(body, message)
    if isinstance(body, BreakerScreen):
        from codebreaker.web.views.breaker import breaker

        return breaker(body, message)
    from codebreaker.web.views.puzzle import puzzle

    return puzzle(body, message)


def _message(screen: Screen) -> Child:
    if screen.refusal:
        return el("p.refusal", screen.refusal)
    dismiss = press("tool", "dismiss", "", icon("close"), aria_label="Dismiss")
    return el("p.notice", screen.notice, dismiss) if screen.notice else None
