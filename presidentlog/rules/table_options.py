"""The options that shape a round and not a single play: the deck, the lead, the exchange and the score."""

from presidentlog.rules import values
from presidentlog.rules.option import FreeValue, Option, switch
from presidentlog.rules.ruleset import Rules
from presidentlog.rules.titles import TITLE_SETS


def _card_not_in_deck(rules: Rules) -> str | None:
    in_deck = rules.opening_card in rules.deck(rules.book.players[0]).cards
    return None if in_deck else "the deck has no such card"


TABLE_OPTIONS = (
    Option(
        "decks", "C2", "How many decks?",
        {
            "1": "One deck is used.",
            "2": "Two decks are used.",
            "auto": "One deck is used, or two from 9 players up.",
        },
    ),
    Option(
        "jokers", "V12", "How many jokers in each deck?",
        {"0": "There are no jokers.", "1": "Each deck has one joker.", "2": "Each deck has two jokers."},
    ),
    Option(
        "deal", "V13", "Is the whole deck dealt?",
        {
            "all": "Every card is dealt, so some hands may be one card larger.",
            "even": "All hands are the same size. Cards left over stay face down.",
        },
    ),
    Option(
        "first_lead", "L5", "Who leads the first round?",
        {"dealer_left": "The player on the dealer's left leads the first round."},
        FreeValue("a card such as 3C", values.card,
                  "Whoever holds {} leads the first round.", ("3C", "3D", "3H", "3S")),
        clash=_card_not_in_deck,
    ),
    Option(
        "must_open", "V5", "Must the first lead include the opening card?",
        switch("The first lead must include the opening card."),
        clash=lambda rules: None if rules.opening_card else "it needs first_lead to name a card",
    ),
    Option(
        "later_lead", "L5", "Who leads later rounds?",
        {
            "first": "The winner of a round leads the next.",
            "last": "The last-placed player leads the next round.",
            "dealer_left": "The player on the dealer's left leads each later round.",
        },
    ),
    Option(
        "pass_locks", "L4", "Does a pass put you out of the trick?",
        switch("Once you pass, you sit out the rest of the trick.", "A pass gives up that turn only."),
    ),
    Option(
        "wild", "V7", "Are any cards wild?",
        {"none": "", "joker": "A joker is wild: beside a natural card, it takes the rank that is needed."},
        FreeValue("a rank", values.rank, "Every {} is wild: beside a natural card, it takes the rank that is needed.",
                  ("2", "3")),
        ranks=lambda rules: (rules.wild,),
        clash=lambda rules: "it needs jokers" if rules["wild"] == "joker" and rules["jokers"] == "0" else None,
    ),
    Option(
        "sequences", "D4", "May you play sequences in one suit?",
        switch("Three or more ranks in a row, all of one suit, are a sequence. It is beaten by one of the same length "
               "whose weakest card is stronger."),
        needs_suits=True,
    ),
    Option("kh_as_king", "V14", "May K♥ join other kings?", switch("K♥ may also be an ordinary king in a set.")),
    Option(
        "downfall", "D8", "Does a beaten champion drop to last?",
        switch("If somebody else is first to go out cleanly, the last round's winner drops out at once, and takes the "
               "lowest place that no foul takes."),
    ),
    Option(
        "exchange", "V1", "How many cards are exchanged?",
        {
            "none": "No cards are exchanged.",
            "1": "First and last trade one card.",
            "2-1": "First and last trade two cards; second and second-last trade one.",
            "3-2-1": "First and last trade three cards, the next pair inwards two, and the next pair one.",
        },
    ),
    Option(
        "tribute", "V3", "What does the lower player give?",
        {"best": "The lower player gives the best cards dealt to them.", "any": "The lower player gives any cards."},
    ),
    Option(
        "returns", "V2", "What does the higher player give back?",
        {
            "any": "The higher player gives any cards, even one just received.",
            "worst": "The higher player gives the worst cards dealt to them.",
        },
    ),
    Option(
        "reseat", "C8", "Do players change seats after a round?",
        switch("After a round, players sit clockwise in finishing order.", "Players keep their seats."),
    ),
    Option(
        "scoring", "V4", "What does each place score?",
        {"2-1": "First place scores 2 and second 1.", "places": "You score a point for each player below you."},
        FreeValue("points from 0 up by place, such as 6-4-2", values.points,
                  "From first place down, the points are {}.",
                  ("1", "3-2-1", "6-4-2")),
    ),
    Option(
        "target", "C9", "What score ends the game?",
        {"none": "The game goes on until the table ends it."},
        FreeValue("a number from 1 up", values.target,
                  "The game ends with the round in which a total reaches {}. The highest total wins, and a tie is "
                  "shared.",
                  ("5", "11", "21")),
    ),
    Option(
        "titles", "L7", "What are the titles?",
        {name: f"Titles: {', '.join(filter(None, words))}." for name, words in TITLE_SETS.items()},
        FreeValue("four or five titles with / between", values.titles, "Titles: {}.", ()),
    ),
    Option(
        "drinks", "V15", "Show who drinks?",
        switch("Whoever passes or is skipped drinks, and everyone does on four in a row. No ruling depends on it."),
    ),
    Option(
        "drink_words", "V15", "What does the drinking prompt say?",
        {"drink": ""},
        FreeValue("a few words", values.phrase, "The prompt is “{}”.", ()),
    ),
)  # fmt: skip
