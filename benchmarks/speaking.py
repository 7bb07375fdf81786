"""Makes dictated tricks: words them at random, has Piper speak them, and has Whisper write them down.

pip install piper-tts scipy torch transformers
python -m benchmarks.speaking FIRST_SEED NUMBER >FILE
"""

import json
import random
import sys
from dataclasses import replace
from itertools import groupby, pairwise

from presidentlog.cards.faces import JOKER, face_of, rank_of, suit_of
from presidentlog.engine.actions import Pass, Play, Turn
from presidentlog.notation.lines import write_line
from presidentlog.rules.rulebooks import RULEBOOKS
from tests.support.playing import played_game
from tests.support.simulation import hidden, history_of, plog

NAMES = [
    "Aisha", "Alex", "Ben", "Carlos", "Charlotte", "Dan", "Eve", "Fiona", "Gus", "Hugh", "Ingrid", "Jack", "Jo", "Kate",
    "Leigh", "Luis", "Max", "Mei", "Niamh", "Olga", "Pete", "Phoebe", "Raj", "Rachel", "Sam", "Siobhan", "Stephen",
    "Sue", "Tariq", "Theo", "Vic", "Will", "Xavier", "Yasmin",
]  # fmt: skip
VOICES = (
    "en_US/ljspeech/medium/en_US-ljspeech-medium",
    "en_US/john/medium/en_US-john-medium",
    "en_GB/cori/high/en_GB-cori-high",
)
RECOGNISER = "openai/whisper-base"
NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace", JOKER: "joker"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
COUNTS = {
    2: ("two", "two", "a pair of", "pair of", "double", "dubs"),
    3: ("three", "triple", "trips"),
    4: ("four", "quad"),
}
VERBS = (
    "plays {}",
    "plays {}",
    "played {}",
    "puts down {}",
    "puts {} on it",
    "throws {}",
    "goes {}",
    "comes in with {}",
)
PASSES = ("passes", "passes", "passed", "pass", "knocks", "can't go")
MOST_ACTIONS = 6
RATE = 16_000  # samples a second, as Whisper takes them


def rank_said(card):
    return RANKS.get(rank_of(card)) or NUMBERS[int(rank_of(card))]


def group_said(card, number, rng, follows):
    word = rank_said(card)
    if number == 1:
        article = rng.choice(["an" if word[0] in "ae" else "a"] * 4 + ["the", ""])
        return f"{article} {word}{f' of {SUITS[suit_of(card)]}' if suit_of(card) else ''}".strip()
    count = "" if follows and rng.random() < 0.2 else rng.choice(COUNTS.get(number, [NUMBERS[number]]))
    return f"{count} {word}{'es' if word == 'six' else 's'}".strip()


def cards_said(cards, rng, follows):
    groups = [(card, len(list(alike))) for card, alike in groupby(cards)]
    if len(groups) <= 2:
        return " and ".join(group_said(card, number, rng, follows and len(groups) == 1) for card, number in groups)
    return rng.choice(["", "a run of "]) + " ".join(map(rank_said, cards))


def trick_said(turns, rng):
    """Each turn comes with the state before it. Gives the words, and the actions that they name."""
    naming, verb = rng.choice(["all", "all", "all", "none", "first"]), rng.choice([*VERBS, "{}", "{}", "{}"])
    omits_passes = naming == "all" and rng.random() < 0.3
    parts, meant = [], []
    for state, turn in turns:
        if isinstance(turn, Pass) and omits_passes and meant:
            continue
        is_named = naming == "all" or (naming == "first" and not meant) or state.turn != turn.player
        top = state.tricks[0].pile.top
        if isinstance(turn, Play):
            cards = cards_said(turn.cards, rng, follows=bool(top) and top.size == len(turn.cards))
            deed = verb.format(cards) if is_named else cards
        else:
            deed = rng.choice(PASSES) if is_named else "pass"
        parts.append(f"{state.name(turn.player)} {deed}" if is_named else deed)
        meant.append(write_line(turn, state))
    return rng.choice([", ", ", ", ". ", " "]).join(parts) + ".", meant


def as_said(action):
    """Nobody says what a joker stands for, or the suits of a run."""
    if not isinstance(action, Play):
        return action
    faces = tuple(map(face_of, action.cards))
    return replace(action, cards=tuple(map(rank_of, faces)) if len(set(faces)) > 2 else faces)


def made_up(seed):
    """From a moment of a game's first or second round until the trick ends. Only ranks are recorded."""
    rng, rules = random.Random(seed), list(RULEBOOKS)[seed % len(RULEBOOKS)]
    players, rounds = rng.randint(4, 6), rng.randint(1, 2)
    game = played_game(rules, ["steady"] * players, seed, rounds)
    start, *actions = map(as_said, hidden([step.action for step in game._history.steps]))
    history = history_of([replace(start, names=tuple(enumerate(rng.sample(NAMES, players)))), *actions])
    steps = history.steps
    plays = [at for at in history.last_deal_span if isinstance(steps[at].action, Play)]
    first = rng.choice([at for at in plays if steps[at].is_lead] if rng.random() < 0.7 else plays)
    turns = []
    for before, step in pairwise(steps[first - 1 : first + MOST_ACTIONS]):
        if not isinstance(step.action, Turn) or (turns and step.is_lead):
            break
        turns.append((before.state, step.action))
    said, meant = trick_said(turns, rng)
    return {"before": plog([step.action for step in steps[:first]]), "said": said, "meant": meant}


def main(first_seed, number):
    import numpy
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice
    from scipy.signal import resample_poly
    from transformers import pipeline

    def fetched(voice, ending):
        return hf_hub_download("rhasspy/piper-voices", f"en/{voice}{ending}")

    voices = [PiperVoice.load(fetched(each, ".onnx"), fetched(each, ".onnx.json")) for each in VOICES]
    recognise = pipeline("automatic-speech-recognition", RECOGNISER)
    for seed in range(first_seed, first_seed + number):
        case, voice = made_up(seed), random.Random(f"voice {seed}").choice(voices)
        sound = numpy.concatenate([chunk.audio_float_array for chunk in voice.synthesize(case["said"])])
        how = {"language": "en", "num_beams": 1, "max_new_tokens": 80}
        heard = recognise(resample_poly(sound, RATE, voice.config.sample_rate), generate_kwargs=how)
        print(json.dumps(case | {"heard": heard["text"].strip()}), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
