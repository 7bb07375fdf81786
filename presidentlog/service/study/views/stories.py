"""A game's story and a night's awards, from the results and from those reviews that are remembered."""

from presidentlog.answers.league import Night
from presidentlog.log.game_view import GameView
from presidentlog.reviews.awards import Award, awards_of, best_of_each
from presidentlog.reviews.rounds import digest, reviewable
from presidentlog.reviews.story import Story, story_of
from presidentlog.reviews.told import RoundReview, tell
from presidentlog.reviews.working import from_stored
from presidentlog.service.access.admission import Admission
from presidentlog.service.caller import Caller
from presidentlog.service.reader import GameReader
from presidentlog.store import reviews
from presidentlog.store.database import Store

_MOST_TABLES = 20  # of a night that are looked through for awards


class StoryViews:
    def __init__(self, store: Store, reader: GameReader, admission: Admission) -> None:
        self._store, self._reader, self._admission = store, reader, admission

    def story(self, caller: Caller, id: str) -> Story:
        with self._reader.view(caller, id) as game:
            return story_of(game.history, remembered_reviews(self._store, game))

    def awards(self, caller: Caller, night: Night) -> list[Award]:
        """The best of those tables' that the caller may open."""
        awards = []
        for id in [game.id for game, is_open in night.tables if is_open][:_MOST_TABLES]:
            with self._reader.view(self._admission.admit(caller, id), id) as game:
                awards += awards_of(game.history, remembered_reviews(self._store, game))
        return best_of_each(awards)


def remembered_reviews(store: Store, game: GameView) -> dict[int, RoundReview]:
    """By round."""
    history, stored, first_hidden = game.history, store.glance(reviews.of_game, game.id), game.first_hidden_step
    spans = {number: span for number, span in reviewable(history).items() if span.start < first_hidden}
    return {
        number: tell(history, span, from_stored(stored[number][1]))
        for number, span in spans.items()
        if number in stored and stored[number][0] == digest(history, span)
    }
