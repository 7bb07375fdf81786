"""The results sheet says who sat where, dealt and led, for rounds whose lead was recorded."""

import csv


def test_seats_dealer_and_leader(api):
    lines = "Round 1\nCy: deals\nAnn: 4\nResult: Bob, Ann, Cy\nRound 2\nResult: Cy, Ann, Bob"
    game = api.imported(f"Rules: classic\nPlayers: Ann, Bob, Cy\n{lines}")
    rows = csv.DictReader(game.get("export?format=csv").lstrip("\ufeff").splitlines())
    assert [(row["Player"], row["Seat"], row["Dealer"], row["Leader"]) for row in rows] == [
        ("Bob", "2", "Cy", "Ann"),
        ("Ann", "1", "Cy", "Ann"),
        ("Cy", "3", "Cy", "Ann"),
        *((name, "", "", "") for name in ("Cy", "Ann", "Bob")),
    ]
