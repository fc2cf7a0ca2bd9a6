/* Each mistake gets its status and a message, and harms nothing. */
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hedgerow.h"

#define OPTIONS(...) ((const char *[]){__VA_ARGS__, NULL})
#define OK(call) expect(call, HEDGEROW_OK, "", __LINE__)
#define FAILS(call, status, words) expect(call, HEDGEROW_##status, words, __LINE__)

static void expect(HedgerowStatus found, HedgerowStatus wanted, const char *words, int line) {
    if (found != wanted || !strstr(hedgerow_error(), words)) {
        fprintf(stderr, "line %d: status %d, %s\n", line, found, hedgerow_error());
        exit(1);
    }
}

static void handles(void) {
    HedgerowMaze maze, next;
    HedgerowModel model;
    HedgerowInfo info;
    HedgerowPlace place;
    FAILS(hedgerow_info(0, &info), BAD_HANDLE, "the maze is null");
    FAILS(hedgerow_free(0), BAD_HANDLE, "is null");
    OK(hedgerow_generate(3, 4, 7, NULL, &maze));
    OK(hedgerow_model(maze, OPTIONS("cell_size", "4"), &model));
    FAILS(hedgerow_info(model, &info), BAD_HANDLE, "another kind");
    for (int bit = 1; bit < 64; bit++)
        FAILS(hedgerow_info(maze ^ (uint64_t)1 << bit, &info), BAD_HANDLE, "the maze ");
    OK(hedgerow_free(maze));
    OK(hedgerow_generate(5, 5, 7, NULL, &next));
    FAILS(hedgerow_info(maze, &info), BAD_HANDLE, "the maze has been freed");
    FAILS(hedgerow_free(maze), BAD_HANDLE, "has been freed");
    OK(hedgerow_place(model, 11, &place));
    assert(place.x == 14 && place.y == 0 && place.z == 10);
    FAILS(hedgerow_place(model, 12, &place), OUTSIDE, "cell 12 is not in the maze");
    size_t count;
    FAILS(hedgerow_mesh_uvs(model, 1, HEDGEROW_WALLS, NULL, 0, &count), OUTSIDE, "there is no level 1");
    FAILS(hedgerow_mesh_uvs(model, 0, 2, NULL, 0, &count), BAD_VALUE, "surface must be");
    OK(hedgerow_free(model));
    OK(hedgerow_free(next));
}

static void buffers(HedgerowMaze maze) {
    size_t count;
    uint8_t *small = calloc(62, 1);
    FAILS(hedgerow_blocks(maze, 1, 1, small, 62, &count), BUFFER_TOO_SMALL, "room for 62 items, and there are 63");
    assert(count == 63 && small[0] == 0);
    FAILS(hedgerow_walls(maze, small, 0, NULL), BUFFER_TOO_SMALL, "there are 12");
    FAILS(hedgerow_id(maze, (char *)small, strlen("h1-3x4-7-fcmz"), NULL), BUFFER_TOO_SMALL, "there are 14");
    FAILS(hedgerow_walls(maze, NULL, 12, &count), NULL_POINTER, "walls must not be null");
    FAILS(hedgerow_walls(maze, NULL, 0, NULL), NULL_POINTER, "walls must not be null");
    FAILS(hedgerow_info(maze, NULL), NULL_POINTER, "info must not be null");
    FAILS(hedgerow_blocks(maze, 0, 1, small, 62, NULL), BAD_VALUE, "each from 1 to 64");
    FAILS(hedgerow_exits(maze, HEDGEROW_NONE, NULL, 0, &count), OUTSIDE, "is not in the maze");
    FAILS(hedgerow_solve_between(maze, NULL, 0, 12, NULL, 0, &count), OUTSIDE, "cell 12");
    FAILS(hedgerow_solve(maze, "luck", NULL, 0, &count), BAD_VALUE, "method must be one of");
    FAILS(hedgerow_spots(maze, 11, NULL, 0, &count), IMPOSSIBLE, "do not fit");
    FAILS(hedgerow_room(maze, 0, NULL, 0, &count), OUTSIDE, "there is no room 0");
    free(small);
}

static void requests(HedgerowMaze maze) {
    HedgerowHandle made = 1;
    FAILS(hedgerow_generate(0, 5, 7, NULL, &made), BAD_VALUE, "rows must be");
    assert(made == 0);
    FAILS(hedgerow_generate(5, 5, 7, NULL, NULL), NULL_POINTER, "maze must not be null");
    FAILS(hedgerow_generate(1u << 31, 0, 7, NULL, &made), TOO_LARGE, "in memory");
    FAILS(hedgerow_generate(5, 5, 7, OPTIONS("braid"), &made), NULL_POINTER, "\"braid\" has no value");
    FAILS(hedgerow_generate(5, 5, 7, OPTIONS("brad", "1"), &made), UNSUPPORTED, "is not an option");
    FAILS(hedgerow_generate(5, 5, 7, OPTIONS("seed", "\xff"), &made), BAD_VALUE, "must be UTF-8");
    FAILS(hedgerow_generate(2, 2, 7, OPTIONS("keys", "9"), &made), IMPOSSIBLE, "no key fits");
    FAILS(hedgerow_generate(5, 5, 7, OPTIONS("mask", "none.png"), &made), IO, "none.png");
    FAILS(hedgerow_window(9, 9, 7, 5, 5, 5, 5, &made), OUTSIDE, "reaches outside");
    FAILS(hedgerow_from_id(NULL, &made), NULL_POINTER, "id must not be null");
    FAILS(hedgerow_from_id("h1-3x4-7-aaaa", &made), UNREADABLE, "mistyped");
    FAILS(hedgerow_read(NULL, 9, NULL, &made), NULL_POINTER, "bytes must not be null");
    FAILS(hedgerow_read("hello", (size_t)-1, NULL, &made), TOO_LARGE, "no file has");
    FAILS(hedgerow_read("hello", 5, NULL, &made), UNREADABLE, "");
    FAILS(hedgerow_write(maze, "doc", NULL, &made), BAD_VALUE, "format must be one of");
    FAILS(hedgerow_write(maze, "csv", OPTIONS("theme", "night"), &made), UNSUPPORTED, "has no effect on csv");
    FAILS(hedgerow_model(maze, OPTIONS("theme", "night"), &made), UNSUPPORTED, "has no effect on a model");
    FAILS(hedgerow_companion("png", NULL, &made), UNSUPPORTED, "needs no file");
    FAILS(hedgerow_save(maze, "no/such/folder.png", NULL, NULL), IO, "folder.png");
}

/* Another thread frees the maze at some time while this one uses it. */
static void *solve_until_freed(void *maze) {
    uint32_t path[400];
    assert(strlen(hedgerow_error()) == 0);
    while (hedgerow_solve(*(HedgerowMaze *)maze, NULL, path, 400, NULL) == HEDGEROW_OK) assert(path[0] == 0);
    assert(strstr(hedgerow_error(), "has been freed"));
    return NULL;
}

int main(void) {
    HedgerowMaze maze, shared;
    pthread_t thread;
    handles();
    OK(hedgerow_generate(20, 20, 7, NULL, &shared));
    pthread_create(&thread, NULL, solve_until_freed, &shared);
    OK(hedgerow_generate(3, 4, 7, NULL, &maze));
    buffers(maze);
    requests(maze);
    OK(hedgerow_free(shared));
    pthread_join(thread, NULL);
    OK(hedgerow_free(maze));
    size_t live;
    OK(hedgerow_live_handles(&live));
    return live != 0;
}
