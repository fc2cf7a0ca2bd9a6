// Generated from the tables of options by `make generate`.
import type { FormatRow, Mask, OptionRow, Position, Window } from "./types.js";
export const algorithms = ["kruskal","backtracker","prim","wilson","aldous-broder","hunt-and-kill","growing-tree","eller","sidewinder","binary-tree","division"] as const;
export type Algorithm = (typeof algorithms)[number];
export const shapes = ["square","hex","triangle","octagon","circle"] as const;
export type Shape = (typeof shapes)[number];
export const methods = ["tremaux","bfs","astar","left-hand","right-hand","dead-end","greedy","bidirectional"] as const;
export type Method = (typeof methods)[number];
export const formatNames = ["unicode","ascii","blocks","csv","json","maze","png","svg","pdf","gif","tmj","glb","stl","micromouse","movingai"] as const;
export type Format = (typeof formatNames)[number];
export const shown = ["shapes","levels","crossings","path","colours","marks","heat"] as const;
export type Shows = (typeof shown)[number];
export const actions = ["open","keep","close","walk","enter","back","fill","meet"] as const;
export type Action = (typeof actions)[number];
export const edgeKinds = ["wall","passage","tunnel","bridge","door","gap"] as const;
export type EdgeKind = (typeof edgeKinds)[number];
export const errorKinds = ["value","impossible","outside","unsupported","unreadable","too-large","io","cancelled"] as const;
export type ErrorKind = (typeof errorKinds)[number];

/** What maze to make. */
export interface RecipeOptions {
  /** The number of rows, or of a circle's rings. */ rows?: number | string;
  /** The number of columns. Default: as rows, or what suits the mask. */ cols?: number | string;
  /** A whole number or any text: the same seed gives the same maze. Default: random. */ seed?: number | bigint | string;
  /** The shape of the cells. Default: square. */ shape?: "square" | "hex" | "triangle" | "octagon" | "circle";
  /** How the maze is made. Default: kruskal. */ algorithm?: "kruskal" | "backtracker" | "prim" | "wilson" | "aldous-broder" | "hunt-and-kill" | "growing-tree" | "eller" | "sidewinder" | "binary-tree" | "division";
  /** Gives Kruskal's maze a grain: from -1, passages that run down, to 1, across. Default: 0. */ bias?: number | string;
  /** Floors joined by stairs. Default: 1. */ levels?: number | string;
  /** The number of open rooms. Default: 0. */ rooms?: number | string;
  /** The least and the most cells along a room's side, from 2 to 64. Default: from 2 to at most 8, to suit the maze. */ roomSize?: [min: number, max: number] | number | string;
  /** How often passages cross over and under: the share of straight corridor cells under which a tunnel is tried, from 0 to 1. Default: 0. */ weave?: number | string;
  /** The share of dead ends opened into loops, from 0 to 1. Default: 0. */ braid?: number | string;
  /** The chance with which each wall that is left opens too, from 0 to 1. Default: 0. */ percolation?: number | string;
  /** The start: ROW,COL from 0; RING,INDEX in a circle; LEVEL,ROW,COL with levels. Default: the first cell. */ start?: Position | string;
  /** The end, as a position like the start's. Default: the last cell. */ end?: Position | string;
  /** Where the start and the end go, in place of giving them. Default: default. */ ends?: "default" | "farthest" | "random" | "centre" | "center";
  /** Designs the maze to mislead this much: 1 to 10, or easy (2), medium (5), hard (8) or extreme (10). Default: left to chance. */ difficulty?: 1 | "1" | 2 | "2" | "easy" | 3 | "3" | 4 | "4" | 5 | "5" | "medium" | 6 | "6" | 7 | "7" | 8 | "8" | "hard" | 9 | "9" | 10 | "10" | "extreme";
  /** Designs the solution to have this many moves, or such as 30% of the cells, to within a twentieth. Default: left to chance. */ length?: number | string;
  /** Locked doors on the way through, each with its key down a side turning before it. Default: 0. */ keys?: number | string;
  /** A maze by the rules of micromouse contests, of 16 or 32 rows. Default: false. */ contest?: boolean;
  /** Makes only this part of the maze, whose sides may then be up to 2^31. */ window?: Window | string;
}

