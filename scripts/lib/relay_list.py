"""The relays that a build would use. This reads them as tools/site/src/relays.rs does."""

import os
import re
from pathlib import Path

LIST = "www/relays.txt"
ADDRESS = re.compile(r"wss?://[A-Za-z0-9][A-Za-z0-9._:/-]*")


class BadList(Exception):
    """Says what is wrong, for the site's owner."""


def chosen(given: list[str]) -> list[str]:
    """Those given, or else those of SENET_RELAYS if that is set, or else those of the list."""
    if given:
        return addresses("\n".join(given), "the command")
    if "SENET_RELAYS" in os.environ:
        return addresses(os.environ["SENET_RELAYS"], "SENET_RELAYS")
    try:
        return addresses(Path(LIST).read_bytes().decode(), LIST)
    except (OSError, UnicodeDecodeError) as cause:
        raise BadList(f"{LIST} cannot be read as UTF-8 text: {cause}") from cause


def addresses(text: str, source: str) -> list[str]:
    lines = [line.lstrip("\ufeff").partition("#")[0] for line in re.split(r"\r?\n", text)]
    words = [word for line in lines for word in re.split(r"[ \t,]", line) if word]
    for word in words:
        if not ADDRESS.fullmatch(word):
            raise BadList(f"{source} must list addresses such as wss://relay.example.org, not {word}")
    if not words:
        raise BadList(f"{source} lists no relays")
    return words
