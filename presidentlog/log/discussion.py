"""What is said about a game: annotations and disputes. Neither changes the play."""

from collections.abc import Mapping
from typing import NamedTuple

from presidentlog.engine.actions import Action, PlayerId
from presidentlog.log.chain import Data
from presidentlog.log.codec import read_nested
from presidentlog.log.roles import is_player
from presidentlog.log.timeline import Timeline
from presidentlog.notation.record import Note

DECISIONS = ("uphold", "dismiss", "let_stand")
TALK_TYPES = (
    "annotated", "annotation_edited", "annotation_removed",
    "disputed", "dispute_commented", "dispute_voted", "dispute_ruled", "dispute_reopened",
)  # fmt: skip


class Annotation(NamedTuple):
    id: int
    target: int
    note: Note
    by: str
    at: str
    edited: bool = False
    editor: str = ""  # the host's token, once it has changed what a player wrote


class Remark(NamedTuple):
    seq: int
    by: str
    at: str
    text: str


class Ruling(NamedTuple):
    remark: Remark
    decision: str
    remedy: str  # in words
    since: int  # the seq at which its remedy begins
    took_back: bool  # whether play went on from the contested moment


class Vote(NamedTuple):
    decision: str
    by: str


class Dispute(NamedTuple):
    """`target` is the contested action or, for a refused one, the action that it would have followed."""

    id: int
    target: int
    remark: Remark
    refused: Action | None
    exchange: bool
    contested: Action  # as it stood then, secrets and all
    comments: tuple[Remark, ...] = ()
    votes: Mapping[PlayerId, Vote] = {}
    ruling: Ruling | None = None


class _Change(NamedTuple):
    """What one event made of an annotation or a dispute. None is an annotation that was removed."""

    seq: int
    id: int
    outcome: Annotation | Dispute | None


class Discussion:
    def __init__(self) -> None:
        self.annotations: dict[int, Annotation] = {}
        self.disputes: dict[int, Dispute] = {}
        self._changes: list[_Change] = []

    def copy(self) -> "Discussion":
        other = Discussion()
        other.annotations, other.disputes = dict(self.annotations), dict(self.disputes)
        other._changes = list(self._changes)
        return other

    def as_of(self, seq: int) -> "Discussion":
        then = Discussion()
        for change in self._changes:
            if change.seq <= seq:
                then._make(change)
        return then

    def apply_event(self, data: Data, timeline: Timeline) -> None:
        id = data.get("annotation") or data.get("dispute") or data["action_id"]
        self._make(_Change(data["seq"], id, self._outcome(data, timeline)))

    def _outcome(self, data: Data, timeline: Timeline) -> Annotation | Dispute | None:
        type, id = data["type"], data["action_id"]
        if type == "annotated":
            variation = tuple(map(read_nested, data.get("variation", ())))
            note = Note(data["text"], data.get("mark", ""), data.get("author", ""), variation, data.get("ruling", ""))
            return Annotation(id, data["target"], note, data["by"], data["at"])
        if type == "annotation_edited":
            return _edited(self.annotations[data["annotation"]], data)
        if type == "annotation_removed":
            return None
        if type == "disputed":
            refused = read_nested(data["action"]) if "action" in data else None
            contested = refused or timeline.last_form(data["target"]).action
            return Dispute(id, data["target"], _remark(data), refused, "exchange" in data, contested)
        return _continued(self.disputes[data["dispute"]], data)

    def _make(self, change: _Change) -> None:
        if isinstance(change.outcome, Dispute):
            self.disputes[change.id] = change.outcome
        elif change.outcome:
            self.annotations[change.id] = change.outcome
        else:
            del self.annotations[change.id]
        self._changes.append(change)


def _edited(old: Annotation, data: Data) -> Annotation:
    note = old.note._replace(text=data["text"], mark=data["mark"])
    overwrites = is_player(old.by) and data["by"] != old.by and note != old.note
    return old._replace(note=note, edited=True, editor=data["by"] if overwrites else old.editor)


def _continued(dispute: Dispute, data: Data) -> Dispute:
    if data["type"] == "dispute_commented":
        return dispute._replace(comments=(*dispute.comments, _remark(data)))
    if data["type"] == "dispute_voted":
        return dispute._replace(votes={**dispute.votes, data["player"]: Vote(data["decision"], data["by"])})
    if data["type"] == "dispute_reopened":
        return dispute._replace(ruling=None)
    took_back = data.get("took_back", data["remedy"].startswith("Play resumed"))  # older logs have only the words
    return dispute._replace(ruling=Ruling(_remark(data), data["decision"], data["remedy"], data["since"], took_back))


def _remark(data: Data) -> Remark:
    return Remark(data["seq"], data["by"], data["at"], data["text"])
