"""What can be found in a game by its words."""

import unicodedata
from collections.abc import Collection
from typing import Annotated, NamedTuple

from presidentlog.log.game_view import GameView
from presidentlog.words import name_key, printable

_LATIN_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


class Text(NamedTuple):
    """A name, header, note or remark, and where in the game it stands."""

    text: str
    round: Annotated[int, "0 for a note on the whole game."] = 0
    action_id: int = 0  # 0 for a name or header


def searchable_texts(game: GameView) -> set[Text]:
    texts = {Text(text) for text in (*game.names, *(value for _, value in game.setup.headers))}
    said = [(each.target, each.note.text) for each in game.annotations.values()]
    for dispute in game.disputes.values():
        remarks = (dispute.remark, *dispute.comments, *([dispute.ruling.remark] if dispute.ruling else ()))
        said += [(dispute.target, remark.text) for remark in remarks]
    history, anchors = game.history, game.timeline.anchors() if said else {}
    round_of = {id: step.state.round.number for id, step in zip(history.ids, history.steps, strict=True) if said}
    texts.update(Text(text, round_of[anchors[target]], anchors[target]) for target, text in said)
    return {each._replace(text=printable(each.text)) for each in texts if each.text.strip()}


def keys_meant(typed: str, keys: Collection[str]) -> list[str]:
    """A whole name means that one alone. Anything else means each name that it is a part of."""
    key, part = name_key(typed), search_form(typed)
    if key in keys or not part:
        return [key]
    return [each for each in keys if part in search_form(each)] or [key]


def search_form(text: str) -> str:
    """Without capitals or accents."""
    bare = unicodedata.normalize("NFD", printable(name_key(text))).translate(_LATIN_ACCENTS)
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)
