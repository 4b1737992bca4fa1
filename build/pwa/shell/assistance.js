// Whether anything but a pointer reaches the controls.

/** Resolves when a key first moves the focus, or Flutter first builds its accessibility tree. */
export function keyboardOrScreenReader() {
  return new Promise((resolve) => {
    addEventListener("keydown", ({ key }) => /^(Tab|Arrow)/.test(key) && resolve(), true);
    const observer = new MutationObserver(() => {
      if (!document.querySelector("flt-semantics")) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.querySelector("#app"), { childList: true, subtree: true });
  });
}
