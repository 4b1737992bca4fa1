// The latest press. Python tells a double tap from two taps by it, however late it hears of them.
let began = 0;
let latest = {};

export const latestTouch = () => latest;

function note({ timeStamp, clientX: x, clientY: y, code: key }, since = timeStamp) {
  latest = { began: since / 1000, ended: timeStamp / 1000, x, y, key };
}

const listen = (type, listener) => addEventListener(type, listener, { capture: true });
listen("pointerdown", (event) => (began = event.timeStamp));
listen("pointerup", (event) => note(event, began));
listen("keydown", note);
// A screen reader clicks with no pointer.
listen("click", (event) => event.timeStamp / 1000 - latest.ended < 0.05 || note(event));
