// Relays on loopback that answer as a test tells them to.
import { once } from "node:events";
// Playwright's own copy of the `ws` package.
import { wsServer as WebSocketServer } from "playwright-core/lib/utilsBundle";

/**
 * Starts a relay that calls `answer(message, socket)` with each message, and sends the list of messages that it returns
 * or promises. `heard` holds all that it was sent.
 */
export async function startMockRelay(answer) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const heard = [];
  server.on("connection", (socket) => {
    socket.on("error", () => {}).on("message", async (text) => {
      const message = JSON.parse(text);
      heard.push(message);
      for (const reply of (await answer(message, socket)) ?? []) socket.send(JSON.stringify(reply));
    });
  });
  const { port } = server.address();
  const end = () => [server.close(), server.clients.forEach((socket) => socket.terminate())];
  return { port, address: `ws://127.0.0.1:${port}`, heard, end };
}

const holdsNothing = (isTaken, reason) => ([type, subject]) => {
  if (type === "EVENT") return [["OK", subject.id, isTaken, reason]];
  if (type === "REQ") return [["EOSE", subject]];
};

/** The answer of a relay that refuses every event with this reason. */
export const refuses = (reason) => holdsNothing(false, reason);

/** The answer of a relay that says OK to every event, and keeps none. */
export const forgets = holdsNothing(true, "");
