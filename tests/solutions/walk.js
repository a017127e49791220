"use strict";
const fs = require("fs");

function checkValidGrid(grid) {
    const queue = new Queue([[0, 0]]);
    let step = 0;
    for (; !queue.isEmpty(); step++) {
        const [r, c] = queue.dequeue();
        console.log(true);
        for (const [dr, dc] of [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]) {
            if (grid[r + dr]?.[c + dc] === step + 1) queue.enqueue([r + dr, c + dc]);
        }
    }
    return grid[0][0] === 0 && step === grid.length ** 2;
}

module.exports = { checkValidGrid };
if (require.main === module) console.log(checkValidGrid(JSON.parse(fs.readFileSync(0))));
