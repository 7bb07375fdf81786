"""One action as one line of text, and back."""

import re

from presidentlog import limits
from presidentlog.cards.faces import UNKNOWN, Cards, unknown
from presidentlog.cards.reading import parse_cards
from presidentlog.engine.actions import NOBODY, Action, PlayerId, Players
from presidentlog.engine.state import State
from presidentlog.errors import UnreadableError, near_miss, quoted
from presidentlog.notation.roster import BULLET, Roster, split_names
from presidentlog.rules.choosing import parse_rules
from presidentlog.words import name_key, plain

# The first wording of each is the one that is written.
_ALONE = {
    "clear": ("clear", "cleared"),
    "pass_all": ("all pass", "all passed", "everyone passes", "everyone else passes"),
    "gap": ("gap",),
    "redeal": ("redeal", "misdeal"),
    "end": ("end",),
}
_OF_PLAYER = {
    "pass": ("pass", "passes", "passed"),
    "skip": ("skipped", "is skipped"),
    "out": ("out", "is out"),
    "deal": ("deals",),
    "leave": ("leaves",),
    "count": ("has cards left", "still has cards"),
    "demote": ("drops to last",),
    "call_revolution": ("calls revolution", "calls a revolution"),
}
_WITH_CARDS = {"holds": "hold", "shows": "show", "plays": "play"}
_TYPE_ALONE = {wording: type for type, wordings in _ALONE.items() for wording in wordings}
_TYPE_OF_PLAYER = {wording: type for type, wordings in _OF_PLAYER.items() for wording in wordings}
_VERBS = (*_TYPE_OF_PLAYER, *_WITH_CARDS, "gives", "has", "joins", "scores")
_COLON = re.compile("[:：]")
_ROUND = re.compile(r"round ?([0-9]{1,6}):?")


def tidy(line: str) -> str:
    """A line as it is compared with the notation's words: no capitals, wide forms or closing full stop."""
    return name_key(line).rstrip(".").rstrip()


def split_label(line: str, roster: Roster | None = None) -> tuple[str, str | None]:
    """What stands before a line's colon, less a list bullet, and what comes after it if there is one."""
    label, *rest = _COLON.split(line.strip(), maxsplit=1)
    bullet = BULLET.match(plain(label))
    if bullet and (roster is None or roster.get(label) is None):
        label = plain(label)[bullet.end() :] if plain(label) != label else label[bullet.end() :]
    return label.strip(), rest[0].strip() if rest else None


def read_line(line: str, roster: Roster, suited: bool, due: PlayerId = NOBODY) -> Action:
    """`Round`, `Seats`, `Places` and `deals` lines each give a part of a deal. A line with no name is `due`'s."""
    label, body = split_label(line, roster)
    word = tidy(label)
    if not body:
        if word in _TYPE_ALONE or re.fullmatch("[-_=]{2,}", word) or label in ("—", "–"):
            return Action(_TYPE_ALONE.get(word, "clear"))
        if number := _ROUND.fullmatch(word):
            return Action("deal", number=int(number[1]))
    if body is None:
        if due != NOBODY:
            return _read_body(due, label, roster, suited)
        hint = near_miss(word, [*_TYPE_ALONE, "Round 2"])
        raise UnreadableError(
            f"Cannot read {quoted(label)}. Expected a line such as 'Name: 9 9' or 'Name: pass'.{hint}"
        )
    if word == "round" and (number := _ROUND.fullmatch(word + tidy(body))):
        return Action("deal", number=int(number[1]))
    if word in ("result", "places", "seats"):
        players = roster.find_all(split_names(body))
        if word == "seats":
            return Action("deal", seats=players)
        return Action("result" if word == "result" else "deal", places=players)
    if word == "rules":
        return Action("set_rules", rules=parse_rules(body.rstrip(".")))
    if tidy(body) == "joins":
        arrival = roster.arriving(label)
        return Action("join", arrival[0], names=(arrival,))
    if roster.get(label) is None and (hint := near_miss(word, ["Result", "Seats", "Places"])):
        hint = near_miss(word, roster.names) or hint
        raise UnreadableError(f"There is no player {quoted(label)}.{hint}")
    return _read_body(roster.find(label), body, roster, suited)


