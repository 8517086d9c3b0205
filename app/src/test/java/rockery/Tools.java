package rockery;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Finds the other programs that some tests need. */
public final class Tools {
    private Tools() {}

    /** Returns a program on the PATH. Without it the test is skipped, except in CI, where it fails. */
    public static Path require(String name) {
        Optional<File> found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
        if (System.getenv("CI") != null) {
            assertTrue(found.isPresent(), name + " must be installed in CI");
        }
        assumeTrue(found.isPresent(), name + " is not installed");
        return found.get().toPath();
    }
}
