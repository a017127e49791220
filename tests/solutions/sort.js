import assert from "node:assert";

export default function checkValidGrid(grid) {
    assert(grid.length > 0);
    const cells = grid.flatMap((row, r) => row.map((v, c) => ({ v, r, c }))).sort((a, b) => a.v - b.v);
    return cells.every(({ r, c }, i) => i ? Math.abs((r - cells[i - 1].r) * (c - cells[i - 1].c)) == 2 : r + c == 0);
}
