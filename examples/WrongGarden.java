import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

/** A garden solution with one mistake. Can you find it before {@code rockery judge} does? */
public class WrongGarden {
    static final int GREEN = 1;
    static final int RED = 2;
    static final int FLOWER = 3;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    record Medium(int row, int column, int colour) {}

    static int[][] ground;
    static final List<int[]> sites = new ArrayList<>();
    static final List<Medium> sown = new ArrayList<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ground = new int[in.nextInt()][in.nextInt()];
        int greens = in.nextInt();
        int reds = in.nextInt();
        for (int row = 0; row < ground.length; row++) {
            for (int column = 0; column < ground[0].length; column++) {
                ground[row][column] = in.nextInt();
                if (ground[row][column] == 2) {
                    sites.add(new int[] {row, column});
                }
            }
        }
        System.out.println(best(0, greens, reds));
    }

    static int best(int site, int greens, int reds) {
        if (greens < 0 || reds < 0 || site + greens + reds > sites.size()) {
            return 0;
        }
        if (greens + reds == 0) {
            return spread();
        }
        int best = best(site + 1, greens, reds);
        for (int colour = GREEN; colour <= RED; colour++) {
            sown.add(new Medium(sites.get(site)[0], sites.get(site)[1], colour));
            best = Math.max(best, colour == GREEN ? best(site + 1, greens - 1, reds) : best(site + 1, greens, reds - 1));
            sown.remove(sown.size() - 1);
        }
        return best;
    }

    static int spread() {
        int[][] cover = new int[ground.length][ground[0].length];
        int[][] second = new int[ground.length][ground[0].length];
        Queue<Medium> queue = new ArrayDeque<>(sown);
        sown.forEach(medium -> cover[medium.row()][medium.column()] = medium.colour());
        int flowers = 0;
        while (!queue.isEmpty()) {
            Medium from = queue.remove();
            int now = second[from.row()][from.column()] + 1;
            for (int[] step : STEPS) {
                int row = from.row() + step[0];
                int column = from.column() + step[1];
                if (row < 0 || row >= ground.length || column < 0 || column >= ground[0].length) {
                    continue;
                }
                if (ground[row][column] != 0 && cover[row][column] == 0) {
                    cover[row][column] = from.colour();
                    second[row][column] = now;
                    queue.add(new Medium(row, column, from.colour()));
                } else if (cover[row][column] + from.colour() == FLOWER && second[row][column] == now) {
                    cover[row][column] = FLOWER;
                    flowers++;
                }
            }
        }
        return flowers;
    }
}
