"""Everything that only reads. A view gets a game as a `GameView`, so it has no hidden card to give away."""

from presidentlog.service.access.admission import Admission
from presidentlog.service.access.tokens import TokenSigner
from presidentlog.service.access.views.phones_and_members import AccessViews
from presidentlog.service.club.views.habits import HabitViews
from presidentlog.service.club.views.league import LeagueViews
from presidentlog.service.club.views.nights import NightViews
from presidentlog.service.club.views.standings import StandingsViews
from presidentlog.service.corrections.views.suggestions import SuggestionViews
from presidentlog.service.disputes.views.verdicts import DisputeViews
from presidentlog.service.games.views.game import GameViews
from presidentlog.service.reader import GameReader
from presidentlog.service.study.views.annotations import AnnotationViews
from presidentlog.service.study.views.stories import StoryViews
from presidentlog.service.study.views.study import StudyViews
from presidentlog.service.study.views.tries import TryViews
from presidentlog.service.table.views.readings import ReadingViews
from presidentlog.service.upkeep.views.backups import BackupViews
from presidentlog.service.upkeep.views.checks import CheckViews
from presidentlog.store.database import Store
from presidentlog.store.standings import TableCounter


class Views:
    def __init__(self, store: Store, reader: GameReader, tokens: TokenSigner, admission: Admission) -> None:
        self.games = GameViews(store, reader)
        self.disputes = DisputeViews(reader)
        self.annotations = AnnotationViews(reader)
        self.study = StudyViews(reader)
        self.stories = StoryViews(store, reader, admission)
        self.tries = TryViews(reader)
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
