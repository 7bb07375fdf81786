"""Turns a file's bytes into text, however it was saved."""

import codecs
import re
from typing import NamedTuple

from presidentlog import limits
from presidentlog.errors import UnreadableError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = {
    b"{\\rtf": "This is a rich-text (RTF) file. Save it as plain text.",
    b"PK\x03\x04": "This is a zip archive or an office document. Save it as plain text.",
    b"SQLite format 3": "This is a database, not a game file. Name it with --db.",
}


class Decoded(NamedTuple):
    text: str  # with `\n` line ends
    warning: str | None = None


def decode(data: bytes | str) -> Decoded:
    """Tries a byte-order mark, then UTF-8, then Windows-1252. Detectors garble short files, so none is used."""
    limits.FILE.check(len(data))
    text, warning = (data, None) if isinstance(data, str) else _from_bytes(data)
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "```" in text:  # pasted from a chat, with its code fence
        text = re.sub(r"(?m)^```\w* *$", "", text)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UnreadableError("This is not a text file: it holds a NUL byte.", line=line)
    return Decoded(text, warning)


def _from_bytes(data: bytes) -> Decoded:
    for start, message in _NOT_TEXT.items():
        if data.startswith(start):
            raise UnreadableError(message, line=1)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        return Decoded(data.decode(encoding or "utf-8"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    try:
        if not encoding:
            return Decoded(data.decode("cp1252"), f"Line {line} is not UTF-8, so the file was read as Windows-1252.")
    except UnicodeDecodeError:
        pass
    raise UnreadableError("The file's encoding cannot be read. Save it as UTF-8.", line=line)
