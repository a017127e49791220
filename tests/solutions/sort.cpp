struct Solution {
    bool checkValidGrid(const vector<vector<int>>& grid) {
        vector<array<int, 3>> cells;
        for (int r = 0; r < grid.size(); r++)
            for (int c = 0; c < grid.size(); c++) cells.push_back({grid[r][c], r, c});
        sort(begin(cells), end(cells));
        auto illegal = [](auto a, auto b) { return abs((a[1] - b[1]) * (a[2] - b[2])) != 2; };
        return grid[0][0] == 0 && adjacent_find(begin(cells), end(cells), illegal) == end(cells);
    }
};
