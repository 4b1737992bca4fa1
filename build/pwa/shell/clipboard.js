// Copying and pasting. Plain HTTP has no `navigator.clipboard`.
import { ask, main } from "./dialog.js";
import { element } from "./elements.js";
import { say } from "./words.js";

const LONGEST_WORD = 30;

export const canPaste = Boolean(navigator.clipboard?.readText);

/** Resolves to whether `text` reached the clipboard. */
export async function copy(text) {
  return (await write(text)) || showText(text);
}

/** Shows `text` where it can be selected by hand. Resolves to whether all of it was copied. */
export async function showText(text, hint = "copyHint") {
  const box = textBox(hint, { value: text, readOnly: true });
  const copied = await ask(hint, (end, tell) => {
    box.onfocus = () => box.setSelectionRange(0, text.length);
    box.oncopy = () => {
      // The browser copies after this event, so the box must outlive it.
      if (box.selectionEnd - box.selectionStart === box.textLength) setTimeout(end, 0, true);
    };
    const copyAll = async () => ((await write(text, box)) ? end(true) : tell("copyRefused"));
    return [box, main("copy", copyAll)];
  });
  return Boolean(copied);
}

/** Resolves to the clipboard's text, or to undefined if the user gives up. */
export async function paste() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return ask("pasteHint", (end) => {
      const onpaste = ({ clipboardData }) => end(clipboardData.getData("text/plain"));
      // Some keyboards type the clipboard's text instead of pasting it.
      const oninput = ({ target, data }) => data?.length > LONGEST_WORD && end(target.value);
      const read = () => navigator.clipboard.readText().then(end, () => {});
      return [textBox("paste", { onpaste, oninput }), canPaste && main("paste", read)];
    });
  }
}

function textBox(name, properties) {
  const box = element("textarea", { spellcheck: false, ...properties });
  box.setAttribute("aria-label", say(name));
  return box;
}

async function write(text, box) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return box ? copyFrom(box) : copyUnseen(text);
  }
}

function copyFrom(box) {
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, box.textLength);
  return document.activeElement === box && document.execCommand("copy");
}

function copyUnseen(text) {
  const focused = document.activeElement;
  const box = element("textarea", { value: text, readOnly: true, className: "unseen" });
  document.body.appendChild(box);
  const copied = copyFrom(box);
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
