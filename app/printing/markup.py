"""Writing HTML in which a text can only ever be text."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from xml.sax.saxutils import escape, quoteattr

from app.ui import glyphs


@dataclass(frozen=True, slots=True)
class Html:
    source: str


Content = Html | str | int | None


def tag(name: str, *children: Content, **attributes: str) -> Html:
    """`name` may carry classes, as in "td.number"."""
    element, *classes = name.split(".")
    attributes |= {"class": " ".join(classes)} if classes else {}
    opening = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items())
    inside = "".join(
        child.source if isinstance(child, Html) else escape(str(child))
        for child in children
        if child is not None
    )
    return Html(f"<{element}{opening}>{inside}</{element}>")


def art(glyph: str, name: str = "span") -> Html:
    return tag(f"{name}.art", glyph, **{"aria-hidden": "true"})


def section(name: str, title: str, *children: Content) -> Html:
    return tag(name, tag("h2", title), *children)


def table(name: str, headings: Iterable[Content], rows: Iterable[Iterable[Content]]) -> Html:
    head = tag("tr", *(tag("th", heading) for heading in headings))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag(name, tag("thead", head), tag("tbody", *body))


def masthead(title: str, subtitle: str) -> Html:
    words = tag("div", tag("h1", title), tag("p", subtitle))
    brand = tag("div.brand", "Sine Requie", art(glyphs.RULE, "div"))
    return tag("header", art(glyphs.EMBLEM, "div.emblem"), words, brand)


def document(title: str, language: str, pages: Iterable[Html]) -> str:
    """All but the fonts, which the device adds."""
    style = Html((files("app") / "printing" / "paper.css").read_text(encoding="utf-8"))
    head = tag("head", Html('<meta charset="utf-8">'), tag("title", title), tag("style", style))
    return "<!DOCTYPE html>" + tag("html", head, tag("body", *pages), lang=language).source
