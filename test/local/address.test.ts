import { expect, test } from "vitest";
import { exposureOf, listenFailure, urlOf } from "../../infra/local/address.ts";

test.each([
  ["127.0.0.1", "http://127.0.0.1:80", undefined],
  ["::1", "http://[::1]:80", undefined],
  ["::ffff:127.0.0.1", "http://[::ffff:127.0.0.1]:80", undefined],
  ["0.0.0.0", "http://127.0.0.1:80", "any address of this machine"],
  ["::", "http://[::1]:80", "any address of this machine"],
  ["192.0.2.127", "http://192.0.2.127:80", "192.0.2.127"],
  ["2001:db8::1", "http://[2001:db8::1]:80", "2001:db8::1"],
])("a server bound to %s is at %s, and warns of %s", (address, url, exposed) => {
  const bound = { address, port: 80 };
  expect([urlOf(bound), exposureOf(bound)?.match(/reach (.*) may use/)[1]]).toEqual([url, exposed]);
});

test.each([
  ["EADDRINUSE", "Port 80 is already in use."],
  ["EACCES", "Port 80 cannot be used"],
  ["EADDRNOTAVAIL", "Cannot listen on 192.0.2.1"],
])("%s is put down to the port or to the host", (code, message) => {
  expect(listenFailure(code, "192.0.2.1", 80)).toContain(message);
});
