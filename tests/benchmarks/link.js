// Runs after probe.js, in the same scope.
let onView, onPacket;

globalThis.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => data.some?.(({ packet }) => packet) && onPacket?.());
  }

  postMessage(message, ...more) {
    if (message.link?.includes('\\"view\\"')) onView?.();
    super.postMessage(message, ...more);
  }
};

/** From a finger lifting to the frame that shows its result, which may come from the table. */
globalThis.watchResult = (linked) => {
  globalThis.resultTime = (async () => {
    const start = await new Promise((resolve) => {
      const lifted = (event) => resolve(event.timeStamp);
      addEventListener("pointerup", lifted, { once: true, capture: true });
    });
    if (linked) await new Promise((resolve) => (onView = resolve));
    await new Promise((resolve) => (onPacket = resolve));
    await new Promise((resolve) => (onFrame = () => (onPainted = resolve)));
    return performance.now() - start;
  })();
};

const listeners = {};

/** A phone with no screen, which takes a seat and keeps up. Gives its contact, if it has one. */
globalThis.standIn = async ({ key, secret, character, contact }) => {
  const { obey } = await import(new URL("link.js", location));
  const tell = (news) => listeners[JSON.parse(news).line](JSON.parse(news));
  const order = (more) => obey(JSON.stringify({ line: character, ...more }), tell);
  const request = { number: 1, answering: 0, wish: { sit: character } };
  let revision = 0;
  const call = () => {
    const body = { key, secret, revision, ...(revision ? {} : { request }) };
    order({ do: "send", text: `1 ${JSON.stringify(body)}` });
  };
  return new Promise((resolve) => {
    listeners[character] = (news) => {
      if (news.is === "heard") revision = JSON.parse(news.text.slice(2)).revision;
      if (news.is === "opened") {
        if (!contact) order({ do: "send", text: `guest ${key}` });
        setInterval(call, 1000);
      }
      resolve(JSON.stringify(news));
    };
    order(contact ? { do: "answer", contact } : { do: "dial" });
  });
};
