// Carves the passages, by Kruskal's algorithm.
import type { Random } from "../../../../core/random.ts";
import type { Settings } from "../../about.ts";
import {
  crossesEdge,
  type Direction,
  type Exits,
  neighbour,
  OPPOSITE,
  waysOf,
} from "../../grid.ts";

export type Shape = Pick<Settings, "rows" | "columns" | "wrap" | "interconnectivity">;

/** Not a pair of places: in a wrapping grid two wide, two edges join the same pair. */
type Edge = { readonly at: number; readonly way: Direction };

/** How many edges a spanning tree leaves over. */
export function mostInterconnectivity({ rows, columns, wrap }: Shape): number {
  return wrap ? rows * columns + 1 : (rows - 1) * (columns - 1);
}

export function carve(shape: Shape, random: Random): Exits[] {
  const exits = new Array<Exits>(shape.rows * shape.columns).fill("");
  const open = ({ at, way }: Edge): void => {
    exits[at] += way;
    exits[neighbour(shape, at, way)] += OPPOSITE[way];
  };
  const join = joiner(exits.length);
  const leftovers: Edge[] = [];
  for (const edge of random.shuffle(edgesOf(shape))) {
    if (join(edge.at, neighbour(shape, edge.at, edge.way))) open(edge);
    else leftovers.push(edge);
  }
  random.shuffle(leftovers).slice(0, shape.interconnectivity).forEach(open);
  return exits.map((letters) => waysOf(letters).join(""));
}

function edgesOf(shape: Shape): Edge[] {
  const edges: Edge[] = [];
  for (let at = 0; at < shape.rows * shape.columns; at++) {
    edges.push({ at, way: "E" }, { at, way: "S" });
  }
  return edges.filter(({ at, way }) => shape.wrap || !crossesEdge(shape, at, way));
}

/** Union-find: joins two places, and says whether they were apart until now. */
function joiner(places: number): (one: number, other: number) => boolean {
  const parents = new Int32Array(places).map((_, at) => at);
  const rootOf = (at: number): number => {
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  return (one, other) => {
    const [root, otherRoot] = [rootOf(one), rootOf(other)];
    parents[root] = otherRoot;
    return root !== otherRoot;
  };
}
