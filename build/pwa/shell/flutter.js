// Starts Flet's Flutter client.
import "flet-web/flutter.js";

const WASM_GC_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0);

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

export function startFlutter(renderer, builds) {
  // Flet's Rive extension appends a script from a CDN at every start. The content security
  // policy would refuse it, but with errors.
  document.body.append = (...nodes) =>
    Element.prototype.append.apply(document.body, nodes.filter((node) => !node.src));

  globalThis.flet = { pyodide: true, multiView: false, routeUrlStrategy: "hash", assetsDir: "" };
  _flutter.buildConfig = builds;
  const config = {
    renderer,
    hostElement: document.querySelector("#app"),
    canvasKitBaseUrl: "canvaskit/",
    canvasKitVariant: "full",
    fontFallbackBaseUrl: "no-fonts/",
  };
  return new Promise((resolve, reject) => {
    const onEntrypointLoaded = (initializer) =>
      initializer.initializeEngine(config).then((engine) => engine.runApp()).then(resolve, reject);
    _flutter.loader.load({ config, onEntrypointLoaded }).catch(reject);
  });
}
