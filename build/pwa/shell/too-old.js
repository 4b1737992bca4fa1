// Tells a browser that cannot run the app so. It is ES5 and is not bundled, so any browser reads it.
(function () {
  function olderThan(name, version) {
    var found = new RegExp(name + "/(\\d+)").exec(navigator.userAgent);
    return found !== null && Number(found[1]) < version;
  }

  // Every browser on iOS is Safari inside, whatever its name. Lookbehind came with Safari 16.4.
  function hasFeatures() {
    try {
      return Boolean(new RegExp("(?<=a)b") && WebAssembly.Tag);
    } catch (error) {
      return false;
    }
  }

  window.tooOld = olderThan("Chrome", 112) || olderThan("Firefox", 114) || !hasFeatures();
  if (!window.tooOld) return;
  var italian = /^it/i.test(navigator.language);
  document.documentElement.lang = italian ? "it" : "en";
  document.getElementById("loading-text").textContent = italian
    ? "Questo browser è troppo vecchio, o ha WebAssembly disattivato. Serve almeno Safari 16.4 " +
      "(iOS o iPadOS 16.4, senza Modalità di isolamento), Chrome 112 o Firefox 114."
    : "This browser is too old, or has WebAssembly turned off. The app needs at least Safari 16.4 " +
      "(iOS or iPadOS 16.4, without Lockdown Mode), Chrome 112 or Firefox 114.";
})();
