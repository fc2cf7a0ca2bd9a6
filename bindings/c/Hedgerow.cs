// Hedgerow for C#: Unity, Godot and .NET. It needs the library beside it: libhedgerow.so, libhedgerow.dylib
// or hedgerow.dll.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.InteropServices;
using System.Text;

namespace Hedgerow
{
    /// <summary>Why a call was refused.</summary>
    public sealed class HedgerowException : Exception
    {
        /// <summary>The kind of fault.</summary>
        public Status Status { get; }

        internal HedgerowException(Status status, string message) : base(message) { Status = status; }
    }

    /// <summary>
    /// The command line's options, by name. A value is text, a number, a bool or an array of numbers, and null
    /// is the same as leaving one out.
    /// </summary>
    public sealed class Options : Dictionary<string, object> { }

    /// <summary>The axes and the winding of a model.</summary>
    public enum Axes
    {
        /// <summary>Right-handed, with triangles anticlockwise from outside.</summary>
        Gltf,
        /// <summary>Left-handed and clockwise. Rows run along -z, so from above it matches the picture.</summary>
        Unity,
        /// <summary>Right-handed and clockwise.</summary>
        Godot,
    }

    /// <summary>A maze. It never changes, and any thread may use it. A cell is a number, and -1 is none.</summary>
    public sealed class Maze : Owner
    {
        readonly Info info;

        Maze(ulong handle) : base(handle) { Check(Native.hedgerow_info(handle, out info)); }

        /// <summary>Makes a maze. With no columns it has as many as rows, and with no seed a random one.</summary>
        public static Maze Generate(int rows, int cols = 0, long? seed = null, Options options = null)
        {
            long chosen = seed ?? BitConverter.ToInt64(Guid.NewGuid().ToByteArray(), 8) >> 11 & (1L << 53) - 1;
            ulong maze = 0;
            Calls.With(options, list => Native.hedgerow_generate(rows, cols, chosen, list, out maze));
            return new Maze(maze);
        }

        /// <summary>Makes one rectangle of a maze whose sides may be up to 2^31, without the rest.</summary>
        public static Maze Window(long rows, long cols, long seed, int top, int left, int height, int width)
        {
            ulong maze;
            Calls.Check(Native.hedgerow_window(rows, cols, seed, top, left, height, width, out maze));
            return new Maze(maze);
        }

        /// <summary>Makes the maze that an id names.</summary>
        public static Maze FromId(string id)
        {
            ulong maze;
            Calls.Check(Native.hedgerow_from_id(Calls.Utf8(id), out maze));
            return new Maze(maze);
        }

        /// <summary>Reads the maze in a file's bytes: .maze, JSON, text or a picture.</summary>
        public static Maze Read(byte[] file, Options options = null)
        {
            ulong maze = 0;
            Calls.With(options, list => Native.hedgerow_read(file, (UIntPtr)(file?.Length ?? 0), list, out maze));
            return new Maze(maze);
        }

        /// <summary>The rows, or a circle's rings.</summary>
        public int Rows => info.Rows;
        /// <summary>The columns. On one level, a cell's number is row * Cols + col.</summary>
        public int Cols => info.Cols;
        /// <summary>The levels.</summary>
        public int Levels => info.Levels;
        /// <summary>The start. A window or a file may have none.</summary>
        public int Start => info.Start;
        /// <summary>The end. A window or a file may have none.</summary>
        public int End => info.End;

        /// <summary>The id that makes this maze again, or null if it has none.</summary>
        public string Id => Text((b, c, n) => Native.hedgerow_id(Handle, b, c, n));

        /// <summary>
        /// For each cell number, a bit for each edge of its outline, set where a wall stands. On squares, 1 is
        /// the top, 2 the right, 4 the bottom and 8 the left.
        /// </summary>
        public byte[] Walls() => List<byte>((b, c, n) => Native.hedgerow_walls(Handle, b, c, n));

        /// <summary>One level of squares as blocks, by row and column, with true for a wall.</summary>
        public bool[,] Blocks(int passage = 1, int wall = 1)
        {
            Size size;
            Check(Native.hedgerow_blocks_size(Handle, passage, wall, out size));
            var flags = List<byte>((b, c, n) => Native.hedgerow_blocks(Handle, passage, wall, b, c, n));
            var blocks = new bool[size.Height, size.Width];
            Buffer.BlockCopy(flags, 0, blocks, 0, flags.Length);
            return blocks;
        }

