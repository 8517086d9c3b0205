package rockery.puzzle;

import java.util.List;
import rockery.text.Block;

/**
 * A named mistake.
 *
 * @param id such as {@code flowers-spread}; {@code mistake.ID} in the messages words it
 * @param parting where the right rule and the misread one part, on the counterexample
 */
public record Diagnosis(String id, List<Block> parting) {}
