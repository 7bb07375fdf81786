"""A rough spelling of how English words sound, and what it costs to hear one sound for another.

A sound is one letter. A, E, I, O and U are the long vowels, u is also the faint one, and C, S and T are ch, sh and th.
Letters of other scripts stand for themselves.
"""

import re
import unicodedata
from functools import cache, lru_cache

_IRREGULAR = {
    "a": "u", "an": "un", "and": "und", "the": "Tu", "of": "uv", "to": "tU", "two": "tU", "twos": "tUs", "one": "wun",
    "ones": "wuns", "won": "wun", "eleven": "ilevun", "elevens": "ilevuns", "joker": "jOkur", "jokers": "jOkurs",
    "comes": "kums", "double": "dubul", "couple": "kupul", "diamonds": "dImunds", "hearts": "harts", "eye": "I",
    "b": "bE", "c": "sE", "d": "dE", "f": "ef", "g": "jE", "h": "AC", "i": "I", "j": "jA", "k": "kA", "l": "el",
    "m": "em", "n": "en", "p": "pE", "q": "kU", "r": "ar", "t": "tE", "u": "yU", "v": "vE", "x": "eks", "y": "wI",
}  # fmt: skip
_CONSONANT = "[bcdfgjklmnpstvzCST]"
_SILENT_E = "e(?=[sd]?$)"
_SPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("^kn", "n"), ("^wr", "r"), ("wh", "w"), ("ph", "f"), ("ck|ch(?=[lr])", "k"), ("t?ch", "C"), ("sh", "S"),
        ("th", "T"), ("qu", "kw"), ("^x", "s"), ("x", "ks"), ("eigh", "A"), ("igh", "I"), ("gh", ""),
        ("dg|g(?=e$|eo)", "j"), ("c(?=[eiy])", "s"), ("[cq]", "k"), ("ng", "n"), ("z", "s"),
        ("air|are$|(?<=[pb])ear", "er"), ("our|ore(?=s?$)", "or"), ("[eiu]r(?![aeiouyr])", "ur"),
        ("ee|ea|ie|ey$", "E"), ("a[iy]|e[iy]", "A"), ("oo|ew|ue|eu|ui", "U"), ("oa|ow(?=s?$)", "O"),
        ("oe$", "OE"), ("oe", "O"), ("o[uw]|a[uw]", "o"),
        *((f"{vowel}(?={_CONSONANT}{_SILENT_E})", vowel.upper()) for vowel in "aeiou"),
        (f"(?<={_CONSONANT})le(?=s?$)", "ul"), ("(?<=[sSC])es$", "us"),
        ("^([^aeiouyAEIOU]+)[yi]$", r"\1I"), ("^([^aeiouyAEIOU]+)e$", r"\1E"), (f"(?<=..){_SILENT_E}", ""),
        ("[yi]$", "E"), ("(?<=.)y", "i"), ("o$", "O"), ("u$", "U"), ("ah?$", "u"), ("(?<=.)h", ""), (r"(.)\1", r"\1"),
    )
]  # fmt: skip

_VOWELS = "aeiouAEIOU"
_NEAR_VOWELS = ("ua", "ue", "ui", "uo", "uA", "ae", "ao", "ei", "eA", "iE", "AE", "aI", "oO", "OU", "uU", "uE")
_TWINS = ("pb", "td", "kg", "fv", "mn", "Cj", "CS", "sS", "Tf", "Tt", "Td", "Ts", "Tv", "bv", "wv", "yE", "yi", "wU")
_FAMILIES = ("pbtdkg", "fvsSTCjh", "mnl", "lrwy", "pbfvmw", "tdsjC", "dn", "lOU")
_FAINT = "hrwy"


@lru_cache(maxsize=4096)
def sounds_of(word: str) -> str:
    """The word has no spaces or digits."""
    sounds = "".join(filter(str.isalpha, unicodedata.normalize("NFKD", word.casefold())))
    if sounds in _IRREGULAR:
        return _IRREGULAR[sounds]
    for spelling, sound in _SPELLINGS:
        sounds = spelling.sub(sound, sounds)
    return sounds


@cache
def cost_of_mishearing(said: str, heard: str) -> float:
    def is_in(groups: tuple[str, ...]) -> bool:
        return any(said in group and heard in group for group in groups)

    if said == heard:
        return 0
    if said in _VOWELS and heard in _VOWELS:
        return 0.2 if is_in(_NEAR_VOWELS) else 0.45
    return 0.35 if is_in(_TWINS) else 0.65 if is_in(_FAMILIES) else 1.1


def cost_of_losing(sound: str) -> float:
    """Or of hearing one that was not said."""
    if sound in _FAINT or sound == "u":
        return 0.35
    return 0.5 if sound in "aeiosdtv" else 0.7
