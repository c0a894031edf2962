import { expect, test } from "vitest";
import { isInternalAddress, namesInternalAddress } from "./internal-address.ts";

test.each([
  ...[
    "0.0.0.0",
    "10.1.2.3",
    "100.64.0.1",
    "127.0.0.2",
    "169.254.1.1",
    "172.16.0.0",
    "172.31.255.255",
    "192.168.1.1",
  ],
  ...["224.0.0.1", "255.255.255.255", "::", "::1", "fe80::1", "fd00::1", "ff02::1"],
  ...["::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "2001::1"],
])("%s is internal", (address) => {
  expect(isInternalAddress(address)).toBe(true);
});

test.each(["9.255.255.255", "11.0.0.0", "100.128.0.0", "172.15.255.255", "172.32.0.0", "2606:4700::1"])(
  "%s is public",
  (address) => {
    expect(isInternalAddress(address)).toBe(false);
  },
);

test.each([
  ["http://2130706433/", true],
  ["http://0x7f.1/", true],
  ["http://[::ffff:7f00:1]/", true],
  ["https://11.0.0.1/", false],
  ["https://example.com/", false],
])("whether %s spells an internal address: %s", (url, internal) => {
  expect(namesInternalAddress(new URL(url))).toBe(internal);
});
