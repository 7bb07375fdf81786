"""Everything that writes. A command on a game works out new events, and `GameWriter` stores them."""

from presidentlog.service.commands.annotations import AnnotationCommands
from presidentlog.service.commands.arrivals import ArrivalCommands
from presidentlog.service.commands.corrections import CorrectionCommands
from presidentlog.service.commands.disputes import DisputeCommands
from presidentlog.service.commands.games import GameCommands
from presidentlog.service.commands.homes import HomeCommands
from presidentlog.service.commands.imports import ImportCommands
from presidentlog.service.commands.league import LeagueCommands
from presidentlog.service.commands.links import LinkCommands
from presidentlog.service.commands.members import MemberCommands
from presidentlog.service.commands.nights import NightCommands
from presidentlog.service.commands.phones import PhoneCommands
from presidentlog.service.commands.recording import RecordingCommands
from presidentlog.service.commands.renaming import RenameCommands
from presidentlog.service.commands.restoring import RestoreCommands
from presidentlog.service.commands.seats import SeatCommands
from presidentlog.service.commands.upkeep import UpkeepCommands
from presidentlog.service.commands.writer import GameWriter
from presidentlog.service.repository import GameRepository
from presidentlog.service.tokens import TokenSigner
from presidentlog.service.views import Views


class Commands:
    def __init__(self, repository: GameRepository, tokens: TokenSigner, views: Views) -> None:
        writer = GameWriter(repository)
        self.games = GameCommands(writer)
        self.recording = RecordingCommands(writer)
        self.corrections = CorrectionCommands(writer)
        self.disputes = DisputeCommands(writer, views.disputes)
        self.annotations = AnnotationCommands(writer, views.annotations)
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