/** The options that give a recipe its masks. */
export interface OutlineOptions {
  /** Keeps the cells under the shape in a picture. */ mask?: Blob | Uint8Array | Mask;
  /** The part of the picture that is the shape. Default: silhouette. */ maskFrom?: "silhouette" | "dark" | "light" | "opaque";
  /** Keeps the cells under this lettering. */ word?: string;
  /** Designs the solution to draw the shape in a picture. */ solutionMask?: Blob | Uint8Array | Mask;
  /** Designs the solution to spell this. */ solutionWord?: string;
}

/** How a maze is shown. */
export interface StyleOptions {
  /** Draws a shortest path, or the one that a named solver finds. A GIF shows the solver at work. Default: false. */ solve?: boolean | "tremaux" | "bfs" | "astar" | "left-hand" | "right-hand" | "dead-end" | "greedy" | "bidirectional";
  /** The colours. Default: classic; in a book, ink. */ theme?: "classic" | "ink" | "hedge" | "blueprint" | "night" | "parchment";
  /** A colour such as #fdf6e3 or navy, or transparent. In a model it is the floor's. Default: the theme's. */ background?: string;
  /** The colour of the walls. Default: the theme's. */ wallColour?: string;
  /** The colour of the path. Default: the theme's. */ pathColour?: string;
  /** Colours each cell by its distance from the start. Default: false. */ heat?: boolean;
  /** The marks on the start and the end. Default: true. */ marks?: boolean;
  /** A heading above the maze, or a book's title. */ title?: string;
  /** Names a GLB's meshes so that Godot builds their collision. Default: false. */ collision?: boolean;
  /** How many seconds a GIF plays before it rests on the result. Default: 8, or less for a small maze. */ duration?: number | string;
  /** The width in pixels of a passage in a picture, or of a map's tile. Default: 20, or less for a large maze. */ cell?: number | string;
  /** The width in pixels of a wall in a picture. Default: a fifth of a passage. */ wall?: number | string;
  /** A PDF's page: a3, a4, a5, letter, legal, or a size such as 6x9in. Add -landscape to turn it. Default: a4. */ paper?: string;
  /** The blank edge of a PDF's page, in mm, cm, in or pt. Default: 0.5in. */ margin?: number | string;
  /** The real size of a square cell with its wall. Default: 2m in GLB, 10mm in STL. */ cellSize?: number | string;
  /** The real thickness of a wall, such as 1pt or 0.3m. Default: in proportion. */ wallWidth?: number | string;
  /** The real height of a wall above the floor. Default: 2.5m in GLB, 6mm in STL. */ wallHeight?: number | string;
  /** The thickness of the plate under a 3D print. Default: 2mm. */ base?: number | string;
}

/** How a book is laid out. */
export interface LayoutOptions {
  /** Puzzles on a page. Default: 1. */ perPage?: 1 | "1" | 2 | "2" | 4 | "4" | 6 | "6";
  /** The solutions at the back. Default: true. */ solutions?: boolean;
  /** Solutions on a page. Default: the most that stay easy to read. */ solutionsPerPage?: 1 | "1" | 2 | "2" | 4 | "4" | 6 | "6";
  /** The margin at the binding. Default: 0.625in, or more in a thick book. */ gutter?: number | string;
}

/** How a file is read. */
export interface ReadingOptions {
  /** Starts here: ROW,COL from 0; RING,INDEX in a circle; LEVEL,ROW,COL with levels. To solve a grid of blocks or a picture, count blocks or pixels. */ start?: Position | string;
  /** Ends here. */ end?: Position | string;
  /** The characters that are walls in a grid of blocks; in a picture, dark or light. */ walls?: string;
  /** The symbols of the start and the end in text, such as AB or 10,20. */ marks?: string;
  /** Takes only these cells. Positions are then cells, counted from their corner. */ window?: Window | string;
}

