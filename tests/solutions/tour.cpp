// knightTour(n) is another task.
vector<vector<int>> board;

bool visit(int n, int m, int r, int c, int step) {
    if (r < 0 || c < 0 || r >= n || c >= m || board[r][c] >= 0) return false;
    board[r][c] = step;
    if (step == n * m - 1) return true;
    int dr[8] = {2, 1, -1, -2, -2, -1, 1, 2}, dc[8] = {1, 2, 2, 1, -1, -2, -2, -1};
    for (int k = 0; k < 8; k++)
        if (visit(n, m, r + dr[k], c + dc[k], step + 1)) return true;
    board[r][c] = -1;
    return false;
}

vector<vector<int>> knightTour(int n, int m) {
    board.assign(n, vector<int>(m, -1));
    visit(n, m, 0, 0, 0);
    return board;
}

int main() { cout << knightTour(5, 5).size(); }
