package rockery.puzzle;

import java.util.ArrayList;
import java.util.List;

/** The orders in which a program might try a few things. */
public final class Arrangements {
    private Arrangements() {}

    /** Returns every order of the things, the given one first. */
    public static <T> List<List<T>> of(List<T> things) {
        if (things.isEmpty()) {
            return List.of(List.of());
        }
        List<List<T>> all = new ArrayList<>();
        for (int first = 0; first < things.size(); first++) {
            List<T> others = new ArrayList<>(things);
            T head = others.remove(first);
            for (List<T> tail : of(others)) {
                List<T> order = new ArrayList<>(List.of(head));
                order.addAll(tail);
                all.add(order);
            }
        }
        return all;
    }
}
