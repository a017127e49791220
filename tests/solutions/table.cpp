class Solution {
public:
    bool checkValidGrid(vector<vector<int>>& grid) {
        int n = grid.size();
        vector<pair<int, int>> at(n * n);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) at[grid[r][c]] = {r, c};
        for (int step = 1; step < n * n; step++) {
            auto [r, c] = at[step];
            int dr = abs(r - at[step - 1].first), dc = abs(c - at[step - 1].second);
            if (dr * dc != 2) return false;
        }
        return grid[0][0] == 0;
    }
};
