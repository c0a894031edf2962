import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/**
 * One name for a visitor, however their network address is written, or undefined if this is no address.
 * Some proxies add the port, which changes with each connection, and an IPv6 subscriber holds a whole /64.
 */
export function visitorOf(written: string): string | undefined {
  const text = [written, /^\[(.+)\](?::\d+)?$/.exec(written)?.[1], /^(.+):\d+$/.exec(written)?.[1]]
    .map((candidate = "") => candidate.replace(/%.*/, ""))
    .find(isIP);
  if (!text) return undefined;

  const address = ipaddr.process(text);
  if (address.kind() === "ipv4") return address.toString();
  // A translator in front of an IPv6-only server puts every IPv4 visitor into one /96.
  if (address.range() === "rfc6052") return ipaddr.fromByteArray(address.toByteArray().slice(12)).toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`)}/64`;
}
