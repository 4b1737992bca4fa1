// Keeps the app clear of the soft keyboard. Safari lays the keyboard over the page instead of
// shrinking it, and Flutter inside a host element never hears of one.
const FRAMES = 60;
const FRAMES_A_STEP = 3;

const root = document.documentElement;
const host = document.querySelector("#app");
let framesLeft = 0;

/**
 * For a screen reader, Flutter reorders these elements as they scroll. A field that is moved loses
 * the focus, and the keyboard with it, so its neighbours are moved around it instead.
 */
class KeepsFocus extends HTMLElement {
  insertBefore(node, next) {
    if (node.parentNode !== this || !node.contains(typedField())) {
      return super.insertBefore(node, next);
    }
    const others = [...this.childNodes].filter((child) => child !== node);
    node.before(...others.splice(0, next ? others.indexOf(next) : others.length));
    node.after(...others);
    return node;
  }

  append(...nodes) {
    if (nodes.length === 1 && nodes[0].parentNode === this) this.insertBefore(nodes[0], null);
    else super.append(...nodes);
  }
}

export function avoidKeyboard() {
  customElements.define("flt-semantics", KeepsFocus);
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fit);
  // The user's own scrolling comes first.
  addEventListener("pointerdown", () => (framesLeft = Math.min(framesLeft, 1)), { capture: true });
}

function fit() {
  const { offsetTop, height, scale } = visualViewport;
  // A pinch shrinks the visual viewport too.
  const zoomed = scale > 1.01;
  const hidden = { above: offsetTop, below: root.clientHeight - offsetTop - height };
  for (const [side, size] of Object.entries(hidden)) {
    root.style.setProperty(`--hidden-${side}`, `${zoomed ? 0 : Math.round(size)}px`);
  }
  if (!zoomed && typedField()) revealField();
}

function typedField() {
  const field = document.activeElement;
  return host.contains(field) && field.matches("input, textarea") ? field : null;
}

/**
 * Scrolls the field towards the middle, as a mouse wheel would. It goes on for a while, since the
 * room to scroll comes only when Python has drawn for the new size.
 */
async function revealField() {
  const running = framesLeft > 0;
  framesLeft = FRAMES;
  if (running) return;
  while (--framesLeft > 0) {
    await new Promise(requestAnimationFrame);
    const field = framesLeft % FRAMES_A_STEP === 1 && typedField();
    if (!field) continue;
    const [from, to] = [field, host].map(centre);
    const below = from.clientY - to.clientY;
    if (below < 8) continue;
    const wheel = { ...to, deltaY: below / 2, bubbles: true, cancelable: true };
    host.querySelector("flutter-view").dispatchEvent(new WheelEvent("wheel", wheel));
  }
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}