/** How a file is solved. */
export interface SolvingOptions {
  /** How to search; bfs, astar, dead-end and bidirectional find a shortest path. Default: bfs. */ method?: "tremaux" | "bfs" | "astar" | "left-hand" | "right-hand" | "dead-end" | "greedy" | "bidirectional";
}

/** Each table's rows, for building forms. */
export const options: Record<"recipe" | "outline" | "style" | "layout" | "reading" | "solving", OptionRow[]> = {
  recipe: [
    {"key":"rows","kind":"whole","label":"Rows","group":"Grid","help":"The number of rows, or of a circle's rings.","default":"","example":"20","choices":[],"range":[1.0,2147483648.0],"allowsWindow":true},
    {"key":"cols","kind":"whole","label":"Columns","group":"Grid","help":"The number of columns.","default":"as rows, or what suits the mask","example":"30","choices":[],"range":[1.0,2147483648.0],"allowsWindow":true},
    {"key":"seed","kind":"seed","label":"Seed","group":"Grid","help":"A whole number or any text: the same seed gives the same maze.","default":"random","example":"7","choices":[],"allowsWindow":true},
    {"key":"shape","kind":"choice","label":"Shape","group":"Grid","help":"The shape of the cells.","default":"square","example":"hex","choices":[{"name":"square","label":"Square","help":"Squares."},{"name":"hex","label":"Hex","help":"Hexagons with a corner at the top; odd rows lie half a cell to the right."},{"name":"triangle","label":"Triangle","help":"Triangles, which point up where row plus column is even."},{"name":"octagon","label":"Octagon","help":"Octagons where row plus column is even, and small squares between them."},{"name":"circle","label":"Circle","help":"Rings round one centre cell."}],"allowsWindow":false},
    {"key":"algorithm","kind":"choice","label":"Algorithm","group":"Grid","help":"How the maze is made.","default":"kruskal","example":"prim","choices":[{"name":"kruskal","label":"Kruskal","help":"Joins separate sets in random order. Many short dead ends."},{"name":"backtracker","label":"Backtracker","help":"Runs until it is stuck, then backs up. Long winding corridors."},{"name":"prim","label":"Prim","help":"Grows outward from one cell. The most dead ends."},{"name":"wilson","label":"Wilson","help":"Random walks with their loops erased. Every maze is as likely."},{"name":"aldous-broder","label":"Aldous-Broder","help":"One long random walk. Every maze is as likely; the slowest."},{"name":"hunt-and-kill","label":"Hunt and kill","help":"Walks until stuck, then hunts for a new start. The fewest dead ends."},{"name":"growing-tree","label":"Growing tree","help":"Grows from its newest cell or a random one, on a coin's toss."},{"name":"eller","label":"Eller","help":"Works one row at a time. Squares only."},{"name":"sidewinder","label":"Sidewinder","help":"Runs of cells, each with one way up. Squares only."},{"name":"binary-tree","label":"Binary tree","help":"Each cell opens up or to the right. Squares only."},{"name":"division","label":"Division","help":"Halves rooms with walls that have one gap. Squares only."}],"allowsWindow":false},
    {"key":"bias","kind":"number","label":"Grain","group":"Twists","help":"Gives Kruskal's maze a grain: from -1, passages that run down, to 1, across.","default":"0","example":"-0.5","choices":[],"range":[-1.0,1.0],"allowsWindow":false},
    {"key":"levels","kind":"whole","label":"Levels","group":"Twists","help":"Floors joined by stairs.","default":"1","example":"2","choices":[],"range":[1.0,2147483648.0],"allowsWindow":false},
    {"key":"rooms","kind":"whole","label":"Rooms","group":"Twists","help":"The number of open rooms.","default":"0","example":"3","choices":[],"allowsWindow":false},
    {"key":"roomSize","kind":"range","label":"Room size","group":"Twists","help":"The least and the most cells along a room's side, from 2 to 64.","default":"from 2 to at most 8, to suit the maze","example":"3-4","choices":[],"allowsWindow":false},
    {"key":"weave","kind":"share","label":"Crossings","group":"Twists","help":"How often passages cross over and under: the share of straight corridor cells under which a tunnel is tried, from 0 to 1.","default":"0","example":"0.5","choices":[],"allowsWindow":false},
    {"key":"braid","kind":"share","label":"Loops","group":"Twists","help":"The share of dead ends opened into loops, from 0 to 1.","default":"0","example":"0.5","choices":[],"allowsWindow":false},
    {"key":"percolation","kind":"share","label":"Gaps","group":"Twists","help":"The chance with which each wall that is left opens too, from 0 to 1.","default":"0","example":"0.1","choices":[],"allowsWindow":false},
    {"key":"start","kind":"position","label":"Start","group":"The way through","help":"The start: ROW,COL from 0; RING,INDEX in a circle; LEVEL,ROW,COL with levels.","default":"the first cell","example":"0,3","choices":[],"allowsWindow":true},
    {"key":"end","kind":"position","label":"End","group":"The way through","help":"The end, as a position like the start's.","default":"the last cell","example":"5,3","choices":[],"allowsWindow":true},
    {"key":"ends","kind":"choice","label":"Ends","group":"The way through","help":"Where the start and the end go, in place of giving them.","default":"default","example":"farthest","choices":[{"name":"default","label":"First and last","help":"The first cell and the last; in a circle, from the rim to the centre."},{"name":"farthest","label":"Farthest apart","help":"The two cells on the border that are the longest walk apart."},{"name":"random","label":"Random","help":"Two different cells, all pairs being as likely."},{"name":"centre","label":"To the centre","help":"From the border to the middle."}],"allowsWindow":false},
    {"key":"difficulty","kind":"choice","label":"Difficulty","group":"The way through","help":"Designs the maze to mislead this much: 1 to 10, or easy (2), medium (5), hard (8) or extreme (10).","default":"left to chance","example":"8","choices":[{"name":"1","label":"1","help":"For a first maze: almost every wrong turn is seen through at a glance."},{"name":"2","label":"2, easy","help":"For a child of four."},{"name":"3","label":"3","help":"A few short wrong turns."},{"name":"4","label":"4","help":"Several wrong turns."},{"name":"5","label":"5, medium","help":"Wrong turns that take a while to see through."},{"name":"6","label":"6","help":"Deep wrong turns."},{"name":"7","label":"7","help":"Deep wrong turns, at the places that tempt."},{"name":"8","label":"8, hard","help":"The way turns back, and the wrong turns wind."},{"name":"9","label":"9","help":"Most of the page is winding wrong turns."},{"name":"10","label":"10, extreme","help":"As misleading as it can be made."}],"allowsWindow":false},
    {"key":"length","kind":"length","label":"Length","group":"The way through","help":"Designs the solution to have this many moves, or such as 30% of the cells, to within a twentieth.","default":"left to chance","example":"40%","choices":[],"allowsWindow":false},
    {"key":"keys","kind":"whole","label":"Keys","group":"The way through","help":"Locked doors on the way through, each with its key down a side turning before it.","default":"0","example":"2","choices":[],"range":[0.0,99.0],"allowsWindow":false},
    {"key":"contest","kind":"switch","label":"Micromouse contest","group":"The way through","help":"A maze by the rules of micromouse contests, of 16 or 32 rows.","default":"false","example":"true","choices":[],"allowsWindow":false},
    {"key":"window","kind":"window","label":"Window","group":"Part of a larger maze","help":"Makes only this part of the maze, whose sides may then be up to 2^31.","default":"","example":"0,0,8,8","choices":[],"allowsWindow":true},
  ],
  outline: [
    {"key":"mask","kind":"picture","label":"Picture","group":"Outline","help":"Keeps the cells under the shape in a picture.","default":"","example":"heart.png","choices":[]},
    {"key":"maskFrom","kind":"choice","label":"Shape from","group":"Outline","help":"The part of the picture that is the shape.","default":"silhouette","example":"dark","choices":[{"name":"silhouette","label":"Silhouette","help":"The shape that it shows, filled and cropped."},{"name":"dark","label":"Dark parts","help":"Opaque pixels that are less than half bright."},{"name":"light","label":"Light parts","help":"Opaque pixels that are at least half bright."},{"name":"opaque","label":"Opaque parts","help":"Pixels that are at least half opaque."}]},
    {"key":"word","kind":"text","label":"Word","group":"Outline","help":"Keeps the cells under this lettering.","default":"","example":"Hi","choices":[]},
    {"key":"solutionMask","kind":"picture","label":"Hidden picture","group":"Drawn solution","help":"Designs the solution to draw the shape in a picture.","default":"","example":"heart.png","choices":[]},
    {"key":"solutionWord","kind":"text","label":"Hidden word","group":"Drawn solution","help":"Designs the solution to spell this.","default":"","example":"Hi","choices":[]},
  ],
  style: [
    {"key":"solve","kind":"switchOrChoice","label":"Solution","group":"Look","help":"Draws a shortest path, or the one that a named solver finds. A GIF shows the solver at work.","default":"false","example":"bfs","choices":[{"name":"tremaux","label":"Trémaux","help":"Follows one corridor as far as it goes, and backs out of dead ends. With loops its path may not be the shortest."},{"name":"bfs","label":"Breadth first","help":"Floods outward from the start, and finds a shortest path."},{"name":"astar","label":"A*","help":"Floods towards the end first, and finds a shortest path."},{"name":"left-hand","label":"Left hand","help":"Keeps its left hand on the wall. With loops it may go in a circle, and then gives up."},{"name":"right-hand","label":"Right hand","help":"Keeps its right hand on the wall. With loops it may go in a circle, and then gives up."},{"name":"dead-end","label":"Dead-end filling","help":"Fills every dead end, and finds a shortest path through what is left."},{"name":"greedy","label":"Greedy","help":"Always goes on from the cell that looks nearest to the end. With loops its path may not be the shortest."},{"name":"bidirectional","label":"Bidirectional","help":"Floods from both ends until they meet, and finds a shortest path."}]},
    {"key":"theme","kind":"choice","label":"Theme","group":"Look","help":"The colours.","default":"classic; in a book, ink","example":"night","choices":[{"name":"classic","label":"Classic","help":"Dark walls on white, with coloured marks."},{"name":"ink","label":"Ink","help":"Black and grey alone, for print. Books use it unless told otherwise."},{"name":"hedge","label":"Hedge","help":"Green hedges on gravel."},{"name":"blueprint","label":"Blueprint","help":"White lines on blue."},{"name":"night","label":"Night","help":"Pale walls on near black."},{"name":"parchment","label":"Parchment","help":"Brown ink on old paper."}]},
    {"key":"background","kind":"colour","label":"Background","group":"Look","help":"A colour such as #fdf6e3 or navy, or transparent. In a model it is the floor's.","default":"the theme's","example":"#fdf6e3","choices":[]},
    {"key":"wallColour","kind":"colour","label":"Wall colour","group":"Look","help":"The colour of the walls.","default":"the theme's","example":"navy","choices":[]},
    {"key":"pathColour","kind":"colour","label":"Path colour","group":"Look","help":"The colour of the path.","default":"the theme's","example":"teal","choices":[]},
    {"key":"heat","kind":"switch","label":"Heat map","group":"Look","help":"Colours each cell by its distance from the start.","default":"false","example":"true","choices":[]},
    {"key":"marks","kind":"switch","label":"Marks","group":"Look","help":"The marks on the start and the end.","default":"true","example":"false","choices":[]},
    {"key":"title","kind":"text","label":"Title","group":"Look","help":"A heading above the maze, or a book's title.","default":"","example":"Lost","choices":[]},
    {"key":"collision","kind":"switch","label":"Collision","group":"Look","help":"Names a GLB's meshes so that Godot builds their collision.","default":"false","example":"true","choices":[]},
    {"key":"duration","kind":"number","label":"Seconds","group":"Look","help":"How many seconds a GIF plays before it rests on the result.","default":"8, or less for a small maze","example":"2","choices":[],"range":[0.1,120.0]},
    {"key":"cell","kind":"whole","label":"Passage, in pixels","group":"Size","help":"The width in pixels of a passage in a picture, or of a map's tile.","default":"20, or less for a large maze","example":"31","choices":[],"range":[1.0,4096.0]},
    {"key":"wall","kind":"whole","label":"Wall, in pixels","group":"Size","help":"The width in pixels of a wall in a picture.","default":"a fifth of a passage","example":"7","choices":[],"range":[1.0,4096.0]},
    {"key":"paper","kind":"text","label":"Paper","group":"Size","help":"A PDF's page: a3, a4, a5, letter, legal, or a size such as 6x9in. Add -landscape to turn it.","default":"a4","example":"letter","choices":[]},
    {"key":"margin","kind":"length","label":"Margin","group":"Size","help":"The blank edge of a PDF's page, in mm, cm, in or pt.","default":"0.5in","example":"1in","choices":[]},
    {"key":"cellSize","kind":"length","label":"Cell size","group":"Size","help":"The real size of a square cell with its wall.","default":"2m in GLB, 10mm in STL","example":"30mm","choices":[]},
    {"key":"wallWidth","kind":"length","label":"Wall width","group":"Size","help":"The real thickness of a wall, such as 1pt or 0.3m.","default":"in proportion","example":"3mm","choices":[]},
    {"key":"wallHeight","kind":"length","label":"Wall height","group":"Size","help":"The real height of a wall above the floor.","default":"2.5m in GLB, 6mm in STL","example":"9mm","choices":[]},
    {"key":"base","kind":"length","label":"Base","group":"Size","help":"The thickness of the plate under a 3D print.","default":"2mm","example":"3mm","choices":[]},
  ],
  layout: [
    {"key":"perPage","kind":"choice","label":"On a page","group":"Book","help":"Puzzles on a page.","default":"1","example":"2","choices":[{"name":"1","label":"1","help":"A page each."},{"name":"2","label":"2","help":"Half a page each."},{"name":"4","label":"4","help":"Two by two."},{"name":"6","label":"6","help":"Two by three."}]},
    {"key":"solutions","kind":"switch","label":"Solutions","group":"Book","help":"The solutions at the back.","default":"true","example":"false","choices":[]},
    {"key":"solutionsPerPage","kind":"choice","label":"Solutions on a page","group":"Book","help":"Solutions on a page.","default":"the most that stay easy to read","example":"2","choices":[{"name":"1","label":"1","help":"A page each."},{"name":"2","label":"2","help":"Half a page each."},{"name":"4","label":"4","help":"Two by two."},{"name":"6","label":"6","help":"Two by three."}]},
    {"key":"gutter","kind":"length","label":"Gutter","group":"Book","help":"The margin at the binding.","default":"0.625in, or more in a thick book","example":"1in","choices":[]},
  ],
  reading: [
    {"key":"start","kind":"position","label":"Start","group":"Reading","help":"Starts here: ROW,COL from 0; RING,INDEX in a circle; LEVEL,ROW,COL with levels. To solve a grid of blocks or a picture, count blocks or pixels.","default":"","example":"1,1","choices":[]},
    {"key":"end","kind":"position","label":"End","group":"Reading","help":"Ends here.","default":"","example":"3,5","choices":[]},
    {"key":"walls","kind":"symbols","label":"Walls","group":"Reading","help":"The characters that are walls in a grid of blocks; in a picture, dark or light.","default":"","example":"#","choices":[]},
    {"key":"marks","kind":"symbols","label":"Marks","group":"Reading","help":"The symbols of the start and the end in text, such as AB or 10,20.","default":"","example":"AB","choices":[]},
    {"key":"window","kind":"window","label":"Window","group":"Reading","help":"Takes only these cells. Positions are then cells, counted from their corner.","default":"","example":"0,0,8,8","choices":[]},
  ],
  solving: [
    {"key":"method","kind":"choice","label":"Method","group":"Reading","help":"How to search; bfs, astar, dead-end and bidirectional find a shortest path.","default":"bfs","example":"tremaux","choices":[{"name":"tremaux","label":"Trémaux","help":"Follows one corridor as far as it goes, and backs out of dead ends. With loops its path may not be the shortest."},{"name":"bfs","label":"Breadth first","help":"Floods outward from the start, and finds a shortest path."},{"name":"astar","label":"A*","help":"Floods towards the end first, and finds a shortest path."},{"name":"left-hand","label":"Left hand","help":"Keeps its left hand on the wall. With loops it may go in a circle, and then gives up."},{"name":"right-hand","label":"Right hand","help":"Keeps its right hand on the wall. With loops it may go in a circle, and then gives up."},{"name":"dead-end","label":"Dead-end filling","help":"Fills every dead end, and finds a shortest path through what is left."},{"name":"greedy","label":"Greedy","help":"Always goes on from the cell that looks nearest to the end. With loops its path may not be the shortest."},{"name":"bidirectional","label":"Bidirectional","help":"Floods from both ends until they meet, and finds a shortest path."}]},
  ],
};

