package rockery.judge.run;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that is ready to run.
 *
 * @param name what runs it, such as {@code PyPy}
 * @param folder where it runs, or null for a new empty folder each time
 * @param limits what one run may take
 */
public record Program(
        String name, List<String> command, @Nullable Path folder, Limits limits) {}
