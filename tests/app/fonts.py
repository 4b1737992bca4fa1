"""The characters that the shipped fonts can draw."""

from functools import cache
from io import BytesIO

from fontTools.ttLib import TTFont

from pwa.art.text_fonts import body_font, title_font


def _characters(font):
    return {chr(code) for code in TTFont(BytesIO(font)).getBestCmap()} | {"\n"}


@cache
def body():
    return _characters(body_font("400Regular")) & _characters(body_font("700Bold"))


@cache
def title():
    return _characters(title_font())
