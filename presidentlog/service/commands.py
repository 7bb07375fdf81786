"""Everything that writes. A command on a game works out new events, and `GameWriter` stores them."""

from presidentlog.service.access.links import LinkCommands
from presidentlog.service.access.phones import PhoneCommands
from presidentlog.service.access.seats import SeatCommands
from presidentlog.service.access.tokens import TokenSigner
from presidentlog.service.club.league import LeagueCommands
from presidentlog.service.club.members import MemberCommands
from presidentlog.service.club.nights import NightCommands
from presidentlog.service.club.renaming import RenameCommands
from presidentlog.service.corrections.correcting import CorrectionCommands
from presidentlog.service.disputes.disputing import DisputeCommands
from presidentlog.service.games.starting import GameCommands
from presidentlog.service.importing.imports import ImportCommands
from presidentlog.service.reader import GameReader
from presidentlog.service.repository import GameRepository
from presidentlog.service.study.annotating import AnnotationCommands
from presidentlog.service.study.reviewing import ReviewCommands
from presidentlog.service.table.recording import RecordingCommands
from presidentlog.service.upkeep.arrivals import ArrivalCommands
from presidentlog.service.upkeep.maintaining import UpkeepCommands
from presidentlog.service.upkeep.restoring import RestoreCommands
from presidentlog.service.views import Views
from presidentlog.service.writing.homes import HomeCommands
from presidentlog.service.writing.writer import GameWriter


class Commands:
    def __init__(self, repository: GameRepository, tokens: TokenSigner, views: Views) -> None:
        writer = GameWriter(repository)
        self.games = GameCommands(writer)
        self.recording = RecordingCommands(writer)
        self.corrections = CorrectionCommands(writer)
        self.disputes = DisputeCommands(writer)
        self.annotations = AnnotationCommands(writer)
        self.reviews = ReviewCommands(repository.store, GameReader(repository))
        self.imports = ImportCommands(repository, views.standings)
        self.restoring = RestoreCommands(repository.store, self.imports)
        self.arrivals = ArrivalCommands(repository, tokens)
        self.homes = HomeCommands(repository)
        self.renaming = RenameCommands(repository.store, self.corrections)
        self.league = LeagueCommands(repository.store, views.league, tokens, self.renaming)
        self.links = LinkCommands(repository, tokens)
        self.phones = PhoneCommands(repository, tokens)
        self.seats = SeatCommands(repository, tokens)
        self.members = MemberCommands(repository, tokens)
        self.nights = NightCommands(repository.store, self.games, views.nights)
        self.upkeep = UpkeepCommands(repository)
