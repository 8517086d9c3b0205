package rockery.garden.fast;

/** A counter for each of a word's 64 lanes, kept as one word per binary digit. */
final class LaneCounts {
    /** Bit {@code lane} of digits[d] is binary digit d of that lane's count. */
    private final long[] digits;

    LaneCounts(long[] digits) {
        this.digits = digits;
    }

    /** Adds one to each of these lanes. */
    void add(long lanes) {
        long carry = lanes;
        for (int digit = 0; carry != 0; digit++) {
            digits[digit] ^= carry;
            carry &= ~digits[digit];
        }
    }

    /** Returns the first lane that has the largest count. From the top digit down, a lane with a 1 beats the rest. */
    int bestLane() {
        long best = -1;
        for (int digit = digits.length - 1; digit >= 0; digit--) {
            long ahead = best & digits[digit];
            best = ahead == 0 ? best : ahead;
        }
        return Long.numberOfTrailingZeros(best);
    }

    int most() {
        int lane = bestLane();
        int count = 0;
        for (int digit = 0; digit < digits.length; digit++) {
            count |= (int) ((digits[digit] >>> lane) & 1) << digit;
        }
        return count;
    }
}
