"""Reading and judging text, starting up, and searching endgames."""

import io
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import chess.pgn
from pokerkit import Automation, HandHistory, Mode, NoLimitTexasHoldem

from benchmarks.timing import alternating, clear_caches, rate, show
from presidentlog import parse_game
from presidentlog.analysis.endgame import Search, TooLargeError, held_as_searched
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog.samples import sample_files
from tests.support.simulation import Simulation, hidden, plog, small_endgame

ROUNDS = 7
_RECORDERS = ({}, {"gifts": True}, {"suits": True}, {"hands": True, "gifts": True, "suits": True})


def varied_game(seed, rounds=4):
    """Each rulebook in turn, for 4 to 6 players, recorded in each of four degrees of detail. With its actions."""
    game = Simulation(parse_rules(list(RULEBOOKS)[seed % 6]), 4 + seed // 24 % 3, seed).play_game(rounds)
    actions = hidden(game.actions, random.Random(seed), **_RECORDERS[seed // 6 % 4])
    return plog(actions), actions


def _chess_game(rng):
    board = chess.Board()
    while board.ply() < 100 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return str(chess.pgn.Game.from_board(board)), board.ply()


def _poker_hand(rng):
    game = NoLimitTexasHoldem(tuple(Automation), True, 0, (1, 2), 2, mode=Mode.CASH_GAME)
    state = game(200, rng.randint(4, 6))
    while state.status:
        roll = rng.random()
        if roll < 0.25 and state.checking_or_calling_amount:
            state.fold()
        elif roll > 0.8 and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to()
        else:
            state.check_or_call()
    history = HandHistory.from_game_state(game, state)
    return history.dumps(), len(history.actions)


def _reading(batches, read):
    def work(number):
        for text, _ in batches[number]:
            read(text)
        return sum(size for _, size in batches[number])

    return lambda number: rate(lambda: work(number))


def read(folder):
    rng = random.Random(0)
    games = [
        [(text, len(actions) - 1) for text, actions in map(varied_game, range(n * 48, n * 48 + 48))]
        for n in range(ROUNDS)
    ]
    ours = _reading(games, lambda text: parse_game(text).findings)
    pgn = [[_chess_game(rng) for _ in range(60)] for _ in range(ROUNDS)]
    phh = [[_poker_hand(rng) for _ in range(40)] for _ in range(ROUNDS)]
    chess_side = _reading(pgn, lambda text: chess.pgn.read_game(io.StringIO(text)))
    poker_side = _reading(phh, lambda text: list(HandHistory.loads(text)))
    show(
        "Reading and judging, beside python-chess",
        "actions a second",
        alternating(ours, chess_side, ROUNDS),
        at_least=2,
    )
    show("Reading and judging, beside PokerKit", "actions a second", alternating(ours, poker_side, ROUNDS), at_least=15)


def start(folder):
    command = Path(sys.executable).with_name("presidentlog.exe" if os.name == "nt" else "presidentlog")
    files = sample_files()
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

    def milliseconds(*line):
        began = time.perf_counter()
        assert subprocess.run(line, capture_output=True, env=environment).returncode in (0, 1)
        return (time.perf_counter() - began) * 1000

    compared = alternating(
        lambda number: milliseconds(command, "validate", files[number % len(files)]),
        lambda _: milliseconds(sys.executable, "-c", "import click"),
        len(files) * 4,
    )
    show("validate as a whole process, beside importing click", "ms", compared, at_most=2)


def endgames(folder):
    times, too_large = [], 0
    for seed in range(120):
        state, hands = small_endgame(list(RULEBOOKS)[seed % 6], random.Random(seed), cards=14)
        clear_caches()
        began = time.perf_counter()
        try:
            Search().best(state, held_as_searched(state, hands))
        except TooLargeError:
            too_large += 1
        times.append(time.perf_counter() - began)
    slow = sum(each > 1 for each in times)
    print(
        f"Endgames of 14 cards: median {median(times):.3f} s, slowest {max(times):.2f} s; of 120, {slow} over a second"
    )
    print(f"and {too_large} too large", flush=True)
