#include <bits/stdc++.h>
using namespace std;
#define Grid vector<vector<int>>

static const auto fast = [] { ios::sync_with_stdio(false); return cin.tie(nullptr); }();

class Solution {
public:
    bool checkValidGrid(Grid grid) {
        int n = grid.size(), r = 0, c = 0;
        for (int step = 1; step < n * n; step++) {
            bool found = false;
            for (int y = 0; y < n && !found; y++)
                for (int x = 0; x < n && !found; x++)
                    if (grid[y][x] == step && abs((y - r) * (x - c)) == 2) r = y, c = x, found = true;
            cout << boolalpha << found << endl;
            if (!found) return false;
        }
        return !grid[0][0];
    }
};

#define int long long
signed main() {
    int n;
    cin >> n;
}
