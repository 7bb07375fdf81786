"""Which phones have opened a seat or a member's link. A row outlasts its phone, so that a short look is told of too."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlite_utils import Database

A_PROGRAM = "link"  # in place of a phone's id

Link = tuple[str, str]  # a game and a holder, as phones are filed


class Opening(NamedTuple):
    phone: str
    name: str | None
    at: str
    is_signed_in: bool


def keep(db: Database, link: Link, phone: str, name: str | None, at: str) -> None:
    game, holder = link
    db.table("openings").insert({"game": game, "holder": holder, "phone": phone, "name": name, "at": at}, replace=True)


def of_links(db: Database, links: Sequence[Link]) -> list[Opening]:
    """The newest first."""
    query = """
        SELECT phone, openings.name, at, phones.id IS NOT NULL FROM json_each(?) JOIN openings
        ON openings.game = json_extract(value, '$[0]') AND openings.holder = json_extract(value, '$[1]')
        LEFT JOIN phones ON phones.id = phone ORDER BY at DESC, openings.rowid DESC
    """
    return [Opening(*row) for row in db.execute(query, [json.dumps(links)]).fetchall()]
