"""Stocks a store with the sample games, and with what the notation cannot hold: a correction and live disputes."""

from presidentlog.rules.choosing import parse_rules
from presidentlog.samples import sample_files
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER

_PLAYERS = ("Ann", "Bob", "Cy", "Dee")


def stock(service: Service) -> None:
    me = LOCAL_OWNER
    for path in sample_files():
        id = service.transfer.import_plog(me, path.read_bytes()).id
        for finding in service.games.findings(me, id):
            dispute = service.disputes.open(me, id, finding["action_id"], "Was that allowed?")
            if not finding["inferred"]:
                why = "Nobody noticed until the trick was over."
                service.disputes.store(me, id, service.disputes.ruling(me, dispute["id"], "let_stand", why))

    id = service.games.create(me, _PLAYERS, parse_rules("classic"), {"Game": "A mistap, put right (sample)"}).game
    service.recording.paste(me, id, "Ann: 4 4\nBob: 6 6\nCy: pass")
    mistap = service.recording.type_line(me, id, "K K").action_id or 0
    service.recording.paste(me, id, "Ann: J J\nall pass", let_stand=True)
    service.corrections.store(me, id, service.corrections.correction(me, "replace", mistap, "Dee: 9 9", "mistap"))

    id = service.games.create(me, _PLAYERS, parse_rules("pa"), {"Game": "Try recording this one"}).game
    service.recording.act(me, id, {"type": "deal"})
