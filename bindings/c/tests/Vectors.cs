// Does what vectors.c does, through Hedgerow.cs.
using System;
using System.IO;
using System.Linq;
using System.Text;
using Hedgerow;

static class Vectors
{
    static void Main()
    {
        var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        for (int number = 0; !input.EndOfStream; number++)
        {
            var words = input.ReadLine().Split('\t');
            var options = new Options();
            for (int nth = 0; nth < words.Length; nth += 2) options[words[nth]] = words[nth + 1];
            using (var made = Maze.Generate(1, options: options))
            using (var maze = Maze.FromId(made.Id))
            {
                int exits = maze.Cells().Sum(cell => maze.Exits(cell).Length);
                Console.WriteLine($"{made.Id} {exits / 2} {maze.Solve().Length - 1}");
                File.WriteAllBytes($"{number}.maze", made.ToBytes("maze"));
                try
                {
                    maze.Save($"{number}.blocks", format: "blocks");
                }
                catch (HedgerowException error) when (error.Status == Status.Unsupported)
                {
                    continue;
                }
                var blocks = maze.Blocks(2, 1);
                var tiles = new byte[blocks.Length];
                Buffer.BlockCopy(blocks, 0, tiles, 0, tiles.Length);
                File.WriteAllBytes($"{number}.tiles", tiles);
                File.WriteAllBytes($"{number}.walls", maze.Walls());
            }
        }
    }
}
