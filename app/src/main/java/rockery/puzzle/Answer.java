package rockery.puzzle;

import rockery.text.JsonFields;

/** What {@code solve} prints: a bare number, or JSON. */
public interface Answer extends JsonFields {
    int value();

    boolean proven();
}
