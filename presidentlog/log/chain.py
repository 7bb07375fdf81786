"""An event as it is stored: public bytes, a salted secret part for each hand or gift, and a hash.

The hash covers the previous hash and the public bytes, and those hold each part's digest. So a log with parts left out
still verifies, and no hash gives a small gift away.
"""

import json
from collections.abc import Mapping
from hashlib import sha256
from os import urandom
from typing import Any, NamedTuple

from presidentlog.cards.faces import Cards

Data = dict[str, Any]

FORMAT = 1
GENESIS = "0" * 64

encode = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False).encode


class Secret(NamedTuple):
    salt: str
    cards: Cards

    @classmethod
    def of(cls, cards: Cards) -> "Secret":
        return cls(urandom(16).hex(), cards)

    @property
    def digest(self) -> str:
        return sha256(f"{self.salt}:{' '.join(self.cards)}".encode()).hexdigest()


Secrets = Mapping[int, Secret]  # by part; one that is missing is unknown to this store or reader
NO_SECRETS: Secrets = {}


class Row(NamedTuple):
    seq: int
    body: str
    hash: str
    secrets: Secrets = NO_SECRETS


def link(previous: str, body: str) -> str:
    return sha256(f"{previous}\n{body}".encode()).hexdigest()


def fingerprint(seq: int, hash: str) -> str:
    """Short enough to note on a napkin: the length of the log, and 80 bits of its last hash."""
    return "-".join([str(seq), *(hash[at : at + 5] for at in range(0, 20, 5))])
