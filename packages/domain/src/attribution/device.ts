export const devices = ["phone", "tablet", "computer"] as const;
export type Device = (typeof devices)[number];

/** By the browser's User-Agent. An iPad that asks for desktop sites says that it is a Mac. */
export function deviceOf(userAgent = ""): Device {
  if (/iPad|Tablet/.test(userAgent)) return "tablet";
  if (/Mobi|iPhone/.test(userAgent)) return "phone";
  return userAgent.includes("Android") ? "tablet" : "computer";
}

/** Search engines and speed tests open the form too, and never book. Cubot makes phones. */
export function isRobot(userAgent = ""): boolean {
  return /(?<!cu)bot\b|crawler|spider|lighthouse/i.test(userAgent);
}
