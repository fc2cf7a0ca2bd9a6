// Generated from the tables of options by `make generate`.
import type { FormatRow, Mask, OptionRow, Position, Window } from "./types.js";
export const algorithms = ["kruskal","backtracker","prim","wilson","aldous-broder","hunt-and-kill","growing-tree","eller","sidewinder","binary-tree","division"] as const;
export type Algorithm = (typeof algorithms)[number];
export const shapes = ["square","hex","triangle","octagon","circle"] as const;
export type Shape = (typeof shapes)[number];
export const methods = ["tremaux","bfs","astar","left-hand","right-hand","dead-end","greedy","bidirectional"] as const;
export type Method = (typeof methods)[number];
export const requirements = ["perfect","solvable","shortest","contest"] as const;
export type Requirement = (typeof requirements)[number];
export const formatNames = ["unicode","ascii","blocks","csv","json","maze","png","svg","pdf","gif","tmj","tmx","schem","glb","stl","micromouse","movingai"] as const;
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
  /** Gives the maze a built-in shape. */ outline?: "rabbit" | "bunny" | "cat" | "dog" | "elephant" | "turtle" | "fish" | "whale" | "dolphin" | "butterfly" | "duck" | "chick" | "rooster" | "dinosaur" | "t-rex" | "snail" | "pig" | "unicorn" | "teddy" | "squirrel" | "bat" | "swan" | "camel" | "car" | "truck" | "tractor" | "train" | "plane" | "rocket" | "boat" | "tree" | "snowman" | "pumpkin" | "ghost" | "leaf" | "clover" | "tulip" | "mushroom" | "sun" | "egg" | "bell" | "moon" | "heart" | "star" | "apple" | "house" | "castle" | "crown" | "carrot" | "bone";
  /** Keeps the cells under the shape in a picture. */ mask?: Blob | Uint8Array | Mask;
  /** The part of the picture that is the shape. Default: silhouette. */ maskFrom?: "silhouette" | "dark" | "light" | "opaque";
  /** Keeps the cells under this lettering. */ word?: string;
  /** A TrueType or OpenType file, for titles, captions and words. Default: DejaVu Sans Bold. */ font?: Blob | Uint8Array | string;
  /** Designs the solution to draw the shape in a picture. */ solutionMask?: Blob | Uint8Array | Mask;
  /** Designs the solution to spell this. */ solutionWord?: string;
}

/** How a maze is shown. */
export interface StyleOptions {
  /** Draws a shortest path, or the one that a named solver finds. A GIF shows the solver at work. Default: false. */ solve?: boolean | "tremaux" | "bfs" | "astar" | "left-hand" | "right-hand" | "dead-end" | "greedy" | "bidirectional";
  /** The colours. Default: classic; in a book, ink; in a map, hedge. */ theme?: "classic" | "ink" | "hedge" | "blueprint" | "night" | "parchment" | "kids";
  /** A colour such as #fdf6e3 or navy, or transparent. In a model it is the floor's. Default: the theme's. */ background?: string;
  /** The colour of the walls. Default: the theme's. */ wallColour?: string;
  /** The colour of the path. Default: the theme's. */ pathColour?: string;
  /** Colours each cell by its distance from the start. Default: false. */ heat?: boolean;
  /** Text above the maze on a page, on as many lines as it needs. */ caption?: string;
  /** A line for a name and a date at the top of a page. Default: false. */ nameLine?: boolean;
  /** Prints the maze's id under it, from which the maze and its solution can be made again. Default: false. */ showId?: boolean;
  /** How the outline of a mask or a word is drawn. Default: smooth. */ edge?: "smooth" | "cells";
  /** How the walls and the path turn. Default: sharp; in the kids theme, round. */ corners?: "sharp" | "round";
  /** A heading above the maze, or a book's title. */ title?: string;
  /** A TrueType or OpenType file, for titles, captions and words. Default: DejaVu Sans Bold. */ font?: Blob | Uint8Array | string;
  /** The marks on the start and the end. Default: true. */ marks?: boolean;
  /** The colour of the start's mark. Default: the theme's. */ startColour?: string;
  /** The colour of the end's mark. Default: the theme's. */ endColour?: string;
  /** A picture at the start: an SVG, PNG or JPEG file, or the name of a built-in one. */ startImage?: Blob | Uint8Array | string;
  /** A picture at the end, given as the start's is. */ endImage?: Blob | Uint8Array | string;
  /** Leaves no door in the outer wall. Default: false. */ closed?: boolean;
  /** Gives an SVG's walls as closed outlines, for a laser to cut round. Default: false. */ laser?: boolean;
  /** Names a GLB's meshes so that Godot builds their collision. Default: false. */ collision?: boolean;
  /** How many seconds a GIF plays before it rests on the result. Default: 8, or less for a small maze. */ duration?: number | string;
  /** The legend and the counter under a GIF. Default: true. */ legend?: boolean;
  /** The width in pixels of a passage in a picture, or of a map's tile. Default: 20, or less for a large maze; a tile, 16. */ cell?: number | string;
  /** The width in pixels of a wall in a picture. Default: a fifth of a passage. */ wall?: number | string;
  /** The page of a PDF or a PNG: a3, a4, a5, letter, legal, or a size such as 6x9in. Add -landscape to turn it. Default: a4 for a PDF. */ paper?: string;
  /** The pixels to an inch, which a PNG records. Default: 300 on paper. */ dpi?: number | string;
  /** The blank edge of a page, in mm, cm, in or pt. Default: 0.5in. */ margin?: number | string;
  /** The real size of a square cell with its wall. Default: 2m in GLB, 10mm in STL. */ cellSize?: number | string;
  /** The real thickness of a wall, such as 1pt or 0.3m. Default: in proportion. */ wallWidth?: number | string;
  /** The real height of a wall above the floor. Default: 2.5m in GLB, 6mm in STL, 3 blocks in Minecraft. */ wallHeight?: number | string;
  /** The thickness of the plate under a 3D print. Default: 2mm. */ base?: number | string;
  /** How many tiles wide a passage is, and a wall, such as 3,1. Default: 1,1. */ tiles?: number | [passage: number, wall: number] | string;
  /** A picture of your own wall tiles for a map: 16 laid out 4 x 4, or 47 laid out 12 x 4, or either in one row. */ tileset?: Blob | Uint8Array | string;
  /** Marks this many well-spread cells in a level, for its treasure or its monsters. Default: 0. */ spots?: number | string;
  /** The Minecraft block of the walls. Default: stone_bricks. */ wallBlock?: string;
  /** The Minecraft block of the floor. Default: smooth_stone. */ floorBlock?: string;
  /** The Minecraft block of a roof over the maze. */ roofBlock?: string;
}

