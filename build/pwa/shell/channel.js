// The three functions through which Flet's client reaches Python.
//
// Python draws its first screen without waiting for the client. Those packets are kept here
// until the client sends its own first one, to which they are the answer.
export function openChannel(toPython) {
  let early = [];
  let deliver, allow, connected;
  const allowed = new Promise((resolve) => (allow = resolve));

  globalThis.jsConnect = (_id, _args, onPacket) => {
    deliver = onPacket;
    return allowed;
  };
  globalThis.jsSend = async (_id, packet) => {
    toPython(packet);
    await null; // The client does not expect an answer in the middle of sending.
    for (const answer of early?.splice(0) ?? []) deliver(answer);
    early = null;
    connected();
  };
  globalThis.jsDisconnect = () => {};

  return {
    toFlutter: (packet) => (early ? early.push(packet) : deliver(packet)),
    /** Lets the client speak, and resolves once it has. */
    connect() {
      allow();
      return new Promise((resolve) => (connected = resolve));
    },
  };
}
