/** Opens a stream of live updates. `until` gives all that was heard once some text has arrived, or with no text, once the stream ends. */
export async function openScreen(laundry, { headers } = {}, path = "/api/live") {
  const response = await fetch(laundry.installation.config.origin + path, { headers });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let heard = "";
  async function until(text) {
    while (!text || !heard.includes(text)) {
      const { done, value } = await reader.read();
      if (done) break;
      heard += value;
    }
    return heard;
  }
  return { response, until };
}
