export function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

export const button = (textContent, onclick) => element("button", { textContent, onclick });

/**
 * Covers the app with a dialog that holds the elements from `build(end)`. Resolves to what `end`
 * is given, or to undefined if Escape or `signal` closes it first.
 */
export function showDialog(label, signal, build) {
  if (signal?.aborted) return Promise.resolve();
  const dialog = element("dialog", { className: "cover" });
  dialog.setAttribute("aria-label", label);
  // Flutter listens on the window, and would take these keys for itself.
  dialog.onkeydown = dialog.onkeyup = (event) => event.stopPropagation();
  return new Promise((resolve) => {
    function end(value) {
      dialog.close();
      dialog.remove();
      resolve(value);
    }
    dialog.onclose = () => end();
    signal?.addEventListener("abort", () => end());
    dialog.append(...build(end).filter(Boolean));
    document.body.append(dialog);
    dialog.showModal();
  });
}
