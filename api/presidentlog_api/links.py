"""Links that sign a phone in. The token is in the fragment, which a browser sends to no server and no referrer."""

from urllib.parse import quote, urlsplit

import segno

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


def invitation(page: str, role: str, player: str | None, token: str, takes_over: bool = False) -> dict[str, str | None]:
    url = sign_in_link(page, token) + "&take=1" * takes_over
    return {
        "role": role,
        "player": player,
        "url": url,
        "qr": segno.make_qr(url).svg_data_uri(light="white", omitsize=True),
    }


def shared_link(page: str, role: str, token: str, takes_over: bool = False) -> dict[str, object]:
    """One invitation, and whether phones can reach it."""
    page, reachable = page_for_phones(page)
    return {**invitation(page, role, None, token, takes_over), "reachable": reachable}
