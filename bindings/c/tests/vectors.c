/* Takes a recipe from each line, as names and values between tabs. Prints its id, passages and steps, and
 * saves its .maze file, its text, and its buffers of walls and blocks under the line's number. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hedgerow.h"

static void must(HedgerowStatus status) {
    if (status != HEDGEROW_OK) {
        fprintf(stderr, "%s\n", hedgerow_error());
        exit(1);
    }
}

/* Takes the bytes over. */
static void save(int number, const char *extension, uint8_t *bytes, size_t length) {
    char name[32];
    snprintf(name, sizeof name, "%d.%s", number, extension);
    FILE *file = fopen(name, "wb");
    fwrite(bytes, 1, length, file);
    fclose(file);
    free(bytes);
}

static void save_format(int number, HedgerowMaze maze, const char *format) {
    HedgerowFile file;
    HedgerowStatus status = hedgerow_write(maze, format, NULL, &file);
    if (status == HEDGEROW_UNSUPPORTED) return;
    must(status);
    size_t length;
    must(hedgerow_file_bytes(file, NULL, 0, &length));
    uint8_t *bytes = malloc(length);
    must(hedgerow_file_bytes(file, bytes, length, NULL));
    must(hedgerow_free(file));
    save(number, format, bytes, length);
}

static void save_buffers(int number, HedgerowMaze maze, size_t cells) {
    HedgerowSize size;
    if (hedgerow_blocks_size(maze, 2, 1, &size) == HEDGEROW_IMPOSSIBLE) return;
    size_t area = (size_t)size.width * size.height;
    uint8_t *tiles = malloc(area), *walls = malloc(cells);
    must(hedgerow_blocks(maze, 2, 1, tiles, area, NULL));
    must(hedgerow_walls(maze, walls, cells, NULL));
    save(number, "tiles", tiles, area);
    save(number, "walls", walls, cells);
}

int main(void) {
    char line[1024], id[256];
    for (int number = 0; fgets(line, sizeof line, stdin); number++) {
        const char *options[64] = {strtok(line, "\t\n")};
        for (int nth = 0; options[nth]; nth++) options[nth + 1] = strtok(NULL, "\t\n");
        HedgerowMaze made, maze;
        must(hedgerow_generate(0, 0, 0, options, &made));
        must(hedgerow_id(made, id, sizeof id, NULL));
        must(hedgerow_from_id(id, &maze));
        HedgerowInfo info;
        must(hedgerow_info(maze, &info));
        size_t exits = 0, count, listed;
        uint32_t *cells = malloc(info.cells * sizeof *cells);
        must(hedgerow_cells(maze, cells, info.cells, &listed));
        for (size_t nth = 0; nth < listed; nth++) {
            must(hedgerow_exits(maze, cells[nth], NULL, 0, &count));
            exits += count;
        }
        free(cells);
        must(hedgerow_solve(maze, NULL, NULL, 0, &count));
        printf("%s %zu %ld\n", id, exits / 2, (long)count - 1);
        save_format(number, made, "maze");
        save_format(number, maze, "blocks");
        save_buffers(number, maze, info.cells);
        must(hedgerow_free(made));
        must(hedgerow_free(maze));
    }
    size_t live;
    must(hedgerow_live_handles(&live));
    return live != 0;
}
