import sys
from contextlib import suppress
from datetime import date

import click

from presidentlog.errors import ConflictError, NotFoundError, UnreadableError
from presidentlog.log.chain import Data
from presidentlog.notation.roster import split_names
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog.service.recording import IrregularError
from presidentlog.store.catalogue import GameFilter
from presidentlog.words import counted, name_key, printable
from presidentlog_cli.inputs import RULES_HELP, db_option, json_option, open_service, pairs, rules_from
from presidentlog_cli.output import print_json, result_line, say, scores_line

_HELP = """\
  9 9, KH, ? ?         a play by whoever is due; ? is a card that you did not see
  pass (or p)          a pass; `all pass` for everyone else
  Bob: 9 9             anybody's action: every line of the notation works, {notes} too
  Bob: has 2 left      put a count right; also `Bob: has cards left`
  gap, redeal, end     you lost track, a misdeal, the end of the game
  Result: A, B, C      just the finishing order
  deal                 start the next round
  stand                let the play that was just refused stand
  undo, table, quit    take back the last action, show the table, leave for now"""
_EFFECTS = {"skipped": "{} is skipped.", "trick_won": "{} wins the trick.", "went_out": "{} is out.",
            "order_reversed": "{} reverses the order."}  # fmt: skip


@click.command()
@click.argument("players", nargs=-1, required=True)
@click.option("--rules", "rules_text", default="pa", show_default=True, help=RULES_HELP + " Or rules saved by name.")
@click.option("--title", help="A name for the game.")
@click.option("--header", "headers", multiple=True, metavar="NAME=VALUE", help="Another header, such as Season=Spring.")
@db_option
@json_option
def new(
    players: tuple[str, ...],
    rules_text: str,
    title: str | None,
    headers: tuple[str, ...],
    db: str | None,
    as_json: bool,
) -> None:
    """Start a game. List the players clockwise.

    \b
    presidentlog new Ann Bob Cy "Mary Jo" --rules "classic, target=11"
    """
    service = open_service(db, create=True)
    names = [name for each in players for name in split_names(each)]
    given = ({"Game": title} if title else {}) | {"Date": date.today().isoformat()}
    given |= {name.capitalize(): value for name, value in pairs(headers, "Season=Spring").items()}
    receipt = service.games.create(LOCAL_OWNER, names, rules_from(rules_text, service), given)
    if as_json:
        print_json({"id": receipt.game, "version": receipt.version})
    else:
        say(f"Started game {receipt.game}. To record it: presidentlog record {receipt.game[:6]}")


@click.command()
@click.argument("game", required=False)
@db_option
def record(game: str | None, db: str | None) -> None:
    """Record a live game at a prompt. By default, the newest.

    Each line is stored at once, so you can leave and come back. Type help at the prompt.

    \b
    presidentlog record 3fa9
    """
    service = open_service(db)
    newest = service.league.games(LOCAL_OWNER, GameFilter(), limit=1)["games"]
    if not game and not newest:
        raise NotFoundError("There is no game yet. Start one with `presidentlog new`.")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (gives the prompt its history and editing)
    _Prompt(service, service.games.resolve(game) if game else newest[0]["id"]).run()


class _Prompt:
    def __init__(self, service: Service, id: str) -> None:
        self.service, self.id = service, id
        self.refused: str | None = None
        self.state = service.games.state(LOCAL_OWNER, id)

    def run(self) -> None:
        say(f"{self.state['title']} ({self.state['rules']}). Type help for help.", bold=True)
        if not self.state["round"] and self.state["phase"] == "between":
            self._enter("deal")
        else:
            self._show_table()
        with suppress(EOFError, KeyboardInterrupt):
            while name_key(line := input(self._asking())) not in ("quit", "exit", ":q"):
                if not sys.stdin.isatty():
                    say(line)
                self._enter(line)
        say(f"\nAll is stored. To go on: presidentlog record {self.id[:6]}")

    def _asking(self) -> str:
        state = self.state
        if state["phase"] != "play":
            return "game over> " if state["phase"] == "over" else "deal? > "
        top = f"on {' '.join(state['pile'][-1]['cards'])}" if state["pile"] else "leads"
        return (
            printable(f"{state['turn']} ({state['counts'][state['turn']]}) {top}> ")
            if state["turn"]
            else "who leads? > "
        )

    def _enter(self, line: str) -> None:
        word, refused = name_key(line), self.refused
        if word in ("help", "h"):
            return say(_HELP)
        if word in ("", "table"):
            self.state = self.service.games.state(LOCAL_OWNER, self.id)
            return self._show_table()
        self.refused = None
        try:
            if word in ("undo", "u"):
                last = self.state["undo"]
                self.service.corrections.undo(LOCAL_OWNER, self.id, self.state["version"])
                say(f"Taken back: {last['text']}")
            elif word in ("stand", "let it stand"):
                self._store(refused or "", let_stand=True) if refused else say("Nothing was refused.")
            else:
                self._store({"p": "pass", "deal": "Round 0"}.get(word, line))
        except IrregularError as error:
            self.refused = line if word != "deal" else "Round 0"
            say(f"Refused. {error.message}", fg="red")
            say(
                f"  {error.finding['rule']}: {error.finding['rule_text']}\n  If the table let it stand, type: stand",
                dim=True,
            )
        except (UnreadableError, ConflictError) as error:
            nameless = self.state["phase"] == "play" and not self.state["turn"] and ":" not in line
            say(
                "Say who leads, such as " + f"'{self.state['players'][0]}: 3'." if nameless else error.message, fg="red"
            )
        self.state = self.service.games.state(LOCAL_OWNER, self.id)
        return None

    def _store(self, line: str, let_stand: bool = False) -> None:
        events = self.service.recording.type_line(LOCAL_OWNER, self.id, line, let_stand, self.state["version"]).events
        self.state = self.service.games.state(LOCAL_OWNER, self.id)
        for event in events:
            if event["type"] in _EFFECTS:
                say(_EFFECTS[event["type"]].format(event["player"]), fg="cyan")
        if self.state["drinks"]:
            say(self.state["drinks"], fg="yellow")
        if any(event["type"] in ("dealt", "redealt", "round_ended", "game_ended") for event in events):
            self._show_table()

    def _show_table(self) -> None:
        state = self.state
        if state["phase"] == "play":
            say(f"Round {state['round']}: {', '.join(map(_seat, state['seats']))}", bold=True)
            for debt in () if state["led"] else state["exchange"]:
                what = counted(debt["number"], "card" if debt["kind"] == "any" else f"{debt['kind']} card")
                say(f"  {debt['player']} {'gave' if debt['recorded'] else 'owes'} {debt['to']} {what}.")
            return
        if state["result"]:
            say(result_line(state["result"]), bold=True)
        say(f"Scores: {scores_line(state['scores'])}")
        if state["winners"]:
            say(f"The game is over. Won by {' and '.join(state['winners'])}.", bold=True)
        elif state["next"]:
            say(f"Type deal for round {state['next']['round']}. {state['next']['dealer']} deals.")


def _seat(seat: Data) -> str:
    status = "out" if seat["out"] else f"{'≤' * seat['at_most']}{seat['count']}{', passed' * seat['passed']}"
    return f"{seat['name']} ({status})"
