"""Links that sign a phone in. The token is in the fragment, which a browser sends to no server and no referrer."""

from urllib.parse import quote, urlsplit

import segno

from presidentlog.answers.access import GameTokens, Invitation, Invitations, LinkRole, SharedLink
from presidentlog_api.context import site
from presidentlog_api.network import is_loopback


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


def _invitation(role: LinkRole, player: str | None, url: str) -> Invitation:
    return Invitation(role, player, url, segno.make_qr(url).svg_data_uri(light="white", omitsize=True))
