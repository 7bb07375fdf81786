"""For tests of what is done with a review, and not of how good it is."""

from cachetools import LRUCache

from presidentlog.reviews import chances, choices, working
from presidentlog.reviews.chances import Effort


def with_little_effort(monkeypatch):
    little = Effort(playouts=3, work=100)
    for name in ("ALONG_THE_WAY", "AT_THE_LEAD"):
        monkeypatch.setattr(working, name, little)
    monkeypatch.setattr(chances, "BEFORE_THE_DEAL", little)
    monkeypatch.setattr(chances, "pars", LRUCache(4))
    for name in ("_TO_FIND_THE_BEST", "_TO_MEASURE"):
        monkeypatch.setattr(choices, name, 100)
    monkeypatch.setattr(working, "_TO_SEARCH", 5_000)
