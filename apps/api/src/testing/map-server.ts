import { once } from "node:events";
import { createServer } from "node:http";

const marinaGate = { name: "Marina Gate 1", street: "Al Marsa Street", district: "Dubai Marina" };
const places = [
  [55.1472, 25.0866, marinaGate],
  [55.1473, 25.0867, marinaGate],
  [
    55.2744,
    25.1972,
    { name: "Burj Khalifa", housenumber: "1", street: "Boulevard", district: "Downtown Dubai" },
  ],
].map(([lng, lat, properties]) => ({
  type: "Feature",
  geometry: { type: "Point", coordinates: [lng, lat] },
  properties,
}));

const tile =
  '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><path d="M0 0h256v256H0z" fill="#e8ece4" stroke="#fff" stroke-width="8"/></svg>';

/** A local stand-in for a Photon server and a tile server. `asked` holds the addresses that it was called at. */
export async function startMapServer() {
  const state = { asked: [], down: false };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://localhost");
    state.asked.push(request.url);
    if (state.down) return response.writeHead(502).end("<h1>Bad Gateway</h1>");
    if (pathname.startsWith("/tiles/"))
      return response.writeHead(200, { "content-type": "image/svg+xml" }).end(tile);
    const matches = ({ properties }) =>
      properties.name.toLowerCase().startsWith(searchParams.get("q").toLowerCase());
    const features = pathname === "/reverse" ? places.slice(0, 1) : places.filter(matches);
    response.end(JSON.stringify({ type: "FeatureCollection", features }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(state, {
    env: { PHOTON_URL: origin, MAP_TILE_URL: `${origin}/tiles/{z}/{x}/{y}.svg` },
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  });
}
