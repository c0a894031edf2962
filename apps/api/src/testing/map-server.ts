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

/** The names on the signs, which Photon gives unless it is asked for a language. */
const localStreets = { "Al Marsa Street": "شارع المرسى", Boulevard: "البوليفارد" };
const withLocalNames = ({ properties, ...feature }) => ({
  ...feature,
  properties: { ...properties, street: localStreets[properties.street] },
});

const tile =
  '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><path d="M0 0h256v256H0z" fill="#e8ece4" stroke="#fff" stroke-width="8"/></svg>';

/**
 * A local stand-in for a Photon server and a tile server. `asked` holds the addresses that it was called at.
 * `languages` are those that Photon imports by default, and `countrycode` came with its version 1.1.
 */
export async function startMapServer() {
  const state = { asked: [], down: false, languages: ["en", "de", "fr", "it"], knowsCountryCode: true };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://localhost");
    state.asked.push(request.url);
    if (state.down) return response.writeHead(502).end("<h1>Bad Gateway</h1>");
    if (pathname.startsWith("/tiles/"))
      return response.writeHead(200, { "content-type": "image/svg+xml" }).end(tile);
    const refuse = (body) => response.writeHead(400).end(JSON.stringify(body));
    if (searchParams.has("countrycode") && !state.knowsCountryCode)
      return refuse({
        message: "Unknown query parameter 'countrycode'.  Allowed parameters are: [q, lang, limit]",
      });
    const lang = searchParams.get("lang") ?? "default";
    const supported = ["default", ...state.languages];
    if (!supported.includes(lang))
      return refuse({
        lang: [{ message: `Language is not supported. Supported are: ${supported.join(", ")}`, value: lang }],
      });
    const matches = ({ properties }) =>
      properties.name.toLowerCase().startsWith(searchParams.get("q").toLowerCase());
    const found = pathname === "/reverse" ? places.slice(0, 1) : places.filter(matches);
    const features = lang === "en" ? found : found.map(withLocalNames);
    response.end(JSON.stringify({ type: "FeatureCollection", features }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(state, {
    env: { PHOTON_URL: origin, MAP_TILE_URL: `${origin}/tiles/{z}/{x}/{y}.svg` },
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  });
}
