// Whether anything but a pointer reaches the controls.

/** Resolves when a key first moves the focus. */
export function keyboard() {
  return new Promise((resolve) => {
    addEventListener("keydown", ({ key }) => /^(Tab|Arrow)/.test(key) && resolve(), true);
  });
}

/** Resolves when Flutter first builds its accessibility tree. */
export function screenReader() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("flt-semantics")) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.querySelector("#app"), { childList: true, subtree: true });
  });
}
