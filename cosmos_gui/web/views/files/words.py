"""The page's own labels, in the language that is being spoken."""

import html
import json
import re
from collections.abc import Iterable

import msgspec

from cosmos_gui.core.catalogue import CONTEXT_END, catalogue, languages
from cosmos_gui.core.words import language, language_name, tr

_LITERAL = re.compile(r'"(?:[^"\\\n]|\\.)*"')
_MARKED = re.compile(r"(?<=data-words>)[^<]+")


def for_scripts(scripts: Iterable[str]) -> bytes:
    """Only those that a script has, which is a tenth of the catalogue."""
    said, known = {text for script in scripts for text in _LITERAL.findall(script)}, catalogue(language())
    return msgspec.json.encode(
        {
            "language": language(),
            "names": {code: language_name(code) for code in languages()},
            "forms": {
                key: forms
                for key, forms in known.forms.items()
                if json.dumps(key.rpartition(CONTEXT_END)[2], ensure_ascii=False) in said
            },
            "plurals": "".join(str(known.plural(count)) for count in range(200)),
        }
    )


def in_html(page: str) -> str:
    """What a browser that runs no script is told."""
    marked = _MARKED.sub(lambda found: html.escape(tr(" ".join(found[0].split()))), page)
    return marked.replace('lang="en"', f'lang="{language().replace("_", "-")}"')