/** How a book is laid out. */
export interface LayoutOptions {
  /** A line under the title. */ subtitle?: string;
  /** The name on the title page and the cover. */ author?: string;
  /** The text of the copyright page. */ copyright?: string;
  /** The text of a page that says how to play, above a solved example. */ instructions?: string;
  /** The list of contents, which a book has if several sections have headings. Default: true. */ contents?: boolean;
  /** A TrueType or OpenType font for captions, paragraphs and page numbers. Default: as headings. */ textFont?: Blob | Uint8Array | string;
  /** Puzzles on a page. Default: 1. */ perPage?: 1 | "1" | 2 | "2" | 4 | "4" | 6 | "6";
  /** The solutions at the back. Default: true. */ solutions?: boolean;
  /** Solutions on a page. Default: the most that stay easy to read. */ solutionsPerPage?: 1 | "1" | 2 | "2" | 4 | "4" | 6 | "6";
  /** Leaves the back of each puzzle blank, so that felt pens spoil nothing. Default: false. */ blankBacks?: boolean;
  /** The margin at the binding. Default: 0.625in, or more in a thick book. */ gutter?: number | string;
  /** Adds 0.125in for the printer to cut off, so that colours and pictures can reach the edge. Default: false. */ bleed?: boolean;
  /** The paper and ink that will be ordered, which decide the width of the spine. Default: white. */ stock?: "white" | "cream" | "colour" | "color" | "premium";
}

/** How a book's cover looks. */
export interface CoverOptions {
  /** The cover's design. Default: playful if corners are round, or else classic. */ coverDesign?: "classic" | "playful";
  /** The colour of the cover. Default: the design's. */ coverColour?: string;
  /** The colour of what stands out on the cover. Default: the design's. */ accentColour?: string;
  /** A few words in a seal on the front. */ badge?: string;
  /** The text on the back. Of several paragraphs, the first is a headline. */ blurb?: string;
  /** A picture that fills the front behind the title, in place of the maze. */ coverPicture?: Blob | Uint8Array | string;
}

/** What a section of a book has, besides a recipe and a look. */
export interface SectionOptions {
  /** The name of the section, on its first page, in the contents and at the foot of its pages. */ heading?: string;
  /** The text of its first page. */ text?: string;
  /** A picture on its first page. */ picture?: Blob | Uint8Array | string;
  /** The picture alone fills that page to its edges, and what sticks out is cut off. Default: false. */ fillPage?: boolean;
  /** The first page, with the heading, the text and the picture. Default: true. */ opener?: boolean;
  /** The number of mazes. Default: as its longest list. */ count?: number | string;
  /** An id or a maze's file, in place of a recipe. */ maze?: string;
  /** Puts a section without mazes at the very end. Default: false. */ afterSolutions?: boolean;
}

