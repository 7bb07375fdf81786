"""A game as one HTML file that replays offline, and reads as a plain record where scripts do not run."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from presidentlog.answers.study import WholeGame
from presidentlog_schemas import study
from presidentlog_schemas.answer import to_wire

# The live page draws its replays with these files too.
REPLAY_PAGE = Path(__file__).parent / "replay_page"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)


def standalone_page(whole: WholeGame) -> str:
    game = to_wire(study.WholeGame, whole)
    script = _bundled("standalone.js", set())
    style = "".join((REPLAY_PAGE / name).read_text(encoding="utf-8") for name in ("base.css", "replay.css"))
    policy = f"default-src 'none'; script-src '{policy_hash(script)}'; style-src '{policy_hash(style)}'"
    environment = Environment(
        loader=FileSystemLoader(REPLAY_PAGE), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("standalone.html").render(game=game, script=script, style=style, policy=policy)


def _bundled(name: str, done: set[str]) -> str:
    """One of the page's modules, after all those that it imports."""
    if name in done:
        return ""
    done.add(name)
    source = (REPLAY_PAGE / name).read_text(encoding="utf-8")
    needed = "".join(_bundled(each, done) for each in _IMPORT.findall(source))
    return needed + re.sub("^export ", "", _IMPORT.sub("", source), flags=re.MULTILINE)


def policy_hash(text: str) -> str:
    """How a content security policy names an inline script or style."""
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()