def with_part(deal: Action, part: Action) -> Action:
    """A deal with what one more of its lines says."""
    dealer = deal.player if part.player == NOBODY else part.player
    return deal._replace(player=dealer, seats=part.seats or deal.seats, places=part.places or deal.places)


def _read_body(player: PlayerId, body: str, roster: Roster, suited: bool) -> Action:
    text = tidy(body)
    if type := _TYPE_OF_PLAYER.get(text.rstrip("!")):
        return Action(type, player)
    verb, _, rest = text.partition(" ")
    if verb in _WITH_CARDS:
        return Action(_WITH_CARDS[verb], player, _some_cards(rest, suited))
    if verb == "gives":
        gift = re.fullmatch("(.*?) to (.+)", rest)
        if not gift:
            raise UnreadableError("Expected a gift such as 'gives 2 A to Ann'.")
        return Action("give", player, _some_cards(gift[1], suited), roster.find(gift[2]))
    if verb == "has":
        return _read_count(player, rest)
    if verb == "scores":
        if not re.fullmatch("[-+]?[0-9]{1,9}", rest):
            raise UnreadableError("Expected points such as 'scores -1' or 'scores +2'.")
        limits.POINTS.check(abs(int(rest)))
        return Action("adjust", player, number=int(rest))
    try:
        return Action("play", player, _some_cards(text, suited))
    except UnreadableError as error:
        error.message += near_miss(text, _VERBS) or near_miss(verb, _VERBS)
        raise


def _read_count(player: PlayerId, text: str) -> Action:
    count = re.fullmatch("([0-9]{1,6})(?: cards?)?( left)?", text)
    if not count or not (count[2] or int(count[1])):
        raise UnreadableError("Expected 'has 13' for the cards dealt, or 'has 3 left'.")
    number = int(count[1])
    limits.CARDS.check(number)
    return Action("count", player, number=number) if count[2] else Action("hold", player, unknown(number))


def _some_cards(text: str, suited: bool) -> Cards:
    if cards := parse_cards(text.upper(), suited):
        return cards
    raise UnreadableError("Expected cards such as '9 9' or '10H', or 'pass'.")


def write_line(action: Action, state: State) -> str:
    """Any action but a deal, which takes several lines. `state` supplies the names."""
    type, cards = action.type, " ".join(action.cards)
    if type in _ALONE:
        return _ALONE[type][0]
    if type == "result":
        return f"Result: {write_names(action.places, state)}"
    if type == "set_rules":
        return f"Rules: {action.rules}"
    if type == "join":
        return f"{action.names[0][1]}: joins"
    if type == "play":
        body = cards
    elif type == "give":
        body = f"gives {cards} to {state.name(action.to)}"
    elif type == "hold":
        body = f"has {len(action.cards)}" if set(action.cards) == {UNKNOWN} else f"holds {cards}"
    elif type == "show":
        body = f"shows {cards}"
    elif type == "adjust":
        body = f"scores {action.number:+}"
    elif action.number is not None:
        body = f"has {action.number} left"
    else:
        body = _OF_PLAYER[type][0]
    return f"{state.name(action.player)}: {body}"


def write_names(players: Players, state: State) -> str:
    return ", ".join(map(state.name, players))


def headline(action: Action, state: State) -> str:
    """Any action in one line, for a person to read. `state` is the one after it."""
    if action.type == "start":
        return f"Players: {', '.join(name for _, name in action.names)}"
    if action.type == "deal":
        return f"Round {state.round.number}: {state.name(state.round.dealer)} deals"
    return write_line(action, state)
