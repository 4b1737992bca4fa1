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

/** Whether pixels come back from the graphics card as they were. Privacy settings garble them. */
export function readsPixelsBack() {
  const [side, colour] = [8, [51, 102, 204, 255]];
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const gl = canvas.getContext("webgl2");
  if (!gl) return false;
  const pixels = new Uint8Array(4 * side * side);
  gl.clearColor(...colour.map((value) => value / 255));
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels.every((value, index) => Math.abs(value - colour[index % 4]) < 4);
}
