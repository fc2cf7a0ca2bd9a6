/* usage: from_c SIDE READS. Prints the least seconds for a maze, timed as `seconds` in src/lib.rs does.
 * With 1 for READS, it also takes the maze's path and walls. */
#include <stdio.h>
#include <stdlib.h>

#include "clock.h"
#include "hedgerow.h"

int main(int count, char **arguments) {
    if (count != 3) return 2;
    size_t side = atoi(arguments[1]), reads = atoi(arguments[2]), cells = side * side, seed = 0, batch = 1;
    uint32_t *path = calloc(cells, sizeof *path);
    uint8_t *walls = calloc(cells, 1);
    double began = now(), least = 1e9;
    for (int round = 1, failed = 0; round <= 3 || now() - began < 0.25; round++) {
        double start = now();
        for (size_t nth = 0; nth < batch; nth++) {
            HedgerowMaze maze;
            failed |= hedgerow_generate(side, side, seed++, NULL, &maze);
            if (reads) failed |= hedgerow_solve(maze, NULL, path, cells, NULL) | hedgerow_walls(maze, walls, cells, NULL);
            failed |= hedgerow_free(maze);
        }
        double taken = now() - start;
        if (failed) return 1;
        if (taken / batch < least) least = taken / batch;
        if (taken < 0.002) batch *= 4;
    }
    printf("%e", least);
}
