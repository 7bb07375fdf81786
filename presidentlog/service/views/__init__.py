"""Everything that only reads. A view gets a game as a `GameView`, so it has no hidden card to give away."""

from presidentlog.service.admission import Admission
from presidentlog.service.reader import GameReader
from presidentlog.service.tokens import TokenSigner
from presidentlog.service.views.access import AccessViews
from presidentlog.service.views.annotations import AnnotationViews
from presidentlog.service.views.backups import BackupViews
from presidentlog.service.views.checks import CheckViews
from presidentlog.service.views.disputes import DisputeViews
from presidentlog.service.views.games import GameViews
from presidentlog.service.views.habits import HabitViews
from presidentlog.service.views.league import LeagueViews
from presidentlog.service.views.nights import NightViews
from presidentlog.service.views.readings import ReadingViews
from presidentlog.service.views.standings import StandingsViews
from presidentlog.service.views.study import StudyViews
from presidentlog.service.views.suggestions import SuggestionViews
from presidentlog.store.database import Store
from presidentlog.store.standings import TableCounter


class Views:
    def __init__(self, store: Store, reader: GameReader, tokens: TokenSigner, admission: Admission) -> None:
        self.games = GameViews(store, reader)
        self.disputes = DisputeViews(reader)
        self.annotations = AnnotationViews(reader)
        self.study = StudyViews(reader)
        self.suggestions = SuggestionViews(reader)
        self.readings = ReadingViews(reader)
        self.league = LeagueViews(store)
        self.habits = HabitViews(store)
        counter = TableCounter()
        self.standings = StandingsViews(store, counter)
        self.nights = NightViews(store, counter)
        self.access = AccessViews(store, reader, tokens, admission)
        self.backups = BackupViews(store, reader)
        self.checks = CheckViews(store, reader)