        /// <summary>The cells from the start to the end, both included; empty if there is no way.</summary>
        public int[] Solve(string method = null) =>
            List<int>((b, c, n) => Native.hedgerow_solve(Handle, Calls.Utf8(method), b, c, n), info.Cells);

        /// <summary>The cells from one to another, both included; empty if there is no way.</summary>
        public int[] Solve(int from, int to, string method = null) => List<int>(
            (b, c, n) => Native.hedgerow_solve_between(Handle, Calls.Utf8(method), from, to, b, c, n), info.Cells);

        /// <summary>The moves from one cell to each cell number; -1 where there is no way.</summary>
        public int[] Distances(int from) =>
            List<int>((b, c, n) => Native.hedgerow_distances(Handle, from, b, c, n), info.Cells);

        /// <summary>Every cell, less those outside a mask.</summary>
        public int[] Cells() => List<int>((b, c, n) => Native.hedgerow_cells(Handle, b, c, n), info.Cells);

        /// <summary>The cells one move from a cell, by stairs and tunnels too.</summary>
        public int[] Exits(int cell) => List<int>((b, c, n) => Native.hedgerow_exits(Handle, cell, b, c, n), 8);

        /// <summary>The cells that have one passage.</summary>
        public int[] DeadEnds() => List<int>((b, c, n) => Native.hedgerow_dead_ends(Handle, b, c, n), info.Cells);

        /// <summary>Cells that are long walks from the ends, the keys and one another.</summary>
        public int[] Spots(int count) =>
            List<int>((b, c, n) => Native.hedgerow_spots(Handle, count, b, c, n), Math.Min(count, info.Cells));

        /// <summary>The cells of each room.</summary>
        public int[][] Rooms()
        {
            var rooms = new int[info.Rooms][];
            for (int room = 0; room < rooms.Length; room++)
                rooms[room] = List<int>((b, c, n) => Native.hedgerow_room(Handle, room, b, c, n));
            return rooms;
        }

        /// <summary>The locked doors and their keys, in the order of use.</summary>
        public LockedDoor[] Locks() => List<LockedDoor>((b, c, n) => Native.hedgerow_locks(Handle, b, c, n));

        /// <summary>The centre of a cell.</summary>
        public Point Centre(int cell)
        {
            Point centre;
            Check(Native.hedgerow_centre(Handle, cell, out centre));
            return centre;
        }

        /// <summary>The edges of a cell, clockwise.</summary>
        public Edge[] Outline(int cell) =>
            List<Edge>((b, c, n) => Native.hedgerow_outline(Handle, cell, b, c, n), 8);

        /// <summary>Builds its triangles. The options are "cell_size", "wall_width", "wall_height" and "closed".</summary>
        public Model Model(Axes axes = Axes.Gltf, Options options = null)
        {
            ulong model = 0;
            With(options, list => Native.hedgerow_model(Handle, list, out model));
            return new Model(model, axes);
        }

        /// <summary>The content of its file in a format such as "png", "glb" or "tmx".</summary>
        public byte[] ToBytes(string format, Options options = null)
        {
            ulong file = 0;
            With(options, list => Native.hedgerow_write(Handle, Calls.Utf8(format), list, out file));
            return NamedFile.Take(file).Bytes;
        }

        /// <summary>The same for a format that is text, such as "unicode", "csv", "json" or "svg".</summary>
        public string ToText(string format = "unicode", Options options = null) =>
            Encoding.UTF8.GetString(ToBytes(format, options));

        /// <summary>Writes a file, and any that it needs beside it. By default its extension names the format.</summary>
        public void Save(string path, Options options = null, string format = null) =>
            With(options, list => Native.hedgerow_save(Handle, Calls.Utf8(path), Calls.Utf8(format), list));
    }

    /// <summary>A maze in three dimensions, in metres with y up. It outlives its maze.</summary>
    public sealed class Model : Owner
    {
        readonly Axes axes;

        internal Model(ulong handle, Axes axes) : base(handle) { this.axes = axes; }

