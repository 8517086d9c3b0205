package rockery.puzzle;

import java.util.List;
import java.util.function.Function;
import rockery.text.Resources;

/** Reads a puzzle's probes: small fixed inputs that tell its mistakes apart. */
public final class Probes {
    private Probes() {}

    /** Each line of {@code probes.txt}, beside the owner, is a name and an input, or a comment. */
    public static <I> List<TestCase<I>> load(Class<?> owner, Function<String, I> parser) {
        return Resources.read(owner, "probes.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" +", 2))
                .map(parts -> new TestCase<>(parts[0], parser.apply(parts[1]), true))
                .toList();
    }
}
