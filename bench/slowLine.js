// A slow line in front of a server on this machine. Unlike a browser's own throttling, it holds for workers too.
import { once } from "node:events";
import { connect, createServer } from "node:net";

const BYTES_PER_MILLISECOND = 1.6e6 / 8 / 1000;
const ROUND_TRIP_MILLISECONDS = 150;
const TICK_MILLISECONDS = 10;

/**
 * Connections share the line evenly. Each request waits for a round trip, and a new connection for one more.
 * @param {string} url of the server
 */
export async function slowLine(url) {
  const connections = new Set();
  let sent = 0;
  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    const connection = { browser, server };
    const openAt = performance.now() + ROUND_TRIP_MILLISECONDS;
    connections.add(connection);
    browser.on("data", (request) => {
      setTimeout(() => server.write(request), ROUND_TRIP_MILLISECONDS + Math.max(0, openAt - performance.now()));
    });
    browser.on("close", () => connections.delete(connection) && server.destroy());
    server.on("readable", () => {}).on("end", () => browser.end());
    for (const socket of [browser, server]) socket.on("error", () => browser.destroy());
  });

  let last = performance.now();
  const timer = setInterval(() => {
    const [elapsed, busy] = [performance.now() - last, [...connections].filter(({ server }) => server.readableLength)];
    last += elapsed;
    for (const { browser, server } of busy) {
      const share = Math.ceil((elapsed * BYTES_PER_MILLISECOND) / busy.length);
      const bytes = server.read(Math.min(share, server.readableLength));
      sent += bytes.length;
      browser.write(bytes);
    }
  }, TICK_MILLISECONDS);

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://localhost:${proxy.address().port}/`,
    bytesSent: () => sent,
    close() {
      clearInterval(timer);
      for (const { browser } of connections) browser.destroy();
      proxy.close();
    },
  };
}
