// Runs in every page before its own scripts, the same for the baseline and for the app.
let onReply, onFrame, onPainted;

const { requestAnimationFrame: requestFrame } = globalThis;
globalThis.requestAnimationFrame = (callback) =>
  requestFrame((time) => {
    onFrame?.();
    callback(time);
  });

globalThis.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", () => {
      globalThis.replies = (globalThis.replies ?? 0) + 1;
      onReply?.();
    });
  }
};

// Both renderers hand each finished frame to the browser through this method.
const { transferFromImageBitmap } = ImageBitmapRenderingContext.prototype;
ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (bitmap) {
  transferFromImageBitmap.call(this, bitmap);
  onPainted?.();
};

/** From a finger lifting to Python's reply, and to the frame that shows it, if it `draws`. */
globalThis.watchTap = (draws) => {
  const unanswered = new Promise((resolve) => setTimeout(resolve, 30_000, null));
  const answered = (async () => {
    const start = await new Promise((resolve) => {
      const lifted = (event) => resolve(event.timeStamp);
      addEventListener("pointerup", lifted, { once: true, capture: true });
    });
    await new Promise((resolve) => (onReply = resolve));
    const reply = performance.now() - start;
    if (draws) await new Promise((resolve) => (onFrame = () => (onPainted = resolve)));
    return { reply, shown: performance.now() - start };
  })();
  globalThis.tapTimes = Promise.race([answered, unanswered]);
};

/** From the start of navigation until a button of that name is there, with nothing over it. */
globalThis.firstButton = (name) =>
  new Promise((resolve, reject) => {
    setTimeout(reject, 60_000, new Error(`No button is called ${name}.`));
    const look = () => {
      const placeholder = document.querySelector("flt-semantics-placeholder");
      placeholder?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      const buttons = [...document.querySelectorAll("flt-semantics[role=button]")];
      const button = buttons.find((each) => (each.ariaLabel ?? each.textContent).startsWith(name));
      if (!button || document.querySelector("#loading")) return setTimeout(look, 10);
      const { x, y, width, height } = button.getBoundingClientRect();
      resolve({ time: performance.now(), x: x + width * 0.35, y: y + height * 0.8 });
    };
    look();
  });
