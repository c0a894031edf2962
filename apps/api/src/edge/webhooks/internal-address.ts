import { BlockList, isIP, isIPv4 } from "node:net";

/** IANA's special-purpose ranges, multicast, and the public-looking address of Azure's platform. */
const specialIpv4 = listOf("ipv4", [
  "0.0.0.0/8",
  "10.0.0.0/8",
  "100.64.0.0/10",
  "127.0.0.0/8",
  "168.63.129.16/32",
  "169.254.0.0/16",
  "172.16.0.0/12",
  "192.0.0.0/24",
  "192.0.2.0/24",
  "192.88.99.0/24",
  "192.168.0.0/16",
  "198.18.0.0/15",
  "198.51.100.0/24",
  "203.0.113.0/24",
  "224.0.0.0/3",
]);

/** Only global unicast is public, less its ranges that are reserved or that wrap an IPv4 address. */
const globalIpv6 = listOf("ipv6", ["2000::/3"]);
const specialIpv6 = listOf("ipv6", ["2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20"]);

export function isInternalAddress(address: string): boolean {
  if (isIPv4(address)) return specialIpv4.check(address, "ipv4");
  return !globalIpv6.check(address, "ipv6") || specialIpv6.check(address, "ipv6");
}

/** Whether the URL itself spells out an internal address. A name is judged when it is resolved. */
export function namesInternalAddress({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, "");
  return isIP(host) !== 0 && isInternalAddress(host);
}

function listOf(family: "ipv4" | "ipv6", subnets: string[]): BlockList {
  const list = new BlockList();
  for (const [network = "", prefix] of subnets.map((subnet) => subnet.split("/"))) {
    list.addSubnet(network, Number(prefix), family);
  }
  return list;
}