/** The words that a book prints of its own accord. */
export interface WordsOptions {
  /** Before a puzzle's number. Default: Maze. */ maze?: string;
  /** Before the numbers of a section's puzzles. Default: Mazes. */ mazes?: string;
  /** Before a solution's number. Default: Solution. */ solution?: string;
  /** The heading of the solutions. Default: Solutions. */ solutions?: string;
  /** Before the page on which a puzzle is solved. Default: Solution on page. */ seePage?: string;
  /** The heading of the contents. Default: Contents. */ contents?: string;
  /** The heading of the instructions. Default: How to Play. */ instructions?: string;
  /** On the name line. Default: Name. */ name?: string;
  /** On the name line. Default: Date. */ date?: string;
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
export const options: Record<"recipe" | "outline" | "style" | "layout" | "cover" | "section" | "words" | "reading" | "solving", OptionRow[]> = {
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
    {"key":"outline","kind":"choice","label":"Outline","group":"Outline","help":"Gives the maze a built-in shape.","default":"","example":"rabbit","choices":[{"name":"rabbit","label":"Rabbit","help":"Rabbit"},{"name":"bunny","label":"Bunny","help":"Bunny"},{"name":"cat","label":"Cat","help":"Cat"},{"name":"dog","label":"Dog","help":"Dog"},{"name":"elephant","label":"Elephant","help":"Elephant"},{"name":"turtle","label":"Turtle","help":"Turtle"},{"name":"fish","label":"Fish","help":"Fish"},{"name":"whale","label":"Whale","help":"Whale"},{"name":"dolphin","label":"Dolphin","help":"Dolphin"},{"name":"butterfly","label":"Butterfly","help":"Butterfly"},{"name":"duck","label":"Duck","help":"Duck"},{"name":"chick","label":"Chick","help":"Chick"},{"name":"rooster","label":"Rooster","help":"Rooster"},{"name":"dinosaur","label":"Dinosaur","help":"Dinosaur"},{"name":"t-rex","label":"T-rex","help":"T-rex"},{"name":"snail","label":"Snail","help":"Snail"},{"name":"pig","label":"Pig","help":"Pig"},{"name":"unicorn","label":"Unicorn","help":"Unicorn"},{"name":"teddy","label":"Teddy","help":"Teddy"},{"name":"squirrel","label":"Squirrel","help":"Squirrel"},{"name":"bat","label":"Bat","help":"Bat"},{"name":"swan","label":"Swan","help":"Swan"},{"name":"camel","label":"Camel","help":"Camel"},{"name":"car","label":"Car","help":"Car"},{"name":"truck","label":"Truck","help":"Truck"},{"name":"tractor","label":"Tractor","help":"Tractor"},{"name":"train","label":"Train","help":"Train"},{"name":"plane","label":"Plane","help":"Plane"},{"name":"rocket","label":"Rocket","help":"Rocket"},{"name":"boat","label":"Boat","help":"Boat"},{"name":"tree","label":"Tree","help":"Tree"},{"name":"snowman","label":"Snowman","help":"Snowman"},{"name":"pumpkin","label":"Pumpkin","help":"Pumpkin"},{"name":"ghost","label":"Ghost","help":"Ghost"},{"name":"leaf","label":"Leaf","help":"Leaf"},{"name":"clover","label":"Clover","help":"Clover"},{"name":"tulip","label":"Tulip","help":"Tulip"},{"name":"mushroom","label":"Mushroom","help":"Mushroom"},{"name":"sun","label":"Sun","help":"Sun"},{"name":"egg","label":"Egg","help":"Egg"},{"name":"bell","label":"Bell","help":"Bell"},{"name":"moon","label":"Moon","help":"Moon"},{"name":"heart","label":"Heart","help":"Heart"},{"name":"star","label":"Star","help":"Star"},{"name":"apple","label":"Apple","help":"Apple"},{"name":"house","label":"House","help":"House"},{"name":"castle","label":"Castle","help":"Castle"},{"name":"crown","label":"Crown","help":"Crown"},{"name":"carrot","label":"Carrot","help":"Carrot"},{"name":"bone","label":"Bone","help":"Bone"}]},
    {"key":"mask","kind":"picture","label":"Picture","group":"Outline","help":"Keeps the cells under the shape in a picture.","default":"","example":"heart.png","choices":[]},
    {"key":"maskFrom","kind":"choice","label":"Shape from","group":"Outline","help":"The part of the picture that is the shape.","default":"silhouette","example":"dark","choices":[{"name":"silhouette","label":"Silhouette","help":"The shape that it shows, filled and cropped."},{"name":"dark","label":"Dark parts","help":"Opaque pixels that are less than half bright."},{"name":"light","label":"Light parts","help":"Opaque pixels that are at least half bright."},{"name":"opaque","label":"Opaque parts","help":"Pixels that are at least half opaque."}]},
    {"key":"word","kind":"text","label":"Word","group":"Outline","help":"Keeps the cells under this lettering.","default":"","example":"Hi","choices":[]},
    {"key":"font","kind":"font","label":"Word's font","group":"Outline","help":"A TrueType or OpenType file, for titles, captions and words.","default":"DejaVu Sans Bold","example":"font.ttf","choices":[]},
    {"key":"solutionMask","kind":"picture","label":"Hidden picture","group":"Drawn solution","help":"Designs the solution to draw the shape in a picture.","default":"","example":"heart.png","choices":[]},
    {"key":"solutionWord","kind":"text","label":"Hidden word","group":"Drawn solution","help":"Designs the solution to spell this.","default":"","example":"Hi","choices":[]},
  ],
  style: [
    {"key":"solve","kind":"switchOrChoice","label":"Solution","group":"Look","help":"Draws a shortest path, or the one that a named solver finds. A GIF shows the solver at work.","default":"false","example":"bfs","choices":[{"name":"tremaux","label":"Trémaux","help":"Follows one corridor as far as it goes, and backs out of dead ends. With loops its path may not be the shortest."},{"name":"bfs","label":"Breadth first","help":"Floods outward from the start, and finds a shortest path."},{"name":"astar","label":"A*","help":"Floods towards the end first, and finds a shortest path."},{"name":"left-hand","label":"Left hand","help":"Keeps its left hand on the wall. With loops it may go in a circle, and then gives up."},{"name":"right-hand","label":"Right hand","help":"Keeps its right hand on the wall. With loops it may go in a circle, and then gives up."},{"name":"dead-end","label":"Dead-end filling","help":"Fills every dead end, and finds a shortest path through what is left."},{"name":"greedy","label":"Greedy","help":"Always goes on from the cell that looks nearest to the end. With loops its path may not be the shortest."},{"name":"bidirectional","label":"Bidirectional","help":"Floods from both ends until they meet, and finds a shortest path."}]},
    {"key":"theme","kind":"choice","label":"Theme","group":"Look","help":"The colours.","default":"classic; in a book, ink; in a map, hedge","example":"night","choices":[{"name":"classic","label":"Classic","help":"Dark walls on white, with coloured marks."},{"name":"ink","label":"Ink","help":"Black and grey alone, for print. Books use it unless told otherwise."},{"name":"hedge","label":"Hedge","help":"Green hedges on gravel."},{"name":"blueprint","label":"Blueprint","help":"White lines on blue."},{"name":"night","label":"Night","help":"Pale walls on near black."},{"name":"parchment","label":"Parchment","help":"Brown ink on old paper."},{"name":"kids","label":"Kids","help":"Thick, round walls in bright colours, for children."}]},
    {"key":"background","kind":"colour","label":"Background","group":"Look","help":"A colour such as #fdf6e3 or navy, or transparent. In a model it is the floor's.","default":"the theme's","example":"#fdf6e3","choices":[]},
    {"key":"wallColour","kind":"colour","label":"Wall colour","group":"Look","help":"The colour of the walls.","default":"the theme's","example":"navy","choices":[]},
    {"key":"pathColour","kind":"colour","label":"Path colour","group":"Look","help":"The colour of the path.","default":"the theme's","example":"teal","choices":[]},
    {"key":"heat","kind":"switch","label":"Heat map","group":"Look","help":"Colours each cell by its distance from the start.","default":"false","example":"true","choices":[]},
    {"key":"caption","kind":"prose","label":"Caption","group":"Worksheet","help":"Text above the maze on a page, on as many lines as it needs.","default":"","example":"Find the way out.","choices":[]},
    {"key":"nameLine","kind":"switch","label":"Name line","group":"Worksheet","help":"A line for a name and a date at the top of a page.","default":"false","example":"true","choices":[]},
    {"key":"showId","kind":"switch","label":"Show the id","group":"Worksheet","help":"Prints the maze's id under it, from which the maze and its solution can be made again.","default":"false","example":"true","choices":[]},
    {"key":"edge","kind":"choice","label":"Edge","group":"Look","help":"How the outline of a mask or a word is drawn.","default":"smooth","example":"cells","choices":[{"name":"smooth","label":"Smooth","help":"Along the outline of the picture or the word."},{"name":"cells","label":"Cells","help":"Along the sides of the cells."}]},
    {"key":"corners","kind":"choice","label":"Corners","group":"Look","help":"How the walls and the path turn.","default":"sharp; in the kids theme, round","example":"round","choices":[{"name":"sharp","label":"Sharp","help":"At a point."},{"name":"round","label":"Round","help":"In a curve."}]},
    {"key":"title","kind":"text","label":"Title","group":"Look","help":"A heading above the maze, or a book's title.","default":"","example":"Lost","choices":[]},
    {"key":"font","kind":"font","label":"Font","group":"Look","help":"A TrueType or OpenType file, for titles, captions and words.","default":"DejaVu Sans Bold","example":"font.ttf","choices":[]},
    {"key":"marks","kind":"switch","label":"Marks","group":"Start and end","help":"The marks on the start and the end.","default":"true","example":"false","choices":[]},
    {"key":"startColour","kind":"colour","label":"Start colour","group":"Start and end","help":"The colour of the start's mark.","default":"the theme's","example":"teal","choices":[]},
    {"key":"endColour","kind":"colour","label":"End colour","group":"Start and end","help":"The colour of the end's mark.","default":"the theme's","example":"purple","choices":[]},
    {"key":"startImage","kind":"image","label":"Start picture","group":"Start and end","help":"A picture at the start: an SVG, PNG or JPEG file, or the name of a built-in one.","default":"","example":"rabbit","choices":[{"name":"rabbit","label":"Rabbit","help":"Rabbit"},{"name":"bunny","label":"Bunny","help":"Bunny"},{"name":"cat","label":"Cat","help":"Cat"},{"name":"dog","label":"Dog","help":"Dog"},{"name":"elephant","label":"Elephant","help":"Elephant"},{"name":"turtle","label":"Turtle","help":"Turtle"},{"name":"fish","label":"Fish","help":"Fish"},{"name":"whale","label":"Whale","help":"Whale"},{"name":"dolphin","label":"Dolphin","help":"Dolphin"},{"name":"butterfly","label":"Butterfly","help":"Butterfly"},{"name":"duck","label":"Duck","help":"Duck"},{"name":"chick","label":"Chick","help":"Chick"},{"name":"rooster","label":"Rooster","help":"Rooster"},{"name":"dinosaur","label":"Dinosaur","help":"Dinosaur"},{"name":"t-rex","label":"T-rex","help":"T-rex"},{"name":"snail","label":"Snail","help":"Snail"},{"name":"pig","label":"Pig","help":"Pig"},{"name":"unicorn","label":"Unicorn","help":"Unicorn"},{"name":"teddy","label":"Teddy","help":"Teddy"},{"name":"squirrel","label":"Squirrel","help":"Squirrel"},{"name":"bat","label":"Bat","help":"Bat"},{"name":"swan","label":"Swan","help":"Swan"},{"name":"camel","label":"Camel","help":"Camel"},{"name":"car","label":"Car","help":"Car"},{"name":"truck","label":"Truck","help":"Truck"},{"name":"tractor","label":"Tractor","help":"Tractor"},{"name":"train","label":"Train","help":"Train"},{"name":"plane","label":"Plane","help":"Plane"},{"name":"rocket","label":"Rocket","help":"Rocket"},{"name":"boat","label":"Boat","help":"Boat"},{"name":"tree","label":"Tree","help":"Tree"},{"name":"snowman","label":"Snowman","help":"Snowman"},{"name":"pumpkin","label":"Pumpkin","help":"Pumpkin"},{"name":"ghost","label":"Ghost","help":"Ghost"},{"name":"leaf","label":"Leaf","help":"Leaf"},{"name":"clover","label":"Clover","help":"Clover"},{"name":"tulip","label":"Tulip","help":"Tulip"},{"name":"mushroom","label":"Mushroom","help":"Mushroom"},{"name":"sun","label":"Sun","help":"Sun"},{"name":"egg","label":"Egg","help":"Egg"},{"name":"bell","label":"Bell","help":"Bell"},{"name":"moon","label":"Moon","help":"Moon"},{"name":"heart","label":"Heart","help":"Heart"},{"name":"star","label":"Star","help":"Star"},{"name":"apple","label":"Apple","help":"Apple"},{"name":"house","label":"House","help":"House"},{"name":"castle","label":"Castle","help":"Castle"},{"name":"crown","label":"Crown","help":"Crown"},{"name":"carrot","label":"Carrot","help":"Carrot"},{"name":"bone","label":"Bone","help":"Bone"},{"name":"mouse","label":"Mouse","help":"Mouse"},{"name":"bee","label":"Bee","help":"Bee"},{"name":"penguin","label":"Penguin","help":"Penguin"},{"name":"cheese","label":"Cheese","help":"Cheese"},{"name":"honey","label":"Honey","help":"Honey"},{"name":"flower","label":"Flower","help":"Flower"},{"name":"planet","label":"Planet","help":"Planet"},{"name":"island","label":"Island","help":"Island"},{"name":"gift","label":"Gift","help":"Gift"},{"name":"trophy","label":"Trophy","help":"Trophy"}]},
    {"key":"endImage","kind":"image","label":"End picture","group":"Start and end","help":"A picture at the end, given as the start's is.","default":"","example":"carrot","choices":[{"name":"rabbit","label":"Rabbit","help":"Rabbit"},{"name":"bunny","label":"Bunny","help":"Bunny"},{"name":"cat","label":"Cat","help":"Cat"},{"name":"dog","label":"Dog","help":"Dog"},{"name":"elephant","label":"Elephant","help":"Elephant"},{"name":"turtle","label":"Turtle","help":"Turtle"},{"name":"fish","label":"Fish","help":"Fish"},{"name":"whale","label":"Whale","help":"Whale"},{"name":"dolphin","label":"Dolphin","help":"Dolphin"},{"name":"butterfly","label":"Butterfly","help":"Butterfly"},{"name":"duck","label":"Duck","help":"Duck"},{"name":"chick","label":"Chick","help":"Chick"},{"name":"rooster","label":"Rooster","help":"Rooster"},{"name":"dinosaur","label":"Dinosaur","help":"Dinosaur"},{"name":"t-rex","label":"T-rex","help":"T-rex"},{"name":"snail","label":"Snail","help":"Snail"},{"name":"pig","label":"Pig","help":"Pig"},{"name":"unicorn","label":"Unicorn","help":"Unicorn"},{"name":"teddy","label":"Teddy","help":"Teddy"},{"name":"squirrel","label":"Squirrel","help":"Squirrel"},{"name":"bat","label":"Bat","help":"Bat"},{"name":"swan","label":"Swan","help":"Swan"},{"name":"camel","label":"Camel","help":"Camel"},{"name":"car","label":"Car","help":"Car"},{"name":"truck","label":"Truck","help":"Truck"},{"name":"tractor","label":"Tractor","help":"Tractor"},{"name":"train","label":"Train","help":"Train"},{"name":"plane","label":"Plane","help":"Plane"},{"name":"rocket","label":"Rocket","help":"Rocket"},{"name":"boat","label":"Boat","help":"Boat"},{"name":"tree","label":"Tree","help":"Tree"},{"name":"snowman","label":"Snowman","help":"Snowman"},{"name":"pumpkin","label":"Pumpkin","help":"Pumpkin"},{"name":"ghost","label":"Ghost","help":"Ghost"},{"name":"leaf","label":"Leaf","help":"Leaf"},{"name":"clover","label":"Clover","help":"Clover"},{"name":"tulip","label":"Tulip","help":"Tulip"},{"name":"mushroom","label":"Mushroom","help":"Mushroom"},{"name":"sun","label":"Sun","help":"Sun"},{"name":"egg","label":"Egg","help":"Egg"},{"name":"bell","label":"Bell","help":"Bell"},{"name":"moon","label":"Moon","help":"Moon"},{"name":"heart","label":"Heart","help":"Heart"},{"name":"star","label":"Star","help":"Star"},{"name":"apple","label":"Apple","help":"Apple"},{"name":"house","label":"House","help":"House"},{"name":"castle","label":"Castle","help":"Castle"},{"name":"crown","label":"Crown","help":"Crown"},{"name":"carrot","label":"Carrot","help":"Carrot"},{"name":"bone","label":"Bone","help":"Bone"},{"name":"mouse","label":"Mouse","help":"Mouse"},{"name":"bee","label":"Bee","help":"Bee"},{"name":"penguin","label":"Penguin","help":"Penguin"},{"name":"cheese","label":"Cheese","help":"Cheese"},{"name":"honey","label":"Honey","help":"Honey"},{"name":"flower","label":"Flower","help":"Flower"},{"name":"planet","label":"Planet","help":"Planet"},{"name":"island","label":"Island","help":"Island"},{"name":"gift","label":"Gift","help":"Gift"},{"name":"trophy","label":"Trophy","help":"Trophy"}]},
    {"key":"closed","kind":"switch","label":"No doors","group":"Start and end","help":"Leaves no door in the outer wall.","default":"false","example":"true","choices":[]},
    {"key":"laser","kind":"switch","label":"Walls as outlines","group":"Size","help":"Gives an SVG's walls as closed outlines, for a laser to cut round.","default":"false","example":"true","choices":[]},
    {"key":"collision","kind":"switch","label":"Collision","group":"Look","help":"Names a GLB's meshes so that Godot builds their collision.","default":"false","example":"true","choices":[]},
    {"key":"duration","kind":"number","label":"Seconds","group":"Look","help":"How many seconds a GIF plays before it rests on the result.","default":"8, or less for a small maze","example":"2","choices":[],"range":[0.1,120.0]},
    {"key":"legend","kind":"switch","label":"Legend","group":"Look","help":"The legend and the counter under a GIF.","default":"true","example":"false","choices":[]},
    {"key":"cell","kind":"whole","label":"Passage, in pixels","group":"Size","help":"The width in pixels of a passage in a picture, or of a map's tile.","default":"20, or less for a large maze; a tile, 16","example":"31","choices":[],"range":[1.0,4096.0]},
    {"key":"wall","kind":"whole","label":"Wall, in pixels","group":"Size","help":"The width in pixels of a wall in a picture.","default":"a fifth of a passage","example":"7","choices":[],"range":[1.0,4096.0]},
    {"key":"paper","kind":"text","label":"Paper","group":"Size","help":"The page of a PDF or a PNG: a3, a4, a5, letter, legal, or a size such as 6x9in. Add -landscape to turn it.","default":"a4 for a PDF","example":"letter","choices":[]},
    {"key":"dpi","kind":"whole","label":"Dots an inch","group":"Size","help":"The pixels to an inch, which a PNG records.","default":"300 on paper","example":"150","choices":[],"range":[30.0,2400.0]},
    {"key":"margin","kind":"length","label":"Margin","group":"Size","help":"The blank edge of a page, in mm, cm, in or pt.","default":"0.5in","example":"1in","choices":[]},
    {"key":"cellSize","kind":"length","label":"Cell size","group":"Size","help":"The real size of a square cell with its wall.","default":"2m in GLB, 10mm in STL","example":"30mm","choices":[]},
    {"key":"wallWidth","kind":"length","label":"Wall width","group":"Size","help":"The real thickness of a wall, such as 1pt or 0.3m.","default":"in proportion","example":"3mm","choices":[]},
    {"key":"wallHeight","kind":"length","label":"Wall height","group":"Size","help":"The real height of a wall above the floor.","default":"2.5m in GLB, 6mm in STL, 3 blocks in Minecraft","example":"9mm","choices":[]},
    {"key":"base","kind":"length","label":"Base","group":"Size","help":"The thickness of the plate under a 3D print.","default":"2mm","example":"3mm","choices":[]},
    {"key":"tiles","kind":"widths","label":"Tiles: passage, wall","group":"Size","help":"How many tiles wide a passage is, and a wall, such as 3,1.","default":"1,1","example":"3,1","choices":[]},
    {"key":"tileset","kind":"image","label":"Tileset","group":"Look","help":"A picture of your own wall tiles for a map: 16 laid out 4 x 4, or 47 laid out 12 x 4, or either in one row.","default":"","example":"walls.png","choices":[]},
    {"key":"spots","kind":"whole","label":"Spots","group":"Look","help":"Marks this many well-spread cells in a level, for its treasure or its monsters.","default":"0","example":"3","choices":[]},
    {"key":"wallBlock","kind":"text","label":"Wall block","group":"Look","help":"The Minecraft block of the walls.","default":"stone_bricks","example":"oak_leaves","choices":[]},
    {"key":"floorBlock","kind":"text","label":"Floor block","group":"Look","help":"The Minecraft block of the floor.","default":"smooth_stone","example":"grass_block","choices":[]},
    {"key":"roofBlock","kind":"text","label":"Roof block","group":"Look","help":"The Minecraft block of a roof over the maze.","default":"","example":"glass","choices":[]},
  ],
  layout: [
    {"key":"subtitle","kind":"text","label":"Subtitle","group":"Front of the book","help":"A line under the title.","default":"","example":"From easy to hard","choices":[]},
    {"key":"author","kind":"text","label":"Author","group":"Front of the book","help":"The name on the title page and the cover.","default":"","example":"Your Name","choices":[]},
    {"key":"copyright","kind":"prose","label":"Copyright","group":"Front of the book","help":"The text of the copyright page.","default":"","example":"© Your Name","choices":[]},
    {"key":"instructions","kind":"prose","label":"Instructions","group":"Front of the book","help":"The text of a page that says how to play, above a solved example.","default":"","example":"Find the way.","choices":[]},
    {"key":"contents","kind":"switch","label":"Contents","group":"Front of the book","help":"The list of contents, which a book has if several sections have headings.","default":"true","example":"false","choices":[]},
    {"key":"textFont","kind":"font","label":"Font for text","group":"Book","help":"A TrueType or OpenType font for captions, paragraphs and page numbers.","default":"as headings","example":"Lora.ttf","choices":[]},
    {"key":"perPage","kind":"choice","label":"On a page","group":"Book","help":"Puzzles on a page.","default":"1","example":"2","choices":[{"name":"1","label":"1","help":"A page each."},{"name":"2","label":"2","help":"Half a page each."},{"name":"4","label":"4","help":"Two by two."},{"name":"6","label":"6","help":"Two by three."}]},
    {"key":"solutions","kind":"switch","label":"Solutions","group":"Book","help":"The solutions at the back.","default":"true","example":"false","choices":[]},
    {"key":"solutionsPerPage","kind":"choice","label":"Solutions on a page","group":"Book","help":"Solutions on a page.","default":"the most that stay easy to read","example":"2","choices":[{"name":"1","label":"1","help":"A page each."},{"name":"2","label":"2","help":"Half a page each."},{"name":"4","label":"4","help":"Two by two."},{"name":"6","label":"6","help":"Two by three."}]},
    {"key":"blankBacks","kind":"switch","label":"Blank backs","group":"Book","help":"Leaves the back of each puzzle blank, so that felt pens spoil nothing.","default":"false","example":"true","choices":[]},
    {"key":"gutter","kind":"length","label":"Gutter","group":"Book","help":"The margin at the binding.","default":"0.625in, or more in a thick book","example":"1in","choices":[]},
    {"key":"bleed","kind":"switch","label":"Bleed","group":"Book","help":"Adds 0.125in for the printer to cut off, so that colours and pictures can reach the edge.","default":"false","example":"true","choices":[]},
    {"key":"stock","kind":"choice","label":"Printed in","group":"Book","help":"The paper and ink that will be ordered, which decide the width of the spine.","default":"white","example":"cream","choices":[{"name":"white","label":"Black on white","help":"Black ink on white paper."},{"name":"cream","label":"Black on cream","help":"Black ink on cream paper, which is thicker."},{"name":"colour","label":"Standard colour","help":"Standard colour on white paper."},{"name":"premium","label":"Premium colour","help":"Premium colour on heavier white paper."}]},
  ],
  cover: [
    {"key":"coverDesign","kind":"choice","label":"Design","group":"Cover","help":"The cover's design.","default":"playful if corners are round, or else classic","example":"playful","choices":[{"name":"classic","label":"Classic","help":"Dark and quiet, with a maze in the accent's colour."},{"name":"playful","label":"Playful","help":"Bright, with dancing letters and the pictures of the book's mazes."}]},
    {"key":"coverColour","kind":"colour","label":"Colour","group":"Cover","help":"The colour of the cover.","default":"the design's","example":"teal","choices":[]},
    {"key":"accentColour","kind":"colour","label":"Accent","group":"Cover","help":"The colour of what stands out on the cover.","default":"the design's","example":"orange","choices":[]},
    {"key":"badge","kind":"text","label":"Badge","group":"Cover","help":"A few words in a seal on the front.","default":"","example":"Ages 4–8","choices":[]},
    {"key":"blurb","kind":"prose","label":"Text on the back","group":"Cover","help":"The text on the back. Of several paragraphs, the first is a headline.","default":"","example":"Can you find the way?","choices":[]},
    {"key":"coverPicture","kind":"image","label":"Front picture","group":"Cover","help":"A picture that fills the front behind the title, in place of the maze.","default":"","example":"front.jpg","choices":[{"name":"rabbit","label":"Rabbit","help":"Rabbit"},{"name":"bunny","label":"Bunny","help":"Bunny"},{"name":"cat","label":"Cat","help":"Cat"},{"name":"dog","label":"Dog","help":"Dog"},{"name":"elephant","label":"Elephant","help":"Elephant"},{"name":"turtle","label":"Turtle","help":"Turtle"},{"name":"fish","label":"Fish","help":"Fish"},{"name":"whale","label":"Whale","help":"Whale"},{"name":"dolphin","label":"Dolphin","help":"Dolphin"},{"name":"butterfly","label":"Butterfly","help":"Butterfly"},{"name":"duck","label":"Duck","help":"Duck"},{"name":"chick","label":"Chick","help":"Chick"},{"name":"rooster","label":"Rooster","help":"Rooster"},{"name":"dinosaur","label":"Dinosaur","help":"Dinosaur"},{"name":"t-rex","label":"T-rex","help":"T-rex"},{"name":"snail","label":"Snail","help":"Snail"},{"name":"pig","label":"Pig","help":"Pig"},{"name":"unicorn","label":"Unicorn","help":"Unicorn"},{"name":"teddy","label":"Teddy","help":"Teddy"},{"name":"squirrel","label":"Squirrel","help":"Squirrel"},{"name":"bat","label":"Bat","help":"Bat"},{"name":"swan","label":"Swan","help":"Swan"},{"name":"camel","label":"Camel","help":"Camel"},{"name":"car","label":"Car","help":"Car"},{"name":"truck","label":"Truck","help":"Truck"},{"name":"tractor","label":"Tractor","help":"Tractor"},{"name":"train","label":"Train","help":"Train"},{"name":"plane","label":"Plane","help":"Plane"},{"name":"rocket","label":"Rocket","help":"Rocket"},{"name":"boat","label":"Boat","help":"Boat"},{"name":"tree","label":"Tree","help":"Tree"},{"name":"snowman","label":"Snowman","help":"Snowman"},{"name":"pumpkin","label":"Pumpkin","help":"Pumpkin"},{"name":"ghost","label":"Ghost","help":"Ghost"},{"name":"leaf","label":"Leaf","help":"Leaf"},{"name":"clover","label":"Clover","help":"Clover"},{"name":"tulip","label":"Tulip","help":"Tulip"},{"name":"mushroom","label":"Mushroom","help":"Mushroom"},{"name":"sun","label":"Sun","help":"Sun"},{"name":"egg","label":"Egg","help":"Egg"},{"name":"bell","label":"Bell","help":"Bell"},{"name":"moon","label":"Moon","help":"Moon"},{"name":"heart","label":"Heart","help":"Heart"},{"name":"star","label":"Star","help":"Star"},{"name":"apple","label":"Apple","help":"Apple"},{"name":"house","label":"House","help":"House"},{"name":"castle","label":"Castle","help":"Castle"},{"name":"crown","label":"Crown","help":"Crown"},{"name":"carrot","label":"Carrot","help":"Carrot"},{"name":"bone","label":"Bone","help":"Bone"},{"name":"mouse","label":"Mouse","help":"Mouse"},{"name":"bee","label":"Bee","help":"Bee"},{"name":"penguin","label":"Penguin","help":"Penguin"},{"name":"cheese","label":"Cheese","help":"Cheese"},{"name":"honey","label":"Honey","help":"Honey"},{"name":"flower","label":"Flower","help":"Flower"},{"name":"planet","label":"Planet","help":"Planet"},{"name":"island","label":"Island","help":"Island"},{"name":"gift","label":"Gift","help":"Gift"},{"name":"trophy","label":"Trophy","help":"Trophy"}]},
  ],
  section: [
    {"key":"heading","kind":"text","label":"Heading","group":"Section","help":"The name of the section, on its first page, in the contents and at the foot of its pages.","default":"","example":"Warm-up","choices":[]},
    {"key":"text","kind":"prose","label":"Text","group":"Section","help":"The text of its first page.","default":"","example":"Begin here.","choices":[]},
    {"key":"picture","kind":"image","label":"Page's picture","group":"Section","help":"A picture on its first page.","default":"","example":"farm.png","choices":[{"name":"rabbit","label":"Rabbit","help":"Rabbit"},{"name":"bunny","label":"Bunny","help":"Bunny"},{"name":"cat","label":"Cat","help":"Cat"},{"name":"dog","label":"Dog","help":"Dog"},{"name":"elephant","label":"Elephant","help":"Elephant"},{"name":"turtle","label":"Turtle","help":"Turtle"},{"name":"fish","label":"Fish","help":"Fish"},{"name":"whale","label":"Whale","help":"Whale"},{"name":"dolphin","label":"Dolphin","help":"Dolphin"},{"name":"butterfly","label":"Butterfly","help":"Butterfly"},{"name":"duck","label":"Duck","help":"Duck"},{"name":"chick","label":"Chick","help":"Chick"},{"name":"rooster","label":"Rooster","help":"Rooster"},{"name":"dinosaur","label":"Dinosaur","help":"Dinosaur"},{"name":"t-rex","label":"T-rex","help":"T-rex"},{"name":"snail","label":"Snail","help":"Snail"},{"name":"pig","label":"Pig","help":"Pig"},{"name":"unicorn","label":"Unicorn","help":"Unicorn"},{"name":"teddy","label":"Teddy","help":"Teddy"},{"name":"squirrel","label":"Squirrel","help":"Squirrel"},{"name":"bat","label":"Bat","help":"Bat"},{"name":"swan","label":"Swan","help":"Swan"},{"name":"camel","label":"Camel","help":"Camel"},{"name":"car","label":"Car","help":"Car"},{"name":"truck","label":"Truck","help":"Truck"},{"name":"tractor","label":"Tractor","help":"Tractor"},{"name":"train","label":"Train","help":"Train"},{"name":"plane","label":"Plane","help":"Plane"},{"name":"rocket","label":"Rocket","help":"Rocket"},{"name":"boat","label":"Boat","help":"Boat"},{"name":"tree","label":"Tree","help":"Tree"},{"name":"snowman","label":"Snowman","help":"Snowman"},{"name":"pumpkin","label":"Pumpkin","help":"Pumpkin"},{"name":"ghost","label":"Ghost","help":"Ghost"},{"name":"leaf","label":"Leaf","help":"Leaf"},{"name":"clover","label":"Clover","help":"Clover"},{"name":"tulip","label":"Tulip","help":"Tulip"},{"name":"mushroom","label":"Mushroom","help":"Mushroom"},{"name":"sun","label":"Sun","help":"Sun"},{"name":"egg","label":"Egg","help":"Egg"},{"name":"bell","label":"Bell","help":"Bell"},{"name":"moon","label":"Moon","help":"Moon"},{"name":"heart","label":"Heart","help":"Heart"},{"name":"star","label":"Star","help":"Star"},{"name":"apple","label":"Apple","help":"Apple"},{"name":"house","label":"House","help":"House"},{"name":"castle","label":"Castle","help":"Castle"},{"name":"crown","label":"Crown","help":"Crown"},{"name":"carrot","label":"Carrot","help":"Carrot"},{"name":"bone","label":"Bone","help":"Bone"},{"name":"mouse","label":"Mouse","help":"Mouse"},{"name":"bee","label":"Bee","help":"Bee"},{"name":"penguin","label":"Penguin","help":"Penguin"},{"name":"cheese","label":"Cheese","help":"Cheese"},{"name":"honey","label":"Honey","help":"Honey"},{"name":"flower","label":"Flower","help":"Flower"},{"name":"planet","label":"Planet","help":"Planet"},{"name":"island","label":"Island","help":"Island"},{"name":"gift","label":"Gift","help":"Gift"},{"name":"trophy","label":"Trophy","help":"Trophy"}]},
    {"key":"fillPage","kind":"switch","label":"Fill the page","group":"Section","help":"The picture alone fills that page to its edges, and what sticks out is cut off.","default":"false","example":"true","choices":[]},
    {"key":"opener","kind":"switch","label":"Opening page","group":"Section","help":"The first page, with the heading, the text and the picture.","default":"true","example":"false","choices":[]},
    {"key":"count","kind":"whole","label":"Number of mazes","group":"Section","help":"The number of mazes.","default":"as its longest list","example":"10","choices":[],"range":[1.0,10000.0]},
    {"key":"maze","kind":"text","label":"Id or file","group":"Section","help":"An id or a maze's file, in place of a recipe.","default":"","example":"castle.maze","choices":[]},
    {"key":"afterSolutions","kind":"switch","label":"At the very end","group":"Section","help":"Puts a section without mazes at the very end.","default":"false","example":"true","choices":[]},
  ],
  words: [
    {"key":"maze","kind":"text","label":"Maze","group":"Words","help":"Before a puzzle's number.","default":"Maze","example":"Labyrinth","choices":[]},
    {"key":"mazes","kind":"text","label":"Mazes","group":"Words","help":"Before the numbers of a section's puzzles.","default":"Mazes","example":"Labyrinthe","choices":[]},
    {"key":"solution","kind":"text","label":"Solution","group":"Words","help":"Before a solution's number.","default":"Solution","example":"Lösung","choices":[]},
    {"key":"solutions","kind":"text","label":"Solutions","group":"Words","help":"The heading of the solutions.","default":"Solutions","example":"Lösungen","choices":[]},
    {"key":"seePage","kind":"text","label":"Solution on page","group":"Words","help":"Before the page on which a puzzle is solved.","default":"Solution on page","example":"Lösung auf Seite","choices":[]},
    {"key":"contents","kind":"text","label":"Contents","group":"Words","help":"The heading of the contents.","default":"Contents","example":"Inhalt","choices":[]},
    {"key":"instructions","kind":"text","label":"How to Play","group":"Words","help":"The heading of the instructions.","default":"How to Play","example":"So geht es","choices":[]},
    {"key":"name","kind":"text","label":"Name","group":"Words","help":"On the name line.","default":"Name","example":"Vorname","choices":[]},
    {"key":"date","kind":"text","label":"Date","group":"Words","help":"On the name line.","default":"Date","example":"Datum","choices":[]},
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

/** The keys of each table of a book, and whether each may differ from maze to maze. */
export const bookKeys: Record<"book" | "cover" | "words" | "section", Record<string, boolean>> = {
  book: {"subtitle":false,"author":false,"copyright":false,"instructions":false,"contents":false,"textFont":false,"perPage":false,"solutions":false,"solutionsPerPage":false,"blankBacks":false,"gutter":false,"bleed":false,"stock":false,"seed":false,"theme":false,"background":false,"wallColour":false,"pathColour":false,"heat":false,"caption":false,"nameLine":false,"showId":false,"edge":false,"corners":false,"title":false,"font":false,"marks":false,"startColour":false,"endColour":false,"startImage":false,"endImage":false,"closed":false,"paper":false,"margin":false,"wallWidth":false},
  cover: {"coverDesign":false,"coverColour":false,"accentColour":false,"badge":false,"blurb":false,"coverPicture":false,"rows":false,"cols":false,"seed":false,"shape":false,"algorithm":false,"bias":false,"levels":false,"rooms":false,"roomSize":false,"weave":false,"braid":false,"percolation":false,"start":false,"end":false,"ends":false,"difficulty":false,"length":false,"keys":false,"contest":false,"window":false,"outline":false,"mask":false,"maskFrom":false,"word":false,"solutionMask":false,"solutionWord":false,"theme":false,"background":false,"wallColour":false,"pathColour":false,"heat":false,"edge":false,"corners":false,"font":false,"marks":false,"startColour":false,"endColour":false,"startImage":false,"endImage":false,"closed":false,"wallWidth":false},
  words: {"maze":false,"mazes":false,"solution":false,"solutions":false,"seePage":false,"contents":false,"instructions":false,"name":false,"date":false},
  section: {"heading":false,"text":false,"picture":false,"fillPage":false,"opener":false,"count":false,"maze":true,"afterSolutions":false,"textFont":false,"perPage":false,"solutionsPerPage":false,"blankBacks":false,"rows":true,"cols":true,"seed":true,"shape":true,"algorithm":true,"bias":true,"levels":true,"rooms":true,"roomSize":true,"weave":true,"braid":true,"percolation":true,"start":true,"end":true,"ends":true,"difficulty":true,"length":true,"keys":true,"contest":true,"window":true,"outline":true,"mask":true,"maskFrom":true,"word":true,"solutionMask":true,"solutionWord":true,"theme":true,"background":false,"wallColour":true,"pathColour":true,"heat":true,"caption":true,"nameLine":false,"showId":true,"edge":true,"corners":true,"font":false,"marks":true,"startColour":true,"endColour":true,"startImage":true,"endImage":true,"closed":true,"wallWidth":true},
};

export const formats: FormatRow[] = [
  {"name":"unicode","label":"Unicode","help":"Box-drawing characters.","extension":"txt","isBinary":false,"shows":["path"],"options":["solve","closed"]},
  {"name":"ascii","label":"ASCII","help":"Plus signs, dashes and bars.","extension":"txt","isBinary":false,"shows":["path"],"options":["solve","closed"]},
  {"name":"blocks","label":"Blocks","help":"A character a block, with # for a wall.","extension":"txt","isBinary":false,"shows":["path"],"options":["solve","closed","tiles"]},
  {"name":"csv","label":"CSV","help":"A number a block, with 1 for a wall.","extension":"csv","isBinary":false,"shows":[],"options":["closed","tiles"]},
  {"name":"json","label":"JSON","help":"Centres, passages and walls, for programs that do their own drawing.","extension":"json","isBinary":false,"shows":["shapes","levels","crossings","path"],"options":["solve"]},
  {"name":"maze","label":".maze","help":"Hedgerow's own file, which holds any maze whole.","extension":"maze","isBinary":true,"shows":["shapes","levels","crossings"],"options":[]},
  {"name":"png","label":"PNG","help":"A picture.","extension":"png","isBinary":true,"shows":["shapes","levels","crossings","path","colours","marks","heat"],"options":["solve","theme","background","wallColour","pathColour","heat","caption","nameLine","edge","corners","title","font","marks","startColour","endColour","startImage","endImage","closed","cell","wall","paper","dpi","margin","wallWidth"]},
  {"name":"svg","label":"SVG","help":"A picture for drawing programs and laser cutters.","extension":"svg","isBinary":false,"shows":["shapes","levels","crossings","path","colours","marks","heat"],"options":["solve","theme","background","wallColour","pathColour","heat","edge","corners","title","font","marks","startColour","endColour","startImage","endImage","closed","laser","cell","wall","cellSize","wallWidth"]},
  {"name":"pdf","label":"PDF","help":"One page to print.","extension":"pdf","isBinary":true,"shows":["shapes","levels","crossings","path","colours","marks","heat"],"options":["solve","theme","background","wallColour","pathColour","heat","caption","nameLine","showId","edge","corners","title","font","marks","startColour","endColour","startImage","endImage","closed","paper","margin","wallWidth"]},
  {"name":"gif","label":"GIF","help":"The generator at work or, with the solution, the solver.","extension":"gif","isBinary":true,"shows":["shapes","levels","crossings","path","colours","marks"],"options":["solve","theme","background","wallColour","pathColour","edge","corners","title","font","marks","startColour","endColour","closed","duration","legend","cell","wall"]},
  {"name":"tmj","label":"Tiled JSON","help":"A tile map in JSON, with its tileset, for the Tiled editor and engines such as Phaser.","extension":"tmj","isBinary":false,"shows":["path","colours"],"options":["solve","theme","background","wallColour","pathColour","startColour","endColour","closed","cell","tiles","tileset","spots"]},
  {"name":"tmx","label":"Tiled XML","help":"The same tile map in XML, for the Tiled editor and engines such as pygame and Bevy.","extension":"tmx","isBinary":false,"shows":["path","colours"],"options":["solve","theme","background","wallColour","pathColour","startColour","endColour","closed","cell","tiles","tileset","spots"]},
  {"name":"schem","label":"Minecraft","help":"A Minecraft schematic, which WorldEdit pastes.","extension":"schem","isBinary":true,"shows":["path"],"options":["solve","closed","wallHeight","tiles","wallBlock","floorBlock","roofBlock"]},
  {"name":"glb","label":"GLB","help":"A model for Three.js, Godot and Blender, in metres.","extension":"glb","isBinary":true,"shows":["shapes","levels","crossings","path","colours"],"options":["solve","theme","background","wallColour","pathColour","closed","collision","cellSize","wallWidth","wallHeight","spots"]},
  {"name":"stl","label":"STL","help":"One solid for a 3D printer, in millimetres.","extension":"stl","isBinary":true,"shows":["shapes","crossings"],"options":["marks","closed","cellSize","wallWidth","wallHeight","base"]},
  {"name":"micromouse","label":"Micromouse","help":"The text form of micromouse contest mazes.","extension":"txt","isBinary":false,"shows":[],"options":["closed"]},
  {"name":"movingai","label":"Moving AI","help":"A map for the Moving AI pathfinding benchmarks.","extension":"map","isBinary":false,"shows":[],"options":["closed","tiles"]},
];
