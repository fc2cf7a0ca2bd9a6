// A Tiled map as an engine would draw it, from the very files that are downloaded.
import { tileset, type Maze, type Style } from "hedgerow";

const MOST_PIXELS = 2048;
const MOST_TILES = 40_000;

interface Thing {
  type: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

interface TileMap {
  width: number;
  height: number;
  tilewidth: number;
  layers: { data?: number[]; objects?: Thing[] }[];
  tilesets: { columns: number; tiles: { id: number; type: string }[] }[];
}

/** Whether it has few enough tiles to see. Widths that are no numbers are left for the library to refuse. */
export function canDrawMap({ rows, cols }: Maze, { tiles = 1 }: Style): boolean {
  const [passage, wall = 1] = String(tiles).split(",").map(Number);
  return !(rows * cols * (passage + wall) ** 2 > MOST_TILES);
}

/** As a PNG. An object is drawn with the tile of its type, or else as an outline. */
export async function drawMap(
  maze: Maze,
  style: Style,
  signal: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const map: TileMap = JSON.parse(new TextDecoder().decode(await maze.export("tmj", style, { signal })));
  const sheet = await createImageBitmap(new Blob([(await tileset(style)).png]));
  const [{ width, height, tilewidth: side }, [{ columns, tiles }]] = [map, map.tilesets];
  const shown = Math.max(1, Math.min(side, Math.floor(MOST_PIXELS / Math.max(width, height))));
  const canvas = new OffscreenCanvas(width * shown, height * shown);
  const pen = canvas.getContext("2d")!;
  pen.scale(shown / side, shown / side);
  pen.imageSmoothingEnabled = false;
  [pen.strokeStyle, pen.lineWidth] = ["#8888", side / 8];

  function draw(tile: number, x: number, y: number, across = side, down = side): void {
    pen.drawImage(
      sheet,
      (tile % columns) * side,
      Math.floor(tile / columns) * side,
      side,
      side,
      x,
      y,
      across,
      down,
    );
  }

  for (const { data = [], objects = [] } of map.layers) {
    data.forEach(
      (number, nth) => number && draw(number - 1, (nth % width) * side, Math.floor(nth / width) * side),
    );
    for (const { type, x, y, width, height } of objects) {
      const tile = tiles.find((tile) => tile.type === type);
      const area: [number, number, number, number] = width
        ? [x, y, width, height]
        : [x - side / 2, y - side / 2, side, side];
      if (tile) draw(tile.id, ...area);
      else pen.strokeRect(area[0] + side / 4, area[1] + side / 4, area[2] - side / 2, area[3] - side / 2);
    }
  }
  const png = await (await canvas.convertToBlob()).arrayBuffer();
  signal.throwIfAborted();
  return new Uint8Array(png);
}
