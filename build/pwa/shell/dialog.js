// The page's own dialog. Safari allows the clipboard and the share sheet only during a tap, which
// may be over by the time Python asks. A button of this dialog gives the page a tap of its own.
import { closedByBack } from "./back.js";
import { button, element, showDialog } from "./elements.js";
import { say } from "./words.js";

/**
 * Shows the words named `hint`, the elements from `build(end, tell)` and a way out. `tell`
 * replaces the words. Resolves to what `end` is given, or to undefined.
 */
export function ask(hint, build, { closable = true } = {}) {
  const line = element("p", { textContent: say(hint) });
  line.setAttribute("role", "status");
  const tell = (name) => (line.textContent = say(name));
  const parts = (end) => [line, ...build(end, tell), closable && plain("close", () => end())];
  return closedByBack((signal) => showDialog(say(hint), signal, parts));
}

export const main = (name, onclick) => button(say(name), onclick);

export const plain = (name, onclick) => Object.assign(main(name, onclick), { className: "plain" });