        /// <summary>The floor or the walls of a level.</summary>
        public Triangles Triangles(Surface surface, int level = 0)
        {
            var mesh = new Triangles
            {
                Positions = List<float>((b, c, n) => Native.hedgerow_mesh_positions(Handle, level, surface, b, c, n)),
                Normals = List<float>((b, c, n) => Native.hedgerow_mesh_normals(Handle, level, surface, b, c, n)),
                Uvs = List<float>((b, c, n) => Native.hedgerow_mesh_uvs(Handle, level, surface, b, c, n)),
                Indices = List<int>((b, c, n) => Native.hedgerow_mesh_indices(Handle, level, surface, b, c, n)),
            };
            for (int z = 2; axes == Axes.Unity && z < mesh.Positions.Length; z += 3)
            {
                mesh.Positions[z] *= -1;
                mesh.Normals[z] *= -1;
            }
            for (int first = 0; axes != Axes.Gltf && first < mesh.Indices.Length; first += 3)
                Array.Reverse(mesh.Indices, first, 3);
            return mesh;
        }

        /// <summary>Where to stand in a cell: on the floor at its centre, or on the landing of its stairs.</summary>
        public Place Place(int cell)
        {
            Place place;
            Check(Native.hedgerow_place(Handle, cell, out place));
            if (axes == Axes.Unity) place.Z *= -1;
            return place;
        }
    }

    /// <summary>A mesh of one material.</summary>
    public sealed class Triangles
    {
        /// <summary>X, y and z for each vertex.</summary>
        public float[] Positions;
        /// <summary>X, y and z of each vertex's unit normal.</summary>
        public float[] Normals;
        /// <summary>U and v for each vertex. They grow by one for each cell's length.</summary>
        public float[] Uvs;
        /// <summary>Three vertices for each triangle.</summary>
        public int[] Indices;

        /// <summary>Positions or normals as an engine's own vectors.</summary>
        public static T[] Vectors<T>(float[] numbers, Func<float, float, float, T> vector)
        {
            var vectors = new T[numbers.Length / 3];
            for (int i = 0; i < vectors.Length; i++)
                vectors[i] = vector(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]);
            return vectors;
        }

