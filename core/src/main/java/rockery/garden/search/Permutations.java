package rockery.garden.search;

/** Walks through the ways to choose some of a row of things, as the orders of an array of zeros and ones. */
final class Permutations {
    private Permutations() {}

    /** Returns the first order: zeros, then {@code ones} ones. */
    static int[] first(int length, int ones) {
        int[] values = new int[length];
        for (int i = length - ones; i < length; i++) {
            values[i] = 1;
        }
        return values;
    }

    /** Rearranges the values into their next order, as in a dictionary. Returns false if this was the last. */
    static boolean next(int[] values) {
        // The tail that never rises is already in its last order, so the value before it must grow.
        int pivot = values.length - 2;
        while (pivot >= 0 && values[pivot] >= values[pivot + 1]) {
            pivot--;
        }
        if (pivot < 0) {
            return false;
        }
        int justLarger = values.length - 1;
        while (values[justLarger] <= values[pivot]) {
            justLarger--;
        }
        swap(values, pivot, justLarger);
        // Reversed, the tail is in its first order.
        for (int left = pivot + 1, right = values.length - 1; left < right; left++, right--) {
            swap(values, left, right);
        }
        return true;
    }

    private static void swap(int[] values, int one, int other) {
        int kept = values[one];
        values[one] = values[other];
        values[other] = kept;
    }
}
