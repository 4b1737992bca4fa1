// A phone may take the graphics context of an app in the background. Flutter does not recover:
// its picture freezes or goes blank, while taps still land on what is no longer drawn.

/** Resolves once a context that is made from now on has been lost, and the page is in view. */
export async function graphicsLost() {
  await new Promise((resolve) => {
    for (const { prototype } of [HTMLCanvasElement, globalThis.OffscreenCanvas].filter(Boolean)) {
      const { getContext } = prototype;
      prototype.getContext = function (...args) {
        this.addEventListener("webglcontextlost", resolve);
        return getContext.apply(this, args);
      };
    }
  });
  while (document.hidden) {
    await new Promise((resolve) => addEventListener("visibilitychange", resolve, { once: true }));
  }
}
