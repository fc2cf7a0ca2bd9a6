// What a game asks of Hedgerow.cs, beside the vectors. It saves a level, and prints the facts of it.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using Hedgerow;

static class Levels
{
    static void Expect(bool holds, string fact)
    {
        if (!holds) throw new Exception($"it is not so that {fact}");
    }

    static void Refused(Action call, Status status, string words)
    {
        try
        {
            call();
        }
        catch (HedgerowException error) when (error.Status == status && error.Message.Contains(words))
        {
            return;
        }
        Expect(false, $"a call is refused with {words}");
    }

    /// <summary>1 if every triangle's cross product is along its normal, and -1 if every one is against it.</summary>
    static int Winding(Triangles mesh)
    {
        var points = Triangles.Vectors(mesh.Positions, (x, y, z) => new[] { x, y, z });
        var normals = Triangles.Vectors(mesh.Normals, (x, y, z) => new[] { x, y, z });
        Expect(Triangles.Vectors(mesh.Uvs, (u, v) => u).Length == points.Length, "each vertex has a UV");
        return Enumerable.Range(0, mesh.Indices.Length / 3).Select(nth =>
        {
            var corners = new ArraySegment<int>(mesh.Indices, 3 * nth, 3).ToArray();
            Func<int, int, float> side = (to, axis) => points[corners[to]][axis % 3] - points[corners[0]][axis % 3];
            Func<int, float> cross = axis => side(1, axis + 1) * side(2, axis + 2) - side(1, axis + 2) * side(2, axis + 1);
            return Math.Sign(Enumerable.Range(0, 3).Sum(axis => cross(axis) * normals[corners[0]][axis]));
        }).Distinct().Single();
    }

    static void Models(Maze maze)
    {
        foreach (var axes in new[] { Axes.Gltf, Axes.Unity, Axes.Godot })
        {
            using (var model = maze.Model(axes, new Options { { "cell_size", 2.5 }, { "closed", true } }))
            {
                // Clockwise in Unity's left-handed axes is the same arithmetic as anticlockwise in glTF's.
                foreach (var surface in new[] { Surface.Floor, Surface.Walls })
                    Expect(Winding(model.Triangles(surface)) == (axes == Axes.Godot ? -1 : 1), $"{axes} faces outward");
                var end = model.Place(maze.End);
                Expect(end.X == 28.75f && end.Z == (axes == Axes.Unity ? -21.25f : 21.25f), $"{axes} places the end");
            }
        }
    }

    static void Main()
    {
        var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        commas.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = commas;
        var recipe = new Options { { "braid", 0.25 }, { "rooms", 2 }, { "keys", 2 }, { "start", new[] { 0, 3 } }, { "end", null } };
        var maze = Maze.Generate(9, 12, 7, recipe);
        var style = new Options { { "tiles", new[] { 2, 1 } }, { "theme", "night" } };
        maze.Save("größe.tmx", style);
        var tileset = NamedFile.Companion("tmx", style);
        Expect(File.ReadAllBytes(tileset.Name).SequenceEqual(tileset.Bytes), "the tileset is the one saved");
        Expect(Maze.Read(maze.ToBytes("json")).Walls().SequenceEqual(maze.Walls()), "JSON is read back");
        Expect(Maze.Read(File.ReadAllBytes("plain.txt")).Id == null, "a text has no id");
        Expect(Maze.Generate(5).Id != Maze.Generate(5).Id, "seeds are random");

        Func<System.Collections.Generic.IEnumerable<object>, string> list = items => $"[{string.Join(",", items)}]";
        Func<int[], string> cells = all => list(all.Cast<object>());
        Console.WriteLine(list(maze.Rooms().Select(cells)));
        Console.WriteLine(list(maze.Locks().Select(door => cells(new[] { door.Key, door.Before, door.Behind }))));
        Console.WriteLine(cells(maze.Solve()));
        Console.WriteLine(cells(maze.DeadEnds()));
        Console.WriteLine(cells(maze.Distances(maze.Start)));
        Console.WriteLine(cells(maze.Spots(3)));

        var edges = maze.Outline(13);
        Expect(edges.Length == 4 && edges[1].From.X == 2 && edges[1].To.Y == 2, "the second edge is the right one");
        Expect(maze.Centre(14).X == 2.5 && maze.Centre(14).Y == 1.5, "a centre is mid-cell");
        var window = Maze.Window(1L << 31, 1L << 31, 7, 1000, 2000, 3, 4);
        Expect(window.Id.Contains("-v1000_2000_3_4-") && window.Start == -1, "a window has no start");
        Expect(window.Solve().Length == 0 && window.Solve(5, 5).Single() == 5, "a path needs ends");
        Models(maze);

        Refused(() => Maze.Generate(5, options: new Options { { "shape", "blöb" } }), Status.BadValue, "blöb");
        Refused(() => Maze.Generate(5, options: new Options { { "seed", "a\0b" } }), Status.BadValue, "NUL");
        Refused(() => maze.ToText("png"), Status.Unsupported, "use ToBytes");
        Refused(() => Maze.Read(null), Status.NullPointer, "bytes");
        Refused(() => maze.Exits(-1), Status.Outside, "is not in the maze");
        maze.Dispose();
        maze.Dispose();
        Refused(() => maze.Walls(), Status.BadHandle, "has been freed");
    }
}
