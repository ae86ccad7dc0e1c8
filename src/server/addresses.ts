// Which addresses this machine has, and which of them a guest should use.
export type Interface = {
  readonly name: string;
  readonly address: string;
  readonly family: string;
  readonly mac?: string;
};

export type Preferred = { readonly chosen?: string | null; readonly routed?: string | null };

/** Containers, virtual machines and VPNs, by the names that Linux, macOS and Windows give them. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|flannel|cali|podman|u?tun|tap|wg|ppp|ipsec|zt|tailscale|bridge|awdl|llw|anpi)|virtual|vmware|vpn|wsl|wireguard|zerotier/i;

const VIRTUALBOX_HOST = "192.168.56.1";
/** Commonest first. The last is any address but one that a computer gave itself for want of a network. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/];
/** VirtualBox, VMware, Hyper-V, Parallels and Docker, whose adapters Windows may call "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42):/i;

export function isLoopback(address: string): boolean {
  return /^(127\.|::ffff:127\.|::1$|localhost$)/.test(address);
}

export function isWildcard(bind: string | null): boolean {
  return bind === null || bind === "0.0.0.0" || bind === "::";
}

/**
 * The likeliest address for a phone on the same network comes first: the one that the owner chose,
 * then a real network's, and of those the default route's.
 */
export function rankAddresses(
  interfaces: readonly Interface[],
  { chosen, routed }: Preferred = {},
): Interface[] {
  const unlikeliness = ({ name, address, mac = "" }: Interface): number => {
    const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
    const isVirtual = VIRTUAL.test(name) || VIRTUAL_MAC.test(mac) || address === VIRTUALBOX_HOST;
    if (address === chosen) return -Infinity;
    const penalty = isVirtual ? 10 : 0;
    if (range === -1) return penalty + 20;
    return penalty + (address === routed ? -1 : range);
  };
  return interfaces.filter(({ family, address }) => family === "IPv4" && !isLoopback(address))
    .sort((a, b) => unlikeliness(a) - unlikeliness(b));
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
  preferred: Preferred = {},
): Whereabouts {
  const only = isWildcard(bind) ? null : bind;
  const ranked = rankAddresses(interfaces, preferred);
  const reachable = only ? ranked.filter(({ address }) => address === only) : ranked;
  const address = only ?? reachable[0]?.address ?? "127.0.0.1";
  return {
    url: urlOf(address, port),
    port,
    otherUrls: reachable.slice(1).map(({ name, address }) => `${urlOf(address, port)} (${name})`),
    onLoopback: isLoopback(address),
    lanAddresses: reachable.map(({ address }) => address),
  };
}
