// A data channel between two devices on one network, with no server of any kind.
//
// Each side gives the other only its contact, which fits a small QR code: the ICE username and
// password, the DTLS fingerprint and its UDP addresses. The other side rebuilds the description.
const GATHERING_MS = 2000;
const MOST_ADDRESSES = 4;

export function offer(line) {
  return introduce(line, (peer) => peer.setLocalDescription());
}

export function answer(line, contact) {
  return introduce(line, async (peer) => {
    await peer.setRemoteDescription(description("offer", contact));
    await peer.setLocalDescription();
  });
}

export function accept(line, contact) {
  return line.peer.setRemoteDescription(description("answer", contact));
}

async function introduce(line, describe) {
  const camera = await revealAddresses();
  try {
    if (!line.isWanted()) return;
    // A connection that has failed is left open: it recovers when a sleeping phone wakes.
    const peer = (line.peer = new RTCPeerConnection({ iceServers: [] }));
    line.carry(peer.createDataChannel("table", { negotiated: true, id: 0 }));
    const gathered = new Promise((resolve) => {
      peer.onicecandidate = ({ candidate }) => candidate || resolve();
    });
    await describe(peer);
    await Promise.race([gathered, new Promise((resolve) => setTimeout(resolve, GATHERING_MS))]);
    line.tell("gathered", { contact: contactIn(peer.localDescription.sdp) });
  } finally {
    for (const track of camera?.getTracks() ?? []) track.stop();
  }
}

/** A browser hides its addresses from a page that may not use the camera. Chromium is content
 * with the permission, and the others want the camera open. */
async function revealAddresses() {
  try {
    if (navigator.userAgentData) {
      const { state } = await navigator.permissions.query({ name: "camera" });
      if (state !== "prompt") return null;
    }
    return await navigator.mediaDevices.getUserMedia({ video: true });
  } catch {
    // One side's addresses are enough, and a hidden one may still resolve by mDNS.
    return null;
  }
}

function contactIn(sdp) {
  const field = (name) => sdp.match(new RegExp(`^a=${name}(\\S+)`, "mi"))[1];
  const candidates = sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim);
  const addresses = Array.from(candidates, ([, host, port]) => ({ host, port: Number(port) }));
  addresses.sort((a, b) => a.host.length - b.host.length); // IPv4 first.
  return {
    username: field("ice-ufrag:"),
    password: field("ice-pwd:"),
    fingerprint: field("fingerprint:sha-256 ").replaceAll(":", "").toLowerCase(),
    addresses: addresses.slice(0, MOST_ADDRESSES),
  };
}

function description(type, { username, password, fingerprint, addresses = [] }) {
  const lines = [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    `a=ice-ufrag:${username}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${fingerprint.toUpperCase().match(/../g).join(":")}`,
    `a=setup:${type === "offer" ? "actpass" : "active"}`,
    "a=sctp-port:5000",
    "a=max-message-size:262144",
    ...addresses.map(
      ({ host, port }, index) => `a=candidate:${index} 1 udp ${2e9 - index} ${host} ${port} typ host`,
    ),
  ];
  return { type, sdp: `${lines.join("\r\n")}\r\n` };
}
