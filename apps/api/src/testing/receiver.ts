import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** A webhook receiver on the loopback address. It gives `answers` in turn (a status, one with headers, or "hang"), then 200. */
export async function startReceiver(...answers) {
  const requests = [];
  let down = false;
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ path: request.url, headers: request.headers, body, event: JSON.parse(body) });
    const answer = down ? 503 : (answers.shift() ?? 200);
    if (answer !== "hang") response.writeHead(...[answer].flat()).end();
    server.emit("heard");
  });
  await once(server.unref().listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/hamper`,
    requests,
    setDown(isDown) {
      down = isDown;
    },
    async waitFor(count) {
      while (requests.length < count) await once(server, "heard");
    },
    close: () => server.close().closeAllConnections(),
  };
}
