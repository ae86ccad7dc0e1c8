// Which addresses this machine has, and which of them a guest should use.
export type Interface = {
  readonly name: string;
  readonly address: string;
  readonly family: string;
};

/** Containers, virtual machines and VPNs, by the names that Linux, macOS and Windows give them. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|flannel|cali|podman|u?tun|tap|wg|ppp|ipsec|zt|tailscale|bridge|awdl|llw|anpi)|virtual|vmware|vpn|wsl|wireguard|zerotier/i;

export function isLoopback(address: string): boolean {
  return /^(127\.|::ffff:127\.|::1$|localhost$)/.test(address);
}

function isWildcard(bind: string | null): boolean {
  return bind === null || bind === "0.0.0.0" || bind === "::";
}

/** The likeliest address for a phone on the same network comes first. */
export function rankAddresses(interfaces: readonly Interface[]): Interface[] {
  return interfaces.filter(({ family, address }) => family === "IPv4" && !isLoopback(address))
    .sort((a, b) => unlikeliness(a) - unlikeliness(b));
}

function unlikeliness({ name, address }: Interface): number {
  const ranges = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/];
  const range = ranges.findIndex((pattern) => pattern.test(address));
  return (VIRTUAL.test(name) ? 10 : 0) + (range === -1 ? 20 : range);
}

function urlOf(address: string, port: number): string {
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

export type Whereabouts = {
  readonly url: string;
  readonly port: number;
  /** The table's other addresses, each with its interface's name. */
  readonly otherUrls: readonly string[];
  readonly onLoopback: boolean;
  /** The IPv4 addresses at which other machines can reach the table. */
  readonly lanAddresses: readonly string[];
};

export function whereabouts(
  bind: string | null,
  port: number,
  interfaces: readonly Interface[],
): Whereabouts {
  const only = isWildcard(bind) ? null : bind;
  const reachable = rankAddresses(interfaces).filter(({ address }) => !only || address === only);
  const address = only ?? reachable[0]?.address ?? "127.0.0.1";
  return {
    url: urlOf(address, port),
    port,
    otherUrls: reachable.slice(1).map(({ name, address }) => `${urlOf(address, port)} (${name})`),
    onLoopback: isLoopback(address),
    lanAddresses: reachable.map(({ address }) => address),
  };
}
