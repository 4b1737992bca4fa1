// How the app can be installed on this device.
const standalone = matchMedia("(display-mode: standalone)");
// An iPad calls itself a Mac.
const ios = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

let offer = null;
let installed = false;
let changed;

function state() {
  if (installed || standalone.matches || navigator.standalone) return "installed";
  if (offer) return "prompt";
  return ios ? "ios" : "manual";
}

export const isInstalledOnIos = () => ios && state() === "installed";

export function watchInstall(listener) {
  changed = () => listener(state());
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event;
    changed();
  });
  addEventListener("appinstalled", () => {
    installed = true;
    changed();
  });
  standalone.addEventListener("change", changed);
  changed();
}

export function install() {
  // An offer can be shown only once.
  offer?.prompt();
  offer = null;
  changed();
}
