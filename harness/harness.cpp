// Runs solution.cpp for `ktour test`. docs/testing.md has the protocol.

#include <bits/stdc++.h>

namespace ktour_harness {

using KtourGrid = std::vector<std::vector<int>>;

// Defined last, and alone, since the solution's macros reach whatever follows them.
bool solve(KtourGrid& grid);

KtourGrid parse(const char* text) {
    KtourGrid grid;
    for (char* end; *++text;) {
        if (*text == '[') grid.emplace_back();
        if (*text != '-' && !std::isdigit(*text)) continue;
        grid.back().push_back(std::strtol(text, &end, 10));
        text = end;
    }
    return grid;
}

std::string answer(KtourGrid grid) {
    try {
        return solve(grid) ? "true" : "false";
    } catch (const std::exception& error) {
        std::string what = error.what();
        return "crashed " + what.substr(0, what.find('\n'));
    }
}

}  // namespace ktour_harness

int main() {
    std::ifstream grids("grids");
    std::ofstream answers("answers");
    answers << "ready" << std::endl;
    // So that what was printed before a crash is not lost.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    for (std::string line; std::getline(grids, line);) {
        answers << ktour_harness::answer(ktour_harness::parse(line.c_str())) << std::endl;
    }
}

using namespace std;

#define main ktour_leftover_main
#include "solution.cpp"

bool ktour_harness::solve(KtourGrid& ktour_grid) {
    return std::make_unique<Solution>()->checkValidGrid(ktour_grid);
}
