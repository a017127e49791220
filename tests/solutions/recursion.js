const checkValidGrid = (grid, r = 0, c = 0, step = 0) => {
    if (grid[r]?.[c] !== step) return false;
    grid[r][c] = -1;
    return step === grid.length ** 2 - 1 || MOVES.some(([a, b]) => checkValidGrid(grid, r + a, c + b, step + 1));
};
const MOVES = [1, -1].flatMap(a => [2, -2].flatMap(b => [[a, b], [b, a]]));

console.log(checkValidGrid([[0, 3, 6], [5, 8, 1], [2, 7, 4]])) // false
console.log(checkValidGrid(JSON.parse(require("fs").readFileSync(0, "utf8"))));
