# Generated from the tables of options by `make generate`.
# ruff: noqa: E501
# fmt: off
"""The keywords that Hedgerow's functions take, for help and for type checkers. None is the same as leaving one out."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, SupportsIndex, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

Numbers = Sequence[SupportsIndex] | NDArray[np.integer[Any]]


class Recipe(TypedDict, total=False):
    """What maze to make.

    seed: A whole number or any text: the same seed gives the same maze. Default: random.
    shape: The shape of the cells. Default: square. One of square, hex, triangle, octagon, circle.
    algorithm: How the maze is made. Default: kruskal. One of kruskal, backtracker, prim, wilson, aldous-broder, hunt-and-kill, growing-tree, eller, sidewinder, binary-tree, division.
    bias: Gives Kruskal's maze a grain: from -1, passages that run down, to 1, across. Default: 0.
    levels: Floors joined by stairs. Default: 1.
    rooms: The number of open rooms. Default: 0.
    room_size: The least and the most cells along a room's side, from 2 to 64. Default: from 2 to at most 8, to suit the maze.
    weave: How often passages cross over and under: the share of straight corridor cells under which a tunnel is tried, from 0 to 1. Default: 0.
    braid: The share of dead ends opened into loops, from 0 to 1. Default: 0.
    percolation: The chance with which each wall that is left opens too, from 0 to 1. Default: 0.
    start: The start: ROW,COL from 0; RING,INDEX in a circle; LEVEL,ROW,COL with levels. Default: the first cell.
    end: The end, as a position like the start's. Default: the last cell.
    ends: Where the start and the end go, in place of giving them. Default: default. One of default, farthest, random, centre.
    difficulty: Designs the maze to mislead this much: 1 to 10, or easy (2), medium (5), hard (8) or extreme (10). Default: left to chance. One of 1, 2, 3, 4, 5, 6, 7, 8, 9, 10.
    length: Designs the solution to have this many moves, or such as 30% of the cells, to within a twentieth. Default: left to chance.
    keys: Locked doors on the way through, each with its key down a side turning before it. Default: 0.
    contest: A maze by the rules of micromouse contests, of 16 or 32 rows. Default: false.
    wrap: Lets passages cross these edges and come in opposite. Default: none. One of cols, rows, both.
    surface: Puts the maze on a body. A cube or a sphere has as many cells along a face's side as there are rows. Default: flat. One of cylinder, cube, sphere.
    window: Makes only this part of the maze, whose sides may then be up to 2^31.
    """

    seed: SupportsIndex | str | None
    shape: str | None
    algorithm: str | None
    bias: float | str | None
    levels: SupportsIndex | str | None
    rooms: SupportsIndex | str | None
    room_size: SupportsIndex | Numbers | str | None
    weave: float | str | None
    braid: float | str | None
    percolation: float | str | None
    start: Numbers | str | None
    end: Numbers | str | None
    ends: str | None
    difficulty: SupportsIndex | str | None
    length: float | str | None
    keys: SupportsIndex | str | None
    contest: bool | str | None
    wrap: str | None
    surface: str | None
    window: Numbers | str | None


class Outline(TypedDict, total=False):
    """The options that give a recipe its masks.

    outline: Gives the maze a built-in shape. One of rabbit, bunny, cat, dog, elephant, turtle, fish, whale, dolphin, butterfly, duck, chick, rooster, dinosaur, t-rex, snail, pig, unicorn, teddy, squirrel, bat, swan, camel, car, truck, tractor, train, plane, rocket, boat, tree, snowman, pumpkin, ghost, leaf, clover, tulip, mushroom, sun, egg, bell, moon, heart, star, apple, house, castle, crown, carrot, bone.
    mask: Keeps the cells under the shape in a picture.
    mask_from: The part of the picture that is the shape. Default: silhouette. One of silhouette, dark, light, opaque.
    word: Keeps the cells under this lettering.
    font: A TrueType or OpenType file, for titles, captions and words. Default: DejaVu Sans Bold.
    solution_mask: Designs the solution to draw the shape in a picture.
    solution_word: Designs the solution to spell this.
    """

    outline: str | None
    mask: PathLike[str] | bytes | ArrayLike | str | None
    mask_from: str | None
    word: str | None
    font: PathLike[str] | bytes | str | None
    solution_mask: PathLike[str] | bytes | ArrayLike | str | None
    solution_word: str | None


class Style(TypedDict, total=False):
    """How a maze is shown.

    solve: Draws a shortest path, or the one that a named solver finds. A GIF shows the solver at work. Default: false. One of tremaux, bfs, astar, left-hand, right-hand, dead-end, greedy, bidirectional.
    theme: The colours. Default: classic; in a book, ink; in a map, hedge. One of classic, ink, hedge, blueprint, night, parchment, kids.
    background: A colour such as #fdf6e3 or navy, or transparent. In a model it is the floor's. Default: the theme's.
    wall_colour: The colour of the walls. Default: the theme's.
    path_colour: The colour of the path. Default: the theme's.
    heat: Colours each cell by its distance from the start. Default: false.
    caption: Text above the maze on a page, on as many lines as it needs.
    name_line: A line for a name and a date at the top of a page. Default: false.
    show_id: Prints the maze's id under it, from which the maze and its solution can be made again. Default: false.
    edge: How the outline of a mask or a word is drawn. Default: smooth. One of smooth, cells.
    corners: How the walls and the path turn. Default: sharp; in the kids theme, round. One of sharp, round.
    title: A heading above the maze, or a book's title.
    font: A TrueType or OpenType file, for titles, captions and words. Default: DejaVu Sans Bold.
    marks: The marks on the start and the end. Default: true.
    start_colour: The colour of the start's mark. Default: the theme's.
    end_colour: The colour of the end's mark. Default: the theme's.
    start_image: A picture at the start: an SVG, PNG or JPEG file, or the name of a built-in one. One of rabbit, bunny, cat, dog, elephant, turtle, fish, whale, dolphin, butterfly, duck, chick, rooster, dinosaur, t-rex, snail, pig, unicorn, teddy, squirrel, bat, swan, camel, car, truck, tractor, train, plane, rocket, boat, tree, snowman, pumpkin, ghost, leaf, clover, tulip, mushroom, sun, egg, bell, moon, heart, star, apple, house, castle, crown, carrot, bone, mouse, bee, penguin, cheese, honey, flower, planet, island, gift, trophy.
    end_image: A picture at the end, given as the start's is. One of rabbit, bunny, cat, dog, elephant, turtle, fish, whale, dolphin, butterfly, duck, chick, rooster, dinosaur, t-rex, snail, pig, unicorn, teddy, squirrel, bat, swan, camel, car, truck, tractor, train, plane, rocket, boat, tree, snowman, pumpkin, ghost, leaf, clover, tulip, mushroom, sun, egg, bell, moon, heart, star, apple, house, castle, crown, carrot, bone, mouse, bee, penguin, cheese, honey, flower, planet, island, gift, trophy.
    closed: Leaves no door in the outer wall. Default: false.
    laser: Gives an SVG's walls as closed outlines, for a laser to cut round. Default: false.
    collision: Names a GLB's meshes so that Godot builds their collision. Default: false.
    duration: How many seconds a GIF plays before it rests on the result. Default: 8, or less for a small maze.
    legend: The legend and the counter under a GIF. Default: true.
    cell: The width in pixels of a passage in a picture, or of a map's tile. Default: 20, or less for a large maze; a tile, 16.
    wall: The width in pixels of a wall in a picture. Default: a fifth of a passage.
    paper: The page of a PDF or a PNG: a3, a4, a5, letter, legal, or a size such as 6x9in. Add -landscape to turn it. Default: a4 for a PDF.
    dpi: The pixels to an inch, which a PNG records. Default: 300 on paper.
    margin: The blank edge of a page, in mm, cm, in or pt. Default: 0.5in.
    cell_size: The real size of a square cell with its wall. Default: 2m in GLB, 10mm in STL.
    wall_width: The real thickness of a wall, such as 1pt or 0.3m. Default: in proportion.
    wall_height: The real height of a wall above the floor. Default: 2.5m in GLB, 6mm in STL, 3 blocks in Minecraft.
    base: The thickness of the plate under a 3D print. Default: 2mm.
    tiles: How many tiles wide a passage is, and a wall, such as 3,1. Default: 1,1.
    tileset: A picture of your own wall tiles for a map: 16 laid out 4 x 4, or 47 laid out 12 x 4, or either in one row.
    spots: Marks this many well-spread cells in a level, for its treasure or its monsters. Default: 0.
    wall_block: The Minecraft block of the walls. Default: stone_bricks.
    floor_block: The Minecraft block of the floor. Default: smooth_stone.
    roof_block: The Minecraft block of a roof over the maze.
    """

    solve: bool | str | None
    theme: str | None
    background: str | None
    wall_colour: str | None
    wall_color: str | None
    path_colour: str | None
    path_color: str | None
    heat: bool | str | None
    caption: str | None
    name_line: bool | str | None
    show_id: bool | str | None
    edge: str | None
    corners: str | None
    title: str | None
    font: PathLike[str] | bytes | str | None
    marks: bool | SupportsIndex | str | None
    start_colour: str | None
    start_color: str | None
    end_colour: str | None
    end_color: str | None
    start_image: PathLike[str] | bytes | str | None
    end_image: PathLike[str] | bytes | str | None
    closed: bool | str | None
    laser: bool | str | None
    collision: bool | str | None
    duration: float | str | None
    legend: bool | str | None
    cell: SupportsIndex | str | None
    wall: SupportsIndex | str | None
    paper: str | None
    dpi: SupportsIndex | str | None
    margin: float | str | None
    cell_size: float | str | None
    wall_width: float | str | None
    wall_height: float | str | None
    base: float | str | None
    tiles: SupportsIndex | Numbers | str | None
    tileset: PathLike[str] | bytes | str | None
    spots: SupportsIndex | str | None
    wall_block: str | None
    floor_block: str | None
    roof_block: str | None


class Layout(TypedDict, total=False):
    """How a book is laid out.

    subtitle: A line under the title.
    author: The name on the title page and the cover.
    copyright: The text of the copyright page.
    instructions: The text of a page that says how to play, above a solved example.
    contents: The list of contents, which a book has if several sections have headings. Default: true.
    text_font: A TrueType or OpenType font for captions, paragraphs and page numbers. Default: as headings.
    per_page: Puzzles on a page. Default: 1. One of 1, 2, 4, 6.
    solutions: The solutions at the back. Default: true.
    solutions_per_page: Solutions on a page. Default: the most that stay easy to read. One of 1, 2, 4, 6.
    blank_backs: Leaves the back of each puzzle blank, so that felt pens spoil nothing. Default: false.
    gutter: The margin at the binding. Default: 0.625in, or more in a thick book.
    bleed: Adds 0.125in for the printer to cut off, so that colours and pictures can reach the edge. Default: false.
    stock: The paper and ink that will be ordered, which decide the width of the spine. Default: white. One of white, cream, colour, premium.
    """

    subtitle: str | None
    author: str | None
    copyright: str | None
    instructions: str | None
    contents: bool | str | None
    text_font: PathLike[str] | bytes | str | None
    per_page: SupportsIndex | str | None
    solutions: bool | str | None
    solutions_per_page: SupportsIndex | str | None
    blank_backs: bool | str | None
    gutter: float | str | None
    bleed: bool | str | None
    stock: str | None


class Cover(TypedDict, total=False):
    """How a book's cover looks.

    cover_design: The cover's design. Default: playful if corners are round, or else classic. One of classic, playful.
    cover_colour: The colour of the cover. Default: the design's.
    accent_colour: The colour of what stands out on the cover. Default: the design's.
    badge: A few words in a seal on the front.
    blurb: The text on the back. Of several paragraphs, the first is a headline.
    cover_picture: A picture that fills the front behind the title, in place of the maze. One of rabbit, bunny, cat, dog, elephant, turtle, fish, whale, dolphin, butterfly, duck, chick, rooster, dinosaur, t-rex, snail, pig, unicorn, teddy, squirrel, bat, swan, camel, car, truck, tractor, train, plane, rocket, boat, tree, snowman, pumpkin, ghost, leaf, clover, tulip, mushroom, sun, egg, bell, moon, heart, star, apple, house, castle, crown, carrot, bone, mouse, bee, penguin, cheese, honey, flower, planet, island, gift, trophy.
    """

    cover_design: str | None
    cover_colour: str | None
    cover_color: str | None
    accent_colour: str | None
    accent_color: str | None
    badge: str | None
    blurb: str | None
    cover_picture: PathLike[str] | bytes | str | None


class Reading(TypedDict, total=False):
    """How a file is read.

    start: Starts here: ROW,COL from 0; RING,INDEX in a circle; LEVEL,ROW,COL with levels. To solve a grid of blocks or a picture, count blocks or pixels.
    end: Ends here.
    walls: The characters that are walls in a grid of blocks; in a picture, dark, light or a colour.
    marks: The symbols of the start and the end in text, such as AB or 10,20.
    window: Takes only these cells. Positions are then cells, counted from their corner.
    """

    start: Numbers | str | None
    end: Numbers | str | None
    walls: SupportsIndex | str | None
    marks: bool | SupportsIndex | str | None
    window: Numbers | str | None
