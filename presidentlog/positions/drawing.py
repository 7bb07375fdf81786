"""A table as text, and as HTML for a notebook."""

from collections.abc import Mapping
from html import escape
from typing import Protocol

from presidentlog.cards.faces import UNKNOWN, Cards, face_of, suit_of, unknown, with_symbols

_CARD = (
    "display:inline-block;min-width:1.7em;margin:1px;padding:.45em .2em;border:1px solid #888;border-radius:4px;"
    "text-align:center;font-weight:600;"
)
_CELL = "text-align:left;padding:2px 8px;background:none"


class Shown(Protocol):
    @property
    def turn(self) -> str | None: ...
    @property
    def pile(self) -> tuple[Cards, ...]: ...
    @property
    def counts(self) -> dict[str, int]: ...
    @property
    def finish(self) -> tuple[str, ...]: ...
    def _caption(self) -> str: ...


def as_text(table: Shown, hands: Mapping[str, Cards]) -> str:
    width = max(map(len, ["Pile", *hands]))
    lines = [table._caption()]
    for name, hand in hands.items():
        cards = " ".join(filter(None, [*hand, _place(table, name)]))
        lines.append(f"{'>' if name == table.turn else ' '} {name:{width}}  {cards}")
    if table.pile:
        lines.append(f"  {'Pile':{width}}  {', '.join(map(' '.join, table.pile))}")
    return "\n".join(lines)


def as_html(table: Shown, hands: Mapping[str, Cards]) -> str:
    """The hands that are not given lie face down."""
    rows = [
        _row(f"{'▸ ' * (name == table.turn)}{name}", f"{_cards(hands.get(name, unknown(count)))} {_place(table, name)}")
        for name, count in table.counts.items()
    ]
    if table.pile:
        rows.append(_row("Pile", "&emsp;".join(map(_cards, table.pile))))
    caption = escape(table._caption())
    return f'<table><caption style="{_CELL};white-space:nowrap">{caption}</caption>{"".join(rows)}</table>'


def _place(table: Shown, name: str) -> str:
    return f"(place {table.finish.index(name) + 1})" if name in table.finish else ""


def _row(heading: str, html: str) -> str:
    return f'<tr><th style="{_CELL}">{escape(heading)}</th><td style="{_CELL}">{html}</td></tr>'


def _cards(cards: Cards) -> str:
    return "".join(f'<span style="{_CARD}{_colours(card)}">{escape(with_symbols(card))}</span>' for card in cards)


def _colours(card: str) -> str:
    if card == UNKNOWN:
        return "background:#35507a;color:#35507a"
    return f"background:#fff;color:{'#c01c28' if suit_of(face_of(card)) in ('D', 'H') else '#111'}"
