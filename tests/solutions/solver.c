/* Takes ROWS COLS ROW COL, as arguments or as input. Warnsdorff's rule, with backtracking. */
#include <stdio.h>
#include <stdlib.h>

int rows, cols, board[16][16], path[256][2];
long budget = 20000;
const int dr[8] = {2, 1, -1, -2, -2, -1, 1, 2}, dc[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int is_free(int r, int c) { return r >= 0 && c >= 0 && r < rows && c < cols && !board[r][c]; }

int exits(int r, int c) {
    int count = 0;
    for (int k = 0; k < 8; k++) count += is_free(r + dr[k], c + dc[k]);
    return count;
}

/* Fewest exits first, and then furthest from the centre. */
int rank(int r, int c) {
    int down = 2 * r - rows + 1, across = 2 * c - cols + 1;
    return 1000 * exits(r, c) - down * down - across * across;
}

int visit(int r, int c, int step) {
    board[r][c] = step, path[step][0] = r, path[step][1] = c;
    if (step == rows * cols) return 1;
    for (int tried = 0; budget-- > 0;) {
        int best = -1;
        for (int k = 0; k < 8; k++) {
            if (tried >> k & 1 || !is_free(r + dr[k], c + dc[k])) continue;
            if (best < 0 || rank(r + dr[k], c + dc[k]) < rank(r + dr[best], c + dc[best])) best = k;
        }
        if (best < 0) break;
        if (visit(r + dr[best], c + dc[best], step + 1)) return 1;
        tried |= 1 << best;
    }
    board[r][c] = 0;
    return 0;
}

void print_grid(void) {
    for (int r = 0; r < rows; r++, puts(""))
        for (int c = 0; c < cols; c++) printf("%3d", board[r][c]);
}

void print_path(void) {
    for (int step = 1; step <= rows * cols && board[path[step][0]][path[step][1]] == step; step++)
        printf("(%d, %d) ", path[step][0], path[step][1]);
}

int main(int count, char **words) {
    int r, c;
    if (count > 4) rows = atoi(words[1]), cols = atoi(words[2]), r = atoi(words[3]), c = atoi(words[4]);
    else if (scanf("%d %d %d %d", &rows, &cols, &r, &c) != 4) return 2;
    if (visit(r, c, 1)) print_grid();
    else printf("No tour of %d x %d starts at (%d, %d).\n", rows, cols, r, c);
    return 0;
}
