// Starts Flet's Flutter client.
import "flet-web/flutter.js";

const NO_FONTS = "no-fonts/";
const WASM_GC_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0);

const host = document.querySelector("#app");

/** skwasm wherever Flutter allows its small variant, and otherwise the full CanvasKit. */
export function chooseRenderer() {
  const capable =
    navigator.vendor === "Google Inc." &&
    "ImageDecoder" in globalThis &&
    "v8BreakIterator" in Intl &&
    "Segmenter" in Intl &&
    WebAssembly.validate(WASM_GC_MODULE) &&
    document.createElement("canvas").getContext("webgl2");
  return capable ? "skwasm" : "canvaskit";
}

/** What the client will say of the page, as far as it matters to the first screen. */
export function describePage() {
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  const [width, height] = [host.clientWidth, host.clientHeight];
  return { width, height, platform_brightness: dark ? "dark" : "light", route: "/", web: true };
}

export function startFlutter(renderer, builds) {
  // Flet's Rive extension appends a script from a CDN at every start. The content security
  // policy would refuse it, but with errors.
  document.body.append = (...nodes) =>
    Element.prototype.append.apply(document.body, nodes.filter((node) => !node.src));

  // For a character that our fonts lack, such as an emoji, Flutter asks for a Noto font. If that
  // fails, CanvasKit asks again without end. Left waiting, it draws a box and rests.
  const { fetch } = globalThis;
  globalThis.fetch = (url, options) =>
    String(url).startsWith(NO_FONTS) ? new Promise(() => {}) : fetch(url, options);

  // A press mark then comes and goes at once, instead of repainting the screen for half a second.
  const { matchMedia } = globalThis;
  globalThis.matchMedia = (query) => matchMedia(query.includes("reduced-motion") ? "all" : query);

  // The client keeps a server's session id there, and never connects if site data is forbidden.
  const forgetful = { getItem: () => null, setItem() {} };
  Object.defineProperty(globalThis, "sessionStorage", { value: forgetful });

  globalThis.flet = { pyodide: true, multiView: false, routeUrlStrategy: "hash", assetsDir: "" };
  _flutter.buildConfig = builds;
  const config = {
    renderer,
    hostElement: host,
    canvasKitBaseUrl: "canvaskit/",
    canvasKitVariant: "full",
    fontFallbackBaseUrl: NO_FONTS,
  };
  return new Promise((resolve, reject) => {
    const onEntrypointLoaded = (initializer) =>
      initializer.initializeEngine(config).then((engine) => engine.runApp()).then(resolve, reject);
    _flutter.loader.load({ config, onEntrypointLoaded }).catch(reject);
  });
}
