"""Spares Chromium the work that no test looks at. The benchmarks use none of this."""

from tests.browser.driver import chromium_path

LIGHT = {"executable_path": chromium_path("chromium-headless-shell")}
"""The options of a browser that has Chromium's engine, and none of its windows and services."""
GRANT_CAMERA = "--use-fake-ui-for-media-stream"
"""The light browser ignores that permission, and needs this flag in its place."""
WHOLE = {"executable_path": chromium_path()}
"""Those of a first visit that needs the services, such as installing or the site settings."""
_DISABLED_FEATURES = [
    # Pages that Chromium prepares at every start, for a user who never comes.
    "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess", "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup", "WebUIOmniboxPopup",
    # Playwright's own choices, which a second list would undo.
    "AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "MediaRouter",
    "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch",
]  # fmt: skip
SHORT_LIVED = [
    f"--disable-features={','.join(_DISABLED_FEATURES)}",
    # Optimising WebAssembly pays off only after a test has ended. Every browser has the same
    # flags, since cached JavaScript code is refused under any others.
    "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up",
]
NO_PAINT = """{
  for (const name of Object.getOwnPropertyNames(WebGL2RenderingContext.prototype)) {
    if (/^(draw(Arrays|Elements|Range)|clear$|blitFramebuffer)/.test(name))
      WebGL2RenderingContext.prototype[name] = () => {};
  }
  ImageBitmapRenderingContext.prototype.transferFromImageBitmap = (frame) => frame?.close();
  const unseen = new CSSStyleSheet();
  unseen.replaceSync("#app { opacity: 0 }");
  document.adoptedStyleSheets = [unseen];
}"""
"""An `init_script` with which Flutter does all its work, and the graphics driver none."""
NO_SNAPSHOT = """window.Worker = new Proxy(Worker, {
  construct: (Real, args, made) =>
    args[1].name.includes('"task":"snapshot"') ? {} : Reflect.construct(Real, args, made),
})"""
"""An `init_script` that spares a first visit the making of a start-up snapshot."""
