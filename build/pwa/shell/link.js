// Moves a live table's text over named lines: WebSockets and WebRTC data channels.
// `app/link/wire.py` describes the orders and the news. Loaded when it is first needed.
import { accept, answer, offer } from "./link-direct.js";

const lines = new Map();
let report;

/** A new line, which reports nothing once it has been closed. */
function open(name) {
  close(name);
  const line = {
    isWanted: () => lines.get(name) === line,
    tell: (is, more) => line.isWanted() && report({ is, line: name, ...more }),
    carry(channel) {
      line.channel = channel;
      channel.onopen = () => line.tell("opened");
      channel.onmessage = ({ data }) => typeof data === "string" && line.tell("heard", { text: data });
      channel.onclose = () => line.fail();
    },
    fail() {
      line.tell("closed");
      if (line.isWanted()) close(name);
    },
  };
  lines.set(name, line);
  return line;
}

function close(name) {
  const line = lines.get(name);
  lines.delete(name);
  line?.channel?.close();
  line?.peer?.close();
}

const orders = {
  dial({ line }) {
    const address = new URL("link", import.meta.url);
    address.protocol = address.protocol.replace("http", "ws");
    open(line).carry(new WebSocket(address));
  },
  offer: ({ line }) => offer(open(line)),
  answer: ({ line, contact }) => answer(open(line), contact),
  accept: ({ line, contact }) => lines.has(line) && accept(lines.get(line), contact),
  send({ line, text }) {
    const channel = lines.get(line)?.channel;
    if (channel?.readyState === "open" || channel?.readyState === WebSocket.OPEN) channel.send(text);
  },
  close: ({ line }) => close(line),
};

export async function obey(text, tell) {
  report = (news) => tell(JSON.stringify(news));
  const order = JSON.parse(text);
  try {
    await orders[order.do](order);
  } catch (error) {
    console.warn("A line of the live table failed.", error);
    lines.get(order.line)?.fail();
  }
}

function woke() {
  if (lines.size && !document.hidden) report({ is: "woke" });
}

document.addEventListener("visibilitychange", woke);
document.addEventListener("resume", woke);
addEventListener("online", woke);
