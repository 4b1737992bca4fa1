// The worker in which Python runs. Its name says whether to play, or to make a snapshot.
import { hold, send } from "./outbox.js";
import { PATIENCE_MS, within } from "./patience.js";
import { boot, mount, saveSnapshot } from "./python.js";
import { Store } from "./store.js";

const { task } = JSON.parse(self.name);

async function play() {
  const store = new Store();
  const packets = [];
  let page;
  let status;
  let bridge;
  let touch = {};
  let spare;
  let asked = 0;
  const askers = new Map();

  const tell = (call, ...args) => send({ call, args });

  function ask(call, ...args) {
    send({ call, args, id: ++asked });
    return new Promise((resolve) => askers.set(asked, resolve));
  }

  function answered({ to, value }) {
    askers.get(to)(value);
    askers.delete(to);
  }

  async function openStore() {
    const opened = store.open(spare);
    try {
      await within(PATIENCE_MS, opened);
    } catch (error) {
      console.warn("The saved data cannot be read.", error);
      // A database that is only slow still wins, unless the user has given up on it.
      const givenUp = ask("unreadable", String(error)).then(() => true);
      if (await Promise.any([opened, givenUp])) store.abandon();
    }
  }

  const statusChanged = () => bridge && hold(Promise.resolve(bridge.status_changed()));
  store.onChange = statusChanged;
  store.onUnsaved = (...args) => tell("keepUnsaved", ...args);
  store.onLost = () => tell("reconnect");
  const pageSpoke = new Promise((resolve) => {
    onmessage = ({ data }) => {
      touch = data.touch ?? touch;
      if (data.packet) bridge ? bridge.receive(data.packet) : packets.push(data.packet);
      else if (data.page) ({ page, spare } = data);
      else if (data.returned) store.write([]);
      else if (data.back) bridge.back_pressed();
      else if (data.link) bridge.link_spoke(data.link);
      else if (data.answer) answered(data.answer);
      else {
        status = data.status;
        statusChanged();
        resolve();
      }
    };
  });
  const [{ pyodide, restored }] = await Promise.all([boot(), pageSpoke.then(openStore)]);
  pyodide._api.on_fatal = (error) => postMessage({ stopped: String(error) });

  // `Host` in app/runtime/browser.py describes this object.
  const host = {
    read: (key) => store.get(key),
    list: (prefix) => JSON.stringify(store.keys(prefix)),
    write: (changes) => hold(store.write(JSON.parse(changes))),
    start_saving: () => store.startSaving(),
    status: () => JSON.stringify({ ...status, saving: store.saving }),
    touch: () => JSON.stringify(touch),
    send: (packet) => send({ packet: packet.toJs() }),
    call: tell,
    mount: (archive) => mount(pyodide, archive),
    ask: async (...args) => JSON.stringify((await ask(...args)) ?? null),
    read_picked: async () => (await ask("pickedFile")).arrayBuffer(),
  };
  performance.mark(restored ? "python-restored" : "python-booted");
  const launched = pyodide.pyimport("app.runtime.browser").launch(host, JSON.stringify(page));
  const drawn = launched.then((result) => {
    bridge = result;
    send({ started: { restored } });
  });
  // The first screen goes out in one piece, so that Flutter paints no empty page before it.
  hold(Promise.resolve(drawn));
  await drawn;
  performance.mark("python-drawn");
  statusChanged();
  for (const packet of packets.splice(0)) bridge.receive(packet);
}

if (task === "play") {
  play().catch((error) => postMessage({ failed: String(error) }));
} else {
  saveSnapshot()
    .catch((error) => console.warn("No start-up snapshot was made.", error))
    .finally(() => close());
}
