import rockery.garden.Garden;
import rockery.garden.GardenSolver;
import rockery.garden.Solution;
import rockery.stones.Piles;

public class Library {
    public static void main(String[] args) {
        Piles piles = Piles.of(3, 7, 14);
        System.out.println(piles.solvable());
        System.out.println(piles.way().orElseThrow().moves().size() + " moves");

        Garden garden = Garden.parse("""
                2 3 1 1
                2 1 1
                1 2 1
                """);
        Solution best = new GardenSolver().solve(garden);
        System.out.println(best.flowers() + " flowers");
        System.out.println(garden.grow(best.placement()).flowers());
    }
}
