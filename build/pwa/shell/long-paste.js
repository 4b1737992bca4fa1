// Flutter takes seconds to lay out a very long text, so such a paste never reaches its fields.
// It waits here for Python instead.
const LONGEST = 10_000;

let waiting = null;

export function watchLongPastes(onPaste) {
  function divert(event, text) {
    if (!(text?.length > LONGEST) || !event.target.closest?.("#app")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    waiting = text;
    onPaste();
  }

  const listen = (type, listener) => addEventListener(type, listener, { capture: true });
  listen("paste", (event) => divert(event, event.clipboardData?.getData("text/plain")));
  // A drop, or a keyboard that types out its clipboard.
  listen("beforeinput", (event) => divert(event, event.data));
}

/** The first `limit` characters of the paste that is waiting. It is given only once. */
export function takeLongPaste(limit) {
  const text = waiting?.slice(0, limit);
  waiting = null;
  return text;
}
