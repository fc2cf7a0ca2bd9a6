/* Prints the least seconds that each job of table.py takes in C. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../clock.h"
#include "hedgerow.h"

enum { MOST_WORDS = 64, MOST_MOVES = 1 << 24 };

static void check(HedgerowStatus status) {
    if (status == HEDGEROW_OK) return;
    fprintf(stderr, "%s\n", hedgerow_error());
    exit(1);
}

static void split(char *text, const char *words[MOST_WORDS]) {
    for (int nth = 0; (words[nth] = strtok(nth ? NULL : text, " =")); nth++) {}
}

static HedgerowMaze read_maze(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END)) exit(1);
    size_t length = ftell(file);
    void *bytes = malloc(length);
    rewind(file);
    HedgerowMaze maze;
    check(hedgerow_read(bytes, fread(bytes, 1, length, file), NULL, &maze));
    free(bytes);
    fclose(file);
    return maze;
}

static void perform(const char *action, const char *argument, const char **recipe, const char **style) {
    static uint32_t path[MOST_MOVES];
    HedgerowMaze maze;
    if (!strcmp(action, "read")) maze = read_maze(argument);
    else check(hedgerow_generate(1, 0, 0, recipe, &maze));
    if (!strcmp(action, "solve")) check(hedgerow_solve(maze, argument, path, MOST_MOVES, NULL));
    if (!strcmp(action, "write")) check(hedgerow_save(maze, "/dev/null", argument, style));
    check(hedgerow_free(maze));
}

int main(int count, char **arguments) {
    for (char **job = arguments + 1; job + 4 <= arguments + count; job += 4) {
        const char *recipe[MOST_WORDS], *style[MOST_WORDS];
        split(job[2], recipe);
        split(job[3], style);
        double began = now(), least = 1e9;
        for (int run = 0; run < 2 || now() - began < 0.03; run++) {
            double start = now();
            perform(job[0], job[1], recipe, style);
            double taken = now() - start;
            if (taken < least) least = taken;
        }
        printf("%e\n", least);
    }
}
