/**
 * @param {number[][]} grid
 * @return {boolean}
 */
var checkValidGrid = function(grid) {
    n = grid.length;
    const at = [];
    grid.forEach((row, r) => row.forEach((step, c) => at[step] = [r, c]));
    for (let step = 1; step < n * n; step++) {
        const dr = Math.abs(at[step][0] - at[step - 1][0]);
        const dc = Math.abs(at[step][1] - at[step - 1][1]);
        if (dr * dc !== 2) return false;
    }
    return grid[0][0] === 0;
};
