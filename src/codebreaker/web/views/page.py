"""A whole frame: the page's body, and its dialog."""

from codebreaker.language.gettext import _
from codebreaker.play.commands import DISMISS
from codebreaker.play.screen import Frame
from codebreaker.web.views.controls import icon, press
from codebreaker.web.views.cover import cover
from codebreaker.web.views.frame import frame
from codebreaker.web.views.markup import Child, el


def render(shown: Frame) -> tuple[str, str]:
    """The body's markup, and the dialog's if one is open."""
    body, message = cover if shown.screen.motto else frame, _message(shown)
    if shown.dialog:
        from codebreaker.web.views.dialog import dialog

        return body(shown.screen, None).markup, dialog(shown.dialog, message).markup
    return body(shown.screen, message).markup, ""


def _message(shown: Frame) -> Child:
    if shown.refusal:
        return el("p.refusal", shown.refusal)
    if shown.notice:
        dismiss = press("tool", DISMISS, "", icon("close"), aria_label=_("Dismiss"))
        return el("p.notice", shown.notice, dismiss)
    return None
