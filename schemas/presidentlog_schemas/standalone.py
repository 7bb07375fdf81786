"""A game as one HTML file that replays offline, and reads as a plain record where scripts do not run."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable

from jinja2 import Environment, StrictUndefined

from presidentlog.answers.study import WholeGame
from presidentlog.json_form import to_json


def replay_part(name: str) -> Traversable:
    """Looked up anew each time, since on a phone this opens a zip archive, which must not stay open."""
    return files("presidentlog_schemas").joinpath("replay_page", name)


def standalone_page(whole: WholeGame) -> str:
    game = to_json(whole)
    script = replay_part("built/saved.js").read_text(encoding="utf-8")
    style = replay_part("built/saved.css").read_text(encoding="utf-8")
    policy = f"default-src 'none'; script-src '{policy_hash(script)}'; style-src '{policy_hash(style)}'"
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    template = environment.from_string(replay_part("standalone.html").read_text(encoding="utf-8"))
    return template.render(game=game, script=script, style=style, policy=policy)


def policy_hash(text: str) -> str:
    """How a content security policy names an inline script or style."""
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()
