"""What is said about a game: annotations and disputes. Neither changes the play."""

from collections.abc import Mapping
from typing import NamedTuple, assert_never

from presidentlog.engine.actions import Action, Turn
from presidentlog.engine.players import PlayerId
from presidentlog.log.events import (
    Annotated,
    AnnotationEdited,
    AnnotationRemoved,
    Decision,
    DiscussionEvent,
    DisputeCommented,
    Disputed,
    DisputeReopened,
    DisputeRuled,
    DisputeVoted,
    Done,
    Event,
)
from presidentlog.log.roles import is_player
from presidentlog.log.timeline import Timeline
from presidentlog.notation.record import Note
from presidentlog.rules.judging import Question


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
    decision: Decision
    done: tuple[Done, ...]
    since: int  # the seq at which its remedy begins
    took_back: bool  # whether play went on from the contested moment
    stored_words: str  # see `DisputeRuled.remedy`

    @property
    def has_remedy(self) -> bool:
        return bool(self.done or self.stored_words)


class Vote(NamedTuple):
    decision: Decision
    by: str


class Dispute(NamedTuple):
    """`target` is the contested action or, for a refused one, the action that it would have followed.

    A `question` is about no action, and its `target` only says when it was asked.
    """

    id: int
    target: int
    remark: Remark
    refused: Turn | None
    exchange: bool
    contested: Action  # as it stood then
    question: Question | None = None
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

    def apply_event(self, event: Event, details: DiscussionEvent, timeline: Timeline) -> None:
        if isinstance(details, Annotated | Disputed) and details.target not in timeline:
            raise ValueError("it is about an action that is not in the log")
        id = subject_id(event)
        self._make(_Change(event.seq, id, self._outcome(id, event, details, timeline)))

    def _outcome(
        self, id: int, event: Event, details: DiscussionEvent, timeline: Timeline
    ) -> Annotation | Dispute | None:
        def remark(text: str) -> Remark:
            return Remark(event.seq, event.by, event.at, text)

        match details:
            case Annotated(target, note):
                return Annotation(id, target, note, event.by, event.at)
            case AnnotationEdited():
                return _edited(self.annotations[id], details, event.by)
            case AnnotationRemoved():
                return None
            case Disputed(target, text, refused, exchange, question):
                contested = refused or timeline.last_form(target).action
                return Dispute(id, target, remark(text), refused, exchange, contested, question)
            case DisputeCommented(_, text):
                return self.disputes[id]._replace(comments=(*self.disputes[id].comments, remark(text)))
            case DisputeVoted(_, player, decision):
                return self.disputes[id]._replace(votes={**self.disputes[id].votes, player: Vote(decision, event.by)})
            case DisputeRuled(_, decision, text, done, since, took_back, remedy):
                ruling = Ruling(remark(text), decision, done, since, bool(took_back), remedy)
                return self.disputes[id]._replace(ruling=ruling)
            case DisputeReopened():
                return self.disputes[id]._replace(ruling=None)
            case _:
                assert_never(details)

    def _make(self, change: _Change) -> None:
        if isinstance(change.outcome, Dispute):
            self.disputes[change.id] = change.outcome
        elif change.outcome:
            self.annotations[change.id] = change.outcome
        else:
            del self.annotations[change.id]
        self._changes.append(change)


def subject_id(event: Event) -> int:
    """The id of the annotation or dispute that an event makes or changes."""
    details = event.details
    if isinstance(details, AnnotationEdited | AnnotationRemoved):
        return details.annotation
    if isinstance(details, DisputeCommented | DisputeVoted | DisputeRuled | DisputeReopened):
        return details.dispute
    return event.action_id


def _edited(old: Annotation, edit: AnnotationEdited, by: str) -> Annotation:
    note = old.note._replace(text=edit.text, mark=edit.mark)
    overwrites_a_player = is_player(old.by) and by != old.by and note != old.note
    return old._replace(note=note, edited=True, editor=by if overwrites_a_player else old.editor)
