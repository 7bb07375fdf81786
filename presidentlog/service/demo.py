"""Puts the sample games into a store."""

from datetime import date

from presidentlog.engine.actions import Deal
from presidentlog.inputs import ReadyAction, Terms, TypedLine
from presidentlog.league.summary import Summary
from presidentlog.log.files import NotationFile
from presidentlog.rules.choosing import parse_rules
from presidentlog.samples import sample_files
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER, Caller
from presidentlog.service.demo_season import add_season

_PLAYERS = ("Ann", "Bob", "Cy", "Dee")


def shelve_samples(service: Service, caller: Caller) -> list[Summary]:
    """For a store that has real games too: the samples are archived, so that they count in no standings."""
    caller.must_own()
    caller = caller._replace(request=None)  # a retry stores nothing more anyway
    imported = [
        service.commands.imports.import_file(caller, NotationFile(path.read_bytes())) for path in sample_files()
    ]
    for game in imported:
        if game.status == "created":
            service.commands.games.archive(caller, game.id, True)
    return [service.views.games.summary(caller, game.id) for game in imported]


def stock(service: Service) -> None:
    """For the demo, with what the notation cannot hold: a season, a correction and live disputes."""
    me, commands = LOCAL_OWNER, service.commands
    add_season(service, date.today())
    for path in sample_files():
        id = commands.imports.import_file(me, NotationFile(path.read_bytes())).id
        for each in service.views.games.findings(me, id).findings:
            dispute = commands.disputes.open(me, id, each.action_id, "Was that allowed?").outline.id
            if not each.inferred:
                why = "Nobody noticed until the trick was over."
                commands.disputes.store(me, id, commands.disputes.ruling(me, dispute, "let_stand", why))

    id = commands.games.create(me, _PLAYERS, parse_rules("classic"), {"Game": "A mistap, put right (sample)"}).game
    commands.recording.paste(me, id, "Ann: 4 4\nBob: 6 6\nCy: pass")
    mistap = commands.recording.type_line(me, id, "K K").action_id or 0
    commands.recording.paste(me, id, "Ann: J J\nall pass", Terms(let_stand=True))
    correction = commands.corrections.correction(me, "replace", mistap, TypedLine("Dee: 9 9"), "mistap")
    commands.corrections.store(me, id, correction)

    id = commands.games.create(me, _PLAYERS, parse_rules("pa"), {"Game": "Try recording this one"}).game
    commands.recording.act(me, id, ReadyAction(Deal()))
