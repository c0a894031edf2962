// The demo's "Try it". It is served as it is written, so its types are in comments.

/** @typedef {{key: string, address: string, idempotencyKey: string | null, type: string | null, body: string, base64: boolean}} Trial */
/** @typedef {HTMLFormElement & Record<"caller" | "address" | "idempotencyKey" | "body" | "send" | "renew", HTMLInputElement>} Form */

const template = /** @type {HTMLTemplateElement} */ (document.getElementById("try-form"));
let lastCaller = "full";

for (const button of document.querySelectorAll("button"))
  button.addEventListener("click", () => openForm(button));

/** @param {HTMLButtonElement} button */
function openForm(button) {
  const { call, method } = button.dataset;
  const form = /** @type {Form} */ (document.importNode(template.content, true).firstElementChild);
  const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
  const output = /** @type {HTMLElement} */ (form.querySelector("pre"));
  /** @type {Trial | undefined} */
  let trial;
  let latest = 0;

  /**
   * Only the latest press may show its outcome.
   * @param {string} words
   * @param {() => Promise<() => void>} work gives what to do when it is done
   */
  async function whileSaying(words, work) {
    const turn = ++latest;
    show(words);
    form.ariaBusy = "true";
    const finish = await work().catch((error) => () => show(`That did not work: ${error.message}`, "bad"));
    if (turn !== latest) return;
    form.ariaBusy = null;
    finish();
  }

  /** @param {string} words */
  function show(words, tone = "", text = "") {
    Object.assign(status, { textContent: words, className: tone });
    Object.assign(output, { textContent: text, hidden: !text });
  }

  function prepare() {
    lastCaller = form.caller.value;
    trial = undefined;
    form.send.disabled = true;
    return whileSaying("Preparing an example…", async () => {
      const prepared = await fetchTrial({ call, caller: form.caller.value });
      return () => {
        trial = prepared;
        fill(form, prepared);
        show("");
      };
    });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const sent = trial;
    if (!sent || form.ariaBusy) return;
    whileSaying("Sending…", async () => {
      const response = await send(form, sent, method);
      const text = await textOf(response);
      const replayed = response.headers.has("idempotent-replayed") ? " · a repeat of the first answer" : "";
      const words = `${response.status} ${response.statusText} · Request id ${response.headers.get("request-id")}`;
      return () => show(words + replayed, response.ok ? "good" : "bad", text);
    });
  });
  form.caller.addEventListener("change", prepare);
  form.renew.addEventListener("click", prepare);
  form.caller.value = lastCaller;
  button.replaceWith(form);
  form.caller.focus();
  prepare();
}

/** @param {object} wanted @returns {Promise<Trial>} */
async function fetchTrial(wanted) {
  const headers = { "content-type": "application/json" };
  const response = await fetch("/api/demo/trials", { method: "POST", headers, body: JSON.stringify(wanted) });
  const { data, error } = await response.json();
  if (error) throw new Error(error);
  return data;
}

/** @param {Form} form @param {Trial} trial */
function fill(form, { address, idempotencyKey, type, body }) {
  form.address.value = address;
  form.idempotencyKey.value = idempotencyKey ?? "";
  form.idempotencyKey.closest("label")?.toggleAttribute("hidden", idempotencyKey === null);
  form.body.value = body;
  form.body.setAttribute("rows", String(Math.min(16, body.split("\n").length + 1)));
  form.body.closest("label")?.toggleAttribute("hidden", type === null);
  form.send.disabled = false;
}

/** @param {Form} form @param {Trial} trial @param {string | undefined} method */
function send(form, { key, type, base64 }, method) {
  const headers = new Headers({ authorization: `Bearer ${key}` });
  if (form.idempotencyKey.value) headers.set("idempotency-key", form.idempotencyKey.value);
  if (type) headers.set("content-type", type);
  const text = form.body.value;
  const body = base64 ? Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)) : text;
  // Without the dashboard's cookie, so that only the key counts.
  return fetch(form.address.value.trim(), { method, headers, body: type && body, credentials: "omit" });
}

/** @param {Response} response */
async function textOf(response) {
  const type = response.headers.get("content-type") ?? "";
  if (type.includes("json")) return JSON.stringify(await response.json(), null, 2);
  if (type.startsWith("text/")) return response.text();
  return `A file of ${(await response.blob()).size} bytes (${type}).`;
}