        /// <summary>Texture coordinates as an engine's own vectors.</summary>
        public static T[] Vectors<T>(float[] numbers, Func<float, float, T> vector)
        {
            var vectors = new T[numbers.Length / 2];
            for (int i = 0; i < vectors.Length; i++) vectors[i] = vector(numbers[2 * i], numbers[2 * i + 1]);
            return vectors;
        }
    }

    /// <summary>A file in memory.</summary>
    public sealed class NamedFile : Owner
    {
        NamedFile(ulong handle) : base(handle) { }

        /// <summary>The name under which to save it.</summary>
        public string Name { get; private set; }
        /// <summary>Its content.</summary>
        public byte[] Bytes { get; private set; }

        /// <summary>The file that those of a format expect beside them, as a Tiled map does its tileset.</summary>
        public static NamedFile Companion(string format, Options options = null)
        {
            ulong file = 0;
            Calls.With(options, list => Native.hedgerow_companion(Calls.Utf8(format), list, out file));
            return Take(file);
        }

        internal static NamedFile Take(ulong handle)
        {
            using (var file = new NamedFile(handle))
            {
                file.Name = file.Text((b, c, n) => Native.hedgerow_file_name(handle, b, c, n));
                file.Bytes = file.List<byte>((b, c, n) => Native.hedgerow_file_bytes(handle, b, c, n));
                return file;
            }
        }
    }

    /// <summary>Holds memory in the library. Dispose frees that at once, and otherwise the collector does.</summary>
    public abstract class Owner : IDisposable
    {
        internal readonly ulong Handle;

        internal Owner(ulong handle) { Handle = handle; }

        /// <summary>Frees its memory, if Dispose has not.</summary>
        ~Owner() { Native.hedgerow_free(Handle); }

        /// <summary>Frees its memory. Any later use but this throws.</summary>
        public void Dispose()
        {
            Native.hedgerow_free(Handle);
            GC.SuppressFinalize(this);
        }

        // These keep the owner alive until the library has answered.
        internal void Check(Status status)
        {
            Calls.Check(status);
            GC.KeepAlive(this);
        }

        internal void With(Options options, Func<IntPtr[], Status> call)
        {
            Calls.With(options, call);
            GC.KeepAlive(this);
        }

        /// <summary>With a good guess of its length, a list is worked out once.</summary>
        internal T[] List<T>(Func<T[], UIntPtr, UIntPtr[], Status> read, int guess = 0)
        {
            var count = new UIntPtr[1];
            var items = new T[Math.Max(guess, 1)];
            var status = read(items, (UIntPtr)items.Length, count);
            Array.Resize(ref items, checked((int)(ulong)count[0]));
            Check(status == Status.BufferTooSmall ? read(items, count[0], count) : status);
            return items;
        }

        internal string Text(Func<byte[], UIntPtr, UIntPtr[], Status> read)
        {
            var bytes = List(read, 64);
            return bytes.Length > 1 ? Encoding.UTF8.GetString(bytes, 0, bytes.Length - 1) : null;
        }
    }

    static class Calls
    {
        public static void Check(Status status)
        {
            if (status == Status.Ok) return;
            var bytes = new List<byte>();
            var message = Native.hedgerow_error();
            for (byte next; (next = Marshal.ReadByte(message, bytes.Count)) != 0;) bytes.Add(next);
            throw new HedgerowException(status, Encoding.UTF8.GetString(bytes.ToArray()));
        }

        public static byte[] Utf8(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new HedgerowException(Status.BadValue, "text must hold no NUL");
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        public static void With(Options options, Func<IntPtr[], Status> call)
        {
            var pins = new List<GCHandle>();
            try
            {
                foreach (var option in options ?? new Options())
                {
                    if (option.Value == null) continue;
                    pins.Add(GCHandle.Alloc(Utf8(option.Key), GCHandleType.Pinned));
                    pins.Add(GCHandle.Alloc(Utf8(Typed(option.Value)), GCHandleType.Pinned));
                }
                var list = pins.ConvertAll(pin => pin.AddrOfPinnedObject());
                list.Add(IntPtr.Zero);
                Check(call(list.ToArray()));
            }
            finally
            {
                pins.ForEach(pin => pin.Free());
            }
        }

        /// <summary>As the command line takes it, whatever the player's language.</summary>
        static string Typed(object value)
        {
            var several = value as Array;
            if (several == null) return Convert.ToString(value, CultureInfo.InvariantCulture);
            var parts = new List<string>();
            foreach (var part in several) parts.Add(Typed(part));
            return string.Join(",", parts);
        }
    }

    // The rest is generated by `make generate`.

    /// <summary>How a call ended.</summary>
    public enum Status
    {
        /// <summary>It succeeded.</summary>
        Ok,
        /// <summary>An option's value is not one that it takes.</summary>
        BadValue,
        /// <summary>The options are each valid, but no maze meets them all.</summary>
        Impossible,
        /// <summary>A cell, a window, a room or a level is not in the maze.</summary>
        Outside,
        /// <summary>There is no such option, or the format cannot show this maze with these options.</summary>
        Unsupported,
        /// <summary>A file or an id is damaged, or is not a maze.</summary>
        Unreadable,
        /// <summary>The work is past a limit of size or memory.</summary>
        TooLarge,
        /// <summary>The system refused to read or write.</summary>
        Io,
        /// <summary>A pointer that is needed is null.</summary>
        NullPointer,
        /// <summary>A handle is null, has been freed, or is of another kind.</summary>
        BadHandle,
        /// <summary>A buffer is too small. It is untouched, and the count says how many items there are.</summary>
        BufferTooSmall,
        /// <summary>There is a fault in Hedgerow.</summary>
        Internal,
    }

    /// <summary>One of a level's meshes.</summary>
    public enum Surface
    {
        /// <summary>Floors, ramps, bridges and stairs.</summary>
        Floor,
        /// <summary>Walls and parapets.</summary>
        Walls,
    }

    /// <summary>A maze's size and ends. Cells are numbered from 0, level by level and row by row, or ring by ring.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Info
    {
        /// <summary>The rows, or a circle's rings.</summary>
        public int Rows;
        /// <summary>The columns.</summary>
        public int Cols;
        /// <summary>The levels.</summary>
        public int Levels;
        /// <summary>The cell numbers of all levels, those outside a mask included.</summary>
        public int Cells;
        /// <summary>The start. A window or a file may have no cell here.</summary>
        public int Start;
        /// <summary>The end, likewise.</summary>
        public int End;
        /// <summary>The rooms.</summary>
        public int Rooms;
    }

    /// <summary>The size of a grid of blocks.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Size
    {
        /// <summary>The blocks in a line.</summary>
        public int Width;
        /// <summary>The lines.</summary>
        public int Height;
    }

    /// <summary>A point within a level, in units of a square cell's side.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Point
    {
        /// <summary>From the left.</summary>
        public double X;
        /// <summary>From the top.</summary>
        public double Y;
    }

    /// <summary>One edge of a cell.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Edge
    {
        /// <summary>Where it begins.</summary>
        public Point From;
        /// <summary>Where it ends.</summary>
        public Point To;
        /// <summary>0 if it is straight, or else the radius of an arc about a circle's centre: negative if anticlockwise.</summary>
        public double Radius;
    }

    /// <summary>A locked door and its key.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct LockedDoor
    {
        /// <summary>The cell of the key.</summary>
        public int Key;
        /// <summary>The cell before the door, on the way from the start.</summary>
        public int Before;
        /// <summary>The cell behind the door.</summary>
        public int Behind;
    }

    /// <summary>A point of a model, in metres. Y is up, columns run along x, and rows along z.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Place
    {
        /// <summary>Along the columns.</summary>
        public float X;
        /// <summary>Up from the lowest floor.</summary>
        public float Y;
        /// <summary>Along the rows.</summary>
        public float Z;
    }

    static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "hedgerow";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr hedgerow_version();

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr hedgerow_error();

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_generate(
            long rows,
            long cols,
            long seed,
            IntPtr[] options,
            out ulong maze);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_window(
            long rows,
            long cols,
            long seed,
            int top,
            int left,
            int height,
            int width,
            out ulong maze);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_from_id(byte[] id, out ulong maze);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_read(
            byte[] bytes,
            UIntPtr length,
            IntPtr[] options,
            out ulong maze);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_free(ulong handle);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_live_handles(out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_info(ulong maze, out Info info);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_id(
            ulong maze,
            [Out] byte[] id, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_walls(
            ulong maze,
            [Out] byte[] walls, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_blocks_size(ulong maze, int passage, int wall, out Size size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_blocks(
            ulong maze,
            int passage,
            int wall,
            [Out] byte[] blocks, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_solve(
            ulong maze,
            byte[] method,
            [Out] int[] path, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_solve_between(
            ulong maze,
            byte[] method,
            int from,
            int to,
            [Out] int[] path, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_distances(
            ulong maze,
            int from,
            [Out] int[] distances, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_cells(
            ulong maze,
            [Out] int[] cells, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_exits(
            ulong maze,
            int cell,
            [Out] int[] cells, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_dead_ends(
            ulong maze,
            [Out] int[] cells, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_spots(
            ulong maze,
            int number,
            [Out] int[] cells, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_room(
            ulong maze,
            int room,
            [Out] int[] cells, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_locks(
            ulong maze,
            [Out] LockedDoor[] locks, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_centre(ulong maze, int cell, out Point centre);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_outline(
            ulong maze,
            int cell,
            [Out] Edge[] edges, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_model(ulong maze, IntPtr[] options, out ulong model);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_mesh_positions(
            ulong model,
            int level,
            Surface surface,
            [Out] float[] positions, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_mesh_normals(
            ulong model,
            int level,
            Surface surface,
            [Out] float[] normals, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_mesh_uvs(
            ulong model,
            int level,
            Surface surface,
            [Out] float[] uvs, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_mesh_indices(
            ulong model,
            int level,
            Surface surface,
            [Out] int[] indices, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_place(ulong model, int cell, out Place place);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_write(
            ulong maze,
            byte[] format,
            IntPtr[] options,
            out ulong file);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_companion(byte[] format, IntPtr[] options, out ulong file);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_file_bytes(
            ulong file,
            [Out] byte[] bytes, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_file_name(
            ulong file,
            [Out] byte[] name, UIntPtr capacity, [Out] UIntPtr[] count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hedgerow_save(ulong maze, byte[] path, byte[] format, IntPtr[] options);
    }
}
