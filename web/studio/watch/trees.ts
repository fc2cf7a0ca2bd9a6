// Lays out the trees of Kruskal's forest. Units are the distances between nodes.
import type { Cell, Forest } from "hedgerow";

const MOST_TREES = 24;
/** A node shows this many children, or more if the last step passed them. */
const MOST_CHILDREN = 6;

export interface Node {
  /** None for the one that stands for `more` cells that are not drawn. */
  cell?: Cell;
  more?: number;
  x: number;
  depth: number;
  parent?: Node;
}

export interface Tree {
  root: Cell;
  size: number;
  /** Whether the last step looked at it. */
  isInvolved: boolean;
  nodes: Node[];
  width: number;
  height: number;
}

/** The trees of the last step, then the largest others that have more than one cell. */
export function treesOf({ parents, finds }: Forest): Tree[] {
  const involved = new Set(finds.flat());
  const children = new Map<Cell, Cell[]>();
  parents.forEach((parent, cell) => {
    if (parent >= 0) (children.get(parent) ?? children.set(parent, []).get(parent)!).push(cell);
  });
  const sizeOf = (cell: Cell): number => children.get(cell)?.reduce((sum, it) => sum + sizeOf(it), 1) ?? 1;
  const rank = (cell: Cell): number => (involved.has(cell) ? Infinity : sizeOf(cell));

  function layOut(root: Cell): Tree {
    const nodes: Node[] = [];
    let width = 0;
    function place(cell: Cell, depth: number, parent?: Node): Node {
      const [node, all] = [{ cell, x: 0, depth, parent }, children.get(cell) ?? []];
      const room = depth ? MOST_CHILDREN / 2 : MOST_CHILDREN;
      const isCut = all.length > room || width > 2 * MOST_CHILDREN;
      const shown = all
        .toSorted((a, b) => rank(b) - rank(a) || a - b)
        .filter((child, nth) => !isCut || involved.has(child) || (nth < room - 1 && width < MOST_CHILDREN))
        .sort((a, b) => a - b);
      const below = shown.map((child) => place(child, depth + 1, node));
      const more = shown.reduce((left, child) => left - sizeOf(child), sizeOf(cell) - 1);
      if (more) below.push(nodes[nodes.push({ more, x: width++, depth: depth + 1, parent: node }) - 1]);
      node.x = below.length ? (below[0].x + below.at(-1)!.x) / 2 : width++;
      nodes.push(node);
      return node;
    }
    place(root, 0);
    const height = 1 + Math.max(...nodes.map(({ depth }) => depth));
    return { root, size: -parents[root], isInvolved: involved.has(root), nodes, width, height };
  }

  return [...children.keys()]
    .filter((cell) => parents[cell] < 0)
    .sort((a, b) => Number(involved.has(b)) - Number(involved.has(a)) || parents[a] - parents[b] || a - b)
    .slice(0, MOST_TREES)
    .map(layOut);
}
