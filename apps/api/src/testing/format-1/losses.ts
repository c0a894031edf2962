/**
 * What `old` held and `now` does not, a line for each. Additions are no loss: an object may gain fields, and
 * a list may gain entries so long as the old ones keep their order.
 */
export function losses(old, now, at = "") {
  if (Array.isArray(old) && Array.isArray(now)) return listLosses(old, now, at);
  if (isRecord(old) && isRecord(now))
    return Object.keys(old).flatMap((name) => losses(old[name], now[name], `${at}.${name}`));
  return old === now ? [] : [`${at}: was ${brief(old)}, is ${brief(now)}`];
}

function listLosses(old, now, at) {
  if (old.length === now.length)
    return old.flatMap((entry, index) => losses(entry, now[index], `${at}[${index}]`));
  let next = 0;
  return old.flatMap((entry, index) => {
    const found = now.findIndex((other, place) => place >= next && losses(entry, other).length === 0);
    if (found < 0) return [`${at}[${index}]: lost ${brief(entry)}`];
    next = found + 1;
    return [];
  });
}

const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const brief = (value) => JSON.stringify(value)?.slice(0, 200) ?? "missing";
