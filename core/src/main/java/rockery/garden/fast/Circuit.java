package rockery.garden.fast;

import java.util.Arrays;
import rockery.garden.search.Job;

/**
 * The ties as a circuit. A <b>wire</b> carries the colour that a cell has on time, if any. A <b>gate</b> works out a
 * tie's wire from those of the neighbours that its sites come through.
 *
 * <p>Wire 0 is blank, and the sites' wires follow. The rest are two interleaved banks, which the gates of even and odd
 * seconds use in turn, so the wires are as few as the spread is wide.
 */
final class Circuit {
    static final int INPUTS = 4;
    static final int BLANK_WIRE = 0;

    private final Ties ties;
    private final int[] steps;

    /** tieOf[gate] is the tie that it was made for. */
    private final int[] tieOf;

    /** From inputs[INPUTS * gate] on are the wires that it reads, sorted, and then blanks. */
    private final int[] inputs;

    private final int[] output;

    /** weight[gate] is how many ties that count it stands for: 0, 1 or 2. */
    private final byte[] weight;

    private int gates;
    private int wires;

    Circuit(Job job, Ties ties) {
        this.ties = ties;
        this.steps = ties.terrain().steps();
        this.tieOf = new int[ties.count()];
        this.inputs = new int[INPUTS * ties.count()];
        this.output = new int[ties.count()];
        this.weight = new byte[ties.count()];
        this.wires = 1 + ties.terrain().siteCount();

        int[][] wireAt = new int[2][ties.terrain().size()]; // Each cell's wire in the last even and odd second.
        int[] lastReader = new int[wires + 2 * ties.count() + 2];
        int[] readerBefore = new int[ties.count()];
        for (int tie = 0; tie < ties.count(); tie++) {
            job.checkpoint(tie);
            int parity = ties.second[tie] % 2;
            draftGate(tie, wireAt[1 - parity]);
            wireAt[parity][ties.cell[tie]] = output[addOrShare(lastReader, readerBefore)];
        }
    }

    /** Returns the wire of the one site in a set, or the blank wire for an empty set. */
    static int wireOf(long oneSite) {
        return oneSite == 0 ? BLANK_WIRE : 1 + Long.numberOfTrailingZeros(oneSite);
    }

    Ties ties() {
        return ties;
    }

    int gates() {
        return gates;
    }

    int wires() {
        return wires;
    }

    long sites(int gate) {
        return ties.sites[tieOf[gate]];
    }

    long closer(int gate) {
        return ties.closer[tieOf[gate]];
    }

    int input(int gate, int index) {
        return inputs[INPUTS * gate + index];
    }

    int output(int gate) {
        return output[gate];
    }

    int weight(int gate) {
        return weight[gate];
    }

    /** Writes a tie's gate just past the last one. */
    private void draftGate(int tie, int[] wireBefore) {
        int first = INPUTS * gates;
        int end = first;
        for (int step : steps) {
            int neighbour = ties.cell[tie] + step;
            long through = ties.distances().within(ties.second[tie] - 1, neighbour, ties.sites[tie]);
            if (through != 0) {
                // Two sites that come through one neighbour are tied there too.
                inputs[end++] = Long.bitCount(through) == 1 ? wireOf(through) : wireBefore[neighbour];
            }
        }
        Arrays.sort(inputs, first, end);
        Arrays.fill(inputs, end, first + INPUTS, BLANK_WIRE);
        tieOf[gates] = tie;
        weight[gates] = (byte) (ties.counts[tie] ? 1 : 0);
    }

    /**
     * Keeps the drafted gate, unless another does the same work, as a cell's mirror image often does. The two arrays
     * chain the gates by their first input, latest first, each as its number plus one.
     */
    private int addOrShare(int[] lastReader, int[] readerBefore) {
        int draft = gates;
        int wire = input(draft, 0);
        for (int twin = lastReader[wire] - 1;
                twin >= 0 && second(twin) == second(draft);
                twin = readerBefore[twin] - 1) {
            if (weight[twin] + weight[draft] <= 2 && isSame(twin, draft)) {
                weight[twin] += weight[draft];
                return twin;
            }
        }
        boolean opensSecond = draft == 0 || second(draft - 1) != second(draft);
        output[draft] = opensSecond ? 1 + ties.terrain().siteCount() + second(draft) % 2 : output[draft - 1] + 2;
        wires = Math.max(wires, output[draft] + 1);
        readerBefore[draft] = lastReader[wire];
        lastReader[wire] = draft + 1;
        return gates++;
    }

    private boolean isSame(int one, int other) {
        return sites(one) == sites(other)
                && closer(one) == closer(other)
                && Arrays.equals(
                        inputs, INPUTS * one, INPUTS * (one + 1), inputs, INPUTS * other, INPUTS * (other + 1));
    }

    private int second(int gate) {
        return ties.second[tieOf[gate]];
    }
}
