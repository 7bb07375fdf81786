"""Links for phones. A token is in the fragment, which a browser sends to no server and no referrer."""

from urllib.parse import quote, urlencode, urlsplit

import segno
from flask import request

from presidentlog import limits
from presidentlog.answers.access import GameLink, GameTokens, Invitation, Invitations, LinkRole, RulesLink, SharedLink
from presidentlog.log.links import PackedGame
from presidentlog.rules.ruleset import Rules
from presidentlog_api.addresses import is_loopback
from presidentlog_api.context import site

_FITS_A_CODE = 1_200  # characters, in one that a phone can still scan from another's screen


def sign_in_link(page: str, token: str) -> str:
    return f"{page.partition('#')[0]}#token={quote(token, safe='')}"


def page_for_phones(page: str) -> tuple[str, bool]:
    """The caller's own address for the page, unless only this machine can use that. Also says whether phones can."""
    try:
        local = is_loopback(urlsplit(page).hostname or "")
    except ValueError:
        local = False
    others = site().lan_urls() if local else [page]
    return (others[0], True) if others else (page, False)


def invitations(page: str, tokens: GameTokens) -> Invitations:
    page, reachable = page_for_phones(page)
    links = [_invitation("player", name, sign_in_link(page, token)) for name, token in tokens.players.items()]
    links.append(_invitation("host", None, sign_in_link(page, tokens.host)))
    links.append(_invitation("spectator", None, sign_in_link(page, tokens.spectator)))
    return Invitations(links, reachable)


def shared_link(page: str, role: LinkRole, token: str, takes_over: bool = False) -> SharedLink:
    page, reachable = page_for_phones(page)
    url = sign_in_link(page, token) + ("&take=1" if takes_over else "")
    return SharedLink(_invitation(role, None, url), reachable)


def rules_link(page: str, rules: Rules, name: str) -> RulesLink:
    """Anybody may ask for one, but only a caller on this machine is told its address on the network."""
    reachable = True
    if is_loopback(request.remote_addr or "") and is_loopback(urlsplit(request.host_url).hostname or ""):
        page, reachable = page_for_phones(page)
    url = (
        f"{page.partition('#')[0]}#/rules?{urlencode({'rules': rules, **({'name': name} if name else {})}, safe=',=/')}"
    )
    limits.RULES_LINK.check(len(url))
    return RulesLink(url, _qr_code(url), reachable)


def game_link(page: str, game: PackedGame) -> GameLink:
    page, _ = page_for_phones(page)
    url, scores_url = (
        f"{page.partition('#')[0]}#/shared/{text}" if len(text) <= limits.GAME_LINK.most else None for text in game
    )
    return GameLink(url, scores_url, _qr_code(scores_url) if scores_url and len(scores_url) <= _FITS_A_CODE else None)


def _invitation(role: LinkRole, player: str | None, url: str) -> Invitation:
    return Invitation(role, player, url, _qr_code(url))


def _qr_code(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(light="white", omitsize=True)
