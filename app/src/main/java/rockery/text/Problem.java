package rockery.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import rockery.BadInputException;

/** Something that the user can put right. It ends as one message and exit code 2. */
public final class Problem extends BadInputException {
    private static final long serialVersionUID = 1;

    private final transient Phrase phrase;

    public Problem(String key, Object... values) {
        this.phrase = Phrase.of(key, values);
    }

    /** Returns a bad input's message with the name of the file that held it. */
    public static Problem in(Object file, BadInputException cause) {
        return new Problem("error.in-file", Phrase.verbatim(file.toString()), phrase(cause));
    }

    /** Returns a failure of the file system. The key's message takes the file and the reason. */
    public static Problem withFile(String key, Object file, IOException cause) {
        return new Problem(key, Phrase.verbatim(file.toString()), reason(cause));
    }

    public static Phrase phrase(BadInputException bad) {
        return language -> bad.getMessage(language.locale());
    }

    @Override
    public String getMessage(Locale locale) {
        return phrase.in(Language.of(locale.getLanguage()));
    }

    private static Phrase reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return Phrase.of("reason.missing");
        }
        if (cause instanceof AccessDeniedException) {
            return Phrase.of("reason.denied");
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return Phrase.verbatim(reason == null ? cause.getClass().getSimpleName() : reason);
    }
}
