// Runs solution.java for `ktour test`. docs/testing.md has the protocol.

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Paths;

class KtourHarness {
    static int[][] parse(String line) {
        String[] rows = line.substring(2, line.length() - 2).split("\\],\\[");
        int[][] grid = new int[rows.length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            String[] cells = rows[row].split(",");
            for (int col = 0; col < cells.length; col++) {
                grid[row][col] = Integer.parseInt(cells[col]);
            }
        }
        return grid;
    }

    static String answer(int[][] grid) {
        try {
            boolean valid = new Solution().checkValidGrid(grid);
            return String.valueOf(valid);
        } catch (Throwable error) {
            for (StackTraceElement frame : error.getStackTrace()) {
                if ("solution.java".equals(frame.getFileName())) {
                    return "crashed " + error + " (line " + frame.getLineNumber() + ")";
                }
            }
            return "crashed " + error;
        }
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream answers = new PrintStream("answers", "UTF-8");
        answers.println("ready");
        for (String line : Files.readAllLines(Paths.get("grids"))) {
            answers.println(answer(parse(line)).replace('\n', ' '));
        }
        answers.close();
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }
}
