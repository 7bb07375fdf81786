"""The titles that places bring, by the value of the `titles` option."""

# Five words are first, second, middle, second-last and last. Four leave out second-last.
TITLE_SETS = {
    "classic": ("President", "Vice President", "Citizen", "Scum"),
    "pa": ("President", "Vice President", "Neutral", "Vice Asshole", "Asshole"),
    "daifugo": ("Grand Millionaire", "Millionaire", "Commoner", "Poor", "Destitute"),
    "dalmuti": ("Greater Dalmuti", "Lesser Dalmuti", "Merchant", "Lesser Peon", "Greater Peon"),
    "work": ("Boss", "Foreman", "Worker", "Bum"),
    "royal": ("King", "Minister", "Subject", "Peasant"),
    "polite": ("President", "Vice President", "Citizen", "Beggar"),
    "winner": ("Winner", "", "", ""),
}


def title_for(titles: str, place: int, players: int) -> str:
    """`titles` names a set, or lists its words with `/` between. Places count from 0."""
    words = TITLE_SETS.get(titles) or tuple(titles.split("/"))
    has_second_last = len(words) == 5
    if place == 0:
        return words[0]
    if place == players - 1:
        return words[-1]
    if players == 3:
        return words[2] if has_second_last else words[1]
    if place == 1:
        return words[1]
    return words[3] if has_second_last and place == players - 2 else words[2]
