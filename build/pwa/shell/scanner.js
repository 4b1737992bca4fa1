// A viewfinder that reads one QR code. Loaded when it is first needed.
import decodeQR from "qr/decode.js";
import { button, element, showDialog } from "./elements.js";

const CAMERA = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } };
const PAUSE_MS = 80;

/**
 * The code's text, or undefined if the user gives up or `signal` aborts. Throws if there is no
 * camera to use.
 */
export async function scan(hint, cancel, signal) {
  const stream = await navigator.mediaDevices.getUserMedia({ video: CAMERA });
  const video = element("video", { srcObject: stream, muted: true, playsInline: true });
  let close;
  showDialog(hint, signal, (end) => {
    close = end;
    return [video, element("p", { textContent: hint }), button(cancel, end)];
  });
  try {
    video.autoplay = true;
    const context = element("canvas").getContext("2d", { willReadFrequently: true });
    while (video.isConnected) {
      if (!stream.active) throw new Error("The camera stopped.");
      const text = video.videoWidth ? read(video, context) : undefined;
      if (text !== undefined) return text;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
    close?.();
  }
}

function read(video, context) {
  const { videoWidth: width, videoHeight: height } = video;
  Object.assign(context.canvas, { width, height });
  context.drawImage(video, 0, 0);
  try {
    return decodeQR(context.getImageData(0, 0, width, height), { timeLimit: 100 });
  } catch {
    // No readable code in this frame.
    return undefined;
  }
}
