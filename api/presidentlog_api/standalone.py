"""A game as one HTML file that replays offline, and reads as a plain record where scripts do not run."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

_HERE = Path(__file__).parent
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)


def standalone_page(game: dict[str, Any]) -> str:
    """`game` is what `Study.whole` gives."""
    script = _bundled("standalone.js", set())
    style = "".join((_HERE / "web" / name).read_text(encoding="utf-8") for name in ("base.css", "replay.css"))
    policy = f"default-src 'none'; script-src '{policy_hash(script)}'; style-src '{policy_hash(style)}'"
    environment = Environment(
        loader=FileSystemLoader(_HERE / "templates"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.get_template("standalone.html").render(game=game, script=script, style=style, policy=policy)


def _bundled(name: str, done: set[str]) -> str:
    """One of the page's modules, after all those that it imports."""
    if name in done:
        return ""
    done.add(name)
    source = (_HERE / "web" / name).read_text(encoding="utf-8")
    needed = "".join(_bundled(each, done) for each in _IMPORT.findall(source))
    return needed + re.sub("^export ", "", _IMPORT.sub("", source), flags=re.MULTILINE)


def policy_hash(text: str) -> str:
    """How a content security policy names an inline script or style."""
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()
