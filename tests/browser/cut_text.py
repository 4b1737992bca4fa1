"""Finds text that does not fit, by watching what Flutter asks CanvasKit to draw."""

from tests.browser.driver import WITHOUT_SKWASM

_WATCH = """
window.cutText = new Set();
const watch = (kit) => {
  const around = (prototype, name, after) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      const result = original.apply(this, args);
      after(this, result, ...args);
      return result;
    };
  };
  const { Canvas, ParagraphBuilder } = kit;
  around(ParagraphBuilder.prototype, "addText", (builder, _, text) => {
    builder.words = (builder.words ?? "") + text;
  });
  around(ParagraphBuilder.prototype, "build", (builder, paragraph) => {
    paragraph.words = builder.words ?? "";
  });
  // Flutter clips a paragraph to its box, just before drawing it, only when it overflows.
  around(Canvas.prototype, "clipRect", (canvas, _, box) => (canvas.room = box[3] - box[1]));
  around(Canvas.prototype, "restore", (canvas) => (canvas.room = undefined));
  around(Canvas.prototype, "drawParagraph", (canvas, _, paragraph) => {
    const { words } = paragraph;
    const shape = `${paragraph.getMaxWidth()} ${canvas.room}`;
    if (paragraph.checked === shape) return;
    paragraph.checked = shape;
    const splits = ({ startIndex: at }) => at && /^\\p{L}{2}$/u.test(words.slice(at - 1, at + 1));
    window.paragraphs = (window.paragraphs ?? 0) + 1;
    if (paragraph.didExceedMaxLines()) cutText.add(`ellipsis: ${words}`);
    else if (paragraph.getHeight() > canvas.room + 2) cutText.add(`clipped: ${words}`);
    else if (paragraph.getLineMetrics().some(splits)) cutText.add(`split word: ${words}`);
  });
};
let kit;
Object.defineProperty(window, "flutterCanvasKit", {
  get: () => kit,
  set: (value) => { if (value !== kit) watch((kit = value)); },
});
"""
WATCH_TEXT = f"{WITHOUT_SKWASM};{_WATCH}"
"""An `init_script`."""


def cut_text(app):
    """What has been drawn ellipsised, clipped or broken inside a word since the last call."""
    assert app.page.evaluate("window.paragraphs"), "No text was seen being drawn"
    return app.page.evaluate("[...cutText].filter((text) => cutText.delete(text))")
