package rockery.cli;

import java.util.Arrays;
import java.util.Iterator;
import picocli.CommandLine.ITypeConverter;
import rockery.text.Language;
import rockery.text.Phrase;
import rockery.text.Problem;

/** The kinds of value that options take. */
final class Values {
    private Values() {}

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < 1) {
                throw new Problem("usage.count", Phrase.verbatim(text));
            }
            return Integer.valueOf(text);
        }
    }

    static final class Seconds implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+") || Double.parseDouble(text) == 0) {
                throw new Problem("usage.seconds", Phrase.verbatim(text));
            }
            return Double.valueOf(text);
        }
    }

    static final class LanguageCode implements ITypeConverter<Language>, Iterable<String> {
        @Override
        public Language convert(String code) {
            if (!Language.of(code).code().equals(code)) {
                throw new Problem("usage.choice", Phrase.verbatim(code), String.join(", ", this));
            }
            return Language.of(code);
        }

        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Language.values()).map(Language::code).iterator();
        }
    }
}
