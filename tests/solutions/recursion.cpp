#include <vector>

class Solution {
    int seen;
    bool visit(std::vector<std::vector<int>>& grid, size_t r, size_t c) {
        if (r >= grid.size() || c >= grid.size() || grid[r][c] != seen) return false;
        grid[r][c] = -1;
        seen++;
        for (int a : {1, -1})
            for (int b : {2, -2})
                if (visit(grid, r + a, c + b) || visit(grid, r + b, c + a)) return true;
        return true;
    }

public:
    bool checkValidGrid(std::vector<std::vector<int>>& grid) {
        visit(grid, 0, 0);
        return seen == grid.size() * grid.size();
    }
};
