"""Records: the statistics, and the ways to export, import and erase them."""

from codebreaker.game.errors import InputError, sentence_of
from codebreaker.language.gettext import _, ngettext, paragraph
from codebreaker.play import commands
from codebreaker.play.blocks import Field, Figures
from codebreaker.play.dialogs.dialog import Dialog
from codebreaker.play.dialogs.preferences import switch
from codebreaker.play.offers import Command, Listener, Offer, Offers
from codebreaker.play.screen import Screen
from codebreaker.play.world import World
from codebreaker.records.exports import too_large
from codebreaker.records.formats import LARGEST_FILE
from codebreaker.records.statistics import statistics
from codebreaker.records.storage import StorageError

EXPORT = Command("export", "E")
PICK = Command("pick-file", "I")
PATH = Command("path", repeats=True)
ERASE = Command("erase-scores", "X")


class RecordsDialog(Dialog):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._read()

    def _read(self) -> None:
        self._revision = self.world.records.revision
        self._figures = statistics(self.world.records.results(), self.world.device.today())

    def settle(self, now: int, seen: bool) -> None:
        if self._revision != self.world.records.revision:
            self._read()

    def screen(self) -> Screen:
        offers: Offers = [
            Offer(PICK, self._pick, _("Import records")),
            Offer(ERASE, self._ask_to_erase, _("Erase device scores")),
            Listener(commands.IMPORT, self._import),
            Listener(commands.IMPORT_FAILED, _refuse_unread),
        ]
        if self._figures.played:
            offers.insert(0, Offer(EXPORT, self._export, _("Export records")))
        blocks = (switch(self.world, "save"), Figures(self._figures))
        return self.sheet(_("Records"), blocks, offers)

    def _export(self) -> None:
        self.world.outbox.send("download", self.world.records.export(), "codebreaker-records.json")

    def _pick(self) -> None:
        if not self.world.settings.preferences.save:
            raise InputError(
                _("Turn on Save my bests on this device first: importing stores records.")
            )
        if self.world.device.is_terminal:
            self.world.navigation.push(_FileName(self.world))
        else:
            self.world.outbox.send("pick", str(LARGEST_FILE))

    def _import(self, text: str) -> None:
        try:
            count = self.world.records.import_(text)
        except (InputError, StorageError) as error:
            _refuse(sentence_of(error))
        else:
            added = ngettext("Added {count} game.", "Added {count} games.", count)
            self.world.outbox.notify(added if count else _("Those games are here already."))

    def _ask_to_erase(self) -> None:
        text = _("Every best, statistic and streak on this device will be gone for good.")
        self.world.navigation.ask(_("Erase device scores?"), text, _("Erase"), self._erase)

    def _erase(self) -> None:
        try:
            self.world.records.erase()
        except StorageError as error:
            raise InputError(
                paragraph([_("The scores were not erased."), sentence_of(error)])
            ) from None
        self.world.outbox.notify(_("The scores on this device are erased."))


def _refuse_unread(why: str) -> None:
    causes = {"large": sentence_of(too_large()), "unreadable": _("It could not be read.")}
    _refuse(causes.get(why, why))


def _refuse(reason: str) -> None:
    raise InputError(paragraph([_("The file was not imported."), reason]))


class _FileName(Dialog):
    """Stands in for the file picker that a terminal lacks."""

    _name = ""

    def screen(self) -> Screen:
        field = Field(Listener(PATH, self._type), _("File"), self._name, "codebreaker-records.json")
        offer = Offer(commands.SUBMIT, self._submit, _("Import records"), main=True)
        return self.sheet(_("Import records"), (field,), [offer])

    def _type(self, name: str) -> None:
        self._name = name

    def _submit(self) -> None:
        self.close()
        self.world.outbox.send("pick", name=self._name.strip() or "codebreaker-records.json")