export const formats: FormatRow[] = [
  {"name":"unicode","label":"Unicode","help":"Box-drawing characters.","extension":"txt","isBinary":false,"shows":["path"],"options":["solve"]},
  {"name":"ascii","label":"ASCII","help":"Plus signs, dashes and bars.","extension":"txt","isBinary":false,"shows":["path"],"options":["solve"]},
  {"name":"blocks","label":"Blocks","help":"A character a block, with # for a wall.","extension":"txt","isBinary":false,"shows":["path"],"options":["solve"]},
  {"name":"csv","label":"CSV","help":"A number a block, with 1 for a wall.","extension":"csv","isBinary":false,"shows":[],"options":[]},
  {"name":"json","label":"JSON","help":"Centres, passages and walls, for programs that do their own drawing.","extension":"json","isBinary":false,"shows":["shapes","levels","crossings","path"],"options":["solve"]},
  {"name":"maze","label":".maze","help":"Hedgerow's own file, which holds any maze whole.","extension":"maze","isBinary":true,"shows":["shapes","levels","crossings"],"options":[]},
  {"name":"png","label":"PNG","help":"A picture.","extension":"png","isBinary":true,"shows":["shapes","levels","crossings","path","colours","marks","heat"],"options":["solve","theme","background","wallColour","pathColour","heat","marks","title","cell","wall"]},
  {"name":"svg","label":"SVG","help":"A picture for drawing programs and laser cutters.","extension":"svg","isBinary":false,"shows":["shapes","levels","crossings","path","colours","marks","heat"],"options":["solve","theme","background","wallColour","pathColour","heat","marks","title","cell","wall","cellSize","wallWidth"]},
  {"name":"pdf","label":"PDF","help":"One page to print.","extension":"pdf","isBinary":true,"shows":["shapes","levels","crossings","path","colours","marks","heat"],"options":["solve","theme","background","wallColour","pathColour","heat","marks","title","paper","margin","wallWidth"]},
  {"name":"gif","label":"GIF","help":"The generator at work or, with the solution, the solver.","extension":"gif","isBinary":true,"shows":["shapes","levels","crossings","path","colours","marks"],"options":["solve","theme","background","wallColour","pathColour","marks","title","duration","cell","wall"]},
  {"name":"tmj","label":"Tiled","help":"A tile map for the Tiled editor and the engines that read it, with its tileset.","extension":"tmj","isBinary":false,"shows":["path","colours"],"options":["solve","theme","background","wallColour","pathColour","cell"]},
  {"name":"glb","label":"GLB","help":"A model for Three.js, Godot and Blender, in metres.","extension":"glb","isBinary":true,"shows":["shapes","levels","crossings","path","colours"],"options":["solve","theme","background","wallColour","pathColour","collision","cellSize","wallWidth","wallHeight"]},
  {"name":"stl","label":"STL","help":"One solid for a 3D printer, in millimetres.","extension":"stl","isBinary":true,"shows":["shapes","crossings"],"options":["cellSize","wallWidth","wallHeight","base"]},
  {"name":"micromouse","label":"Micromouse","help":"The text form of micromouse contest mazes.","extension":"txt","isBinary":false,"shows":[],"options":[]},
  {"name":"movingai","label":"Moving AI","help":"A map for the Moving AI pathfinding benchmarks.","extension":"map","isBinary":false,"shows":[],"options":[]},
];
