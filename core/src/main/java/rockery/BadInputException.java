package rockery;

import java.util.Locale;

/** An input that breaks a puzzle's rules or passes a limit. The message is fit to show to a user. */
public abstract class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** For Rockery's own use. */
    protected BadInputException() {}

    /** Returns the message in Korean for a Korean locale, and in English for any other. */
    public abstract String getMessage(Locale locale);

    /** Returns the message in English. */
    @Override
    public final String getMessage() {
        return getMessage(Locale.ENGLISH);
    }
}
