"""A made-up language that runs from right to left: English, in the letters of Yiddish."""

import re

from babel.messages import Catalog

from tools import catalogues

CODE = "yi"
CODES = [language.replace("_", "-") for language in catalogues.languages()] + [CODE]
_LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "אבצדעפגהיךכלמנםףקרסטוןשחתז")


def written(text):
    pieces = re.split(r"(\{\w+\})", text)
    return "".join(p if i % 2 else p.lower().translate(_LETTERS) for i, p in enumerate(pieces))


def right_to_left():
    catalogue = Catalog(locale=CODE)
    for message in filter(lambda message: message.id, catalogues.template()):
        texts = tuple(written(text) for text in catalogues.forms(message.id))
        catalogue.add(message.id, texts if texts[1:] else texts[0], context=message.context)
    return catalogue
