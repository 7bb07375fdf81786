"""A game as one HTML file that replays offline, and reads as a plain record where scripts do not run."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from presidentlog.answers.study import WholeGame
from presidentlog_schemas import study
from presidentlog_schemas.answer import to_wire

REPLAY_PAGE = Path(__file__).parent / "replay_page"


def standalone_page(whole: WholeGame) -> str:
    game = to_wire(study.WholeGame, whole)
    script = (REPLAY_PAGE / "built" / "saved.js").read_text(encoding="utf-8")
    style = (REPLAY_PAGE / "built" / "saved.css").read_text(encoding="utf-8")
    policy = f"default-src 'none'; script-src '{policy_hash(script)}'; style-src '{policy_hash(style)}'"
    environment = Environment(
        loader=FileSystemLoader(REPLAY_PAGE), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("standalone.html").render(game=game, script=script, style=style, policy=policy)


def policy_hash(text: str) -> str:
    """How a content security policy names an inline script or style."""
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()
