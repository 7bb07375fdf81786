"""A club's games and people, in few words."""

from tests.support.client import GameClient
from tests.support.tables import text


def evening(api, *results, headers=(), players="Ann, Bob, Cy", rules="classic"):
    lines = [line for number, order in enumerate(results, 1) for line in (f"Round {number}", f"Result: {order}")]
    return api.imported(text(rules, *headers, *lines, players=players))


def member(api, name, role="member"):
    link = api.post("members", {"name": name, "role": role})
    client = api.using(link["token"])
    client.member_id = link["id"]
    return client


def at(game, client):
    """The game, as that client's token opens it."""
    return GameClient(game.http, game.created, client.token)


def backup_of(api):
    return api.request("GET", "backup").data


def figures(client, key, query=""):
    """One column of the league table, in the table's order."""
    return {each["name"]: each[key] for each in client.get(f"standings?{query}")["players"]}
