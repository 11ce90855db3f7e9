import { type AddressInfo, isIPv6 } from "node:net";

/** These stand for every address of the machine, and no browser opens them. */
const LOOPBACK_WITHIN: Readonly<Partial<Record<string, string>>> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

/** Where a program on this machine reaches a server that is bound to this address. */
export function urlOf({ address, port }: AddressInfo): string {
  const host = LOOPBACK_WITHIN[address] ?? address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** What to tell whoever has bound a server to more than loopback. */
export function exposureOf({ address }: AddressInfo): string | undefined {
  if (/^(::1$|(::ffff:)?127\.)/.test(address)) return undefined;
  const where = address in LOOPBACK_WITHIN ? "any address of this machine" : address;
  return `Whoever can reach ${where} may use this server. It has no login, throttle or TLS.`;
}

/** Why a server could not listen, from the system's error code. */
export function listenFailure(code: string | undefined, host: string, port: number): string {
  if (code === "EADDRINUSE") return `Port ${port} is already in use. Set PORT to another.`;
  if (code === "EACCES") return `Port ${port} cannot be used (${code}). Set PORT to another.`;
  return `Cannot listen on ${host} (${code}). Give --host an address of this machine.`;
}
