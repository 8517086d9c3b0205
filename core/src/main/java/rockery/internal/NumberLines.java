package rockery.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/**
 * A cursor over the numbers in a text, line by line. It reads no line before it must, so that an input typed at a
 * terminal ends with its last number.
 */
public final class NumberLines {
    private static final int LONGEST_QUOTE = 24;

    /** Commas, semicolons and quotes, a full-width comma, a zero-width space, a byte order mark and the DOS end of file. */
    private static final String MARKS_BETWEEN_NUMBERS = ",;\"\uFF0C\u200B\uFEFF\u001A";

    private final BufferedReader reader;
    private char[] line = {};
    private int lineNumber;

    // The current token is line[start..end).
    private int start;
    private int end;

    /** A token's text and the line that it stands on. */
    public record Token(String text, int line) {}

    public NumberLines(Reader reader) {
        this.reader = new BufferedReader(reader);
    }

    /**
     * Skips any title lines, then returns the first {@code count} numbers, or fewer if the text ends. Each is a run of
     * digits, with or without a sign.
     */
    public List<Token> opening(int count) throws IOException {
        skipTitles(count);
        List<Token> numbers = new ArrayList<>();
        while (numbers.size() < count && next()) {
            numbers.add(new Token(text(), lineNumber));
        }
        return numbers;
    }

    /** Moves to the next number, on this line or a later one. */
    public boolean next() throws IOException {
        while (!nextOnLine()) {
            if (!nextLine()) {
                return false;
            }
        }
        return true;
    }

    /** Moves to the next number on this line. A word there is refused. */
    public boolean nextOnLine() {
        boolean found = nextToken();
        if (found && !isWholeNumber()) {
            throw refuse("word", quote(text()));
        }
        return found;
    }

    public String text() {
        return new String(line, start, length());
    }

    public int length() {
        return end - start;
    }

    /** Returns the digit at an index of the current number, or -1 for its sign. */
    public int digit(int index) {
        char c = line[start + index];
        return c >= '0' && c <= '9' ? c - '0' : Character.digit(c, 10);
    }

    /** Returns a refusal that names the current line. */
    public Refusal refuse(String key, Object... values) {
        return new Refusal(key, values).atLine(lineNumber);
    }

    /** Returns a user's text, cut short and without control characters, to stand in a message. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return shown.replaceAll("\\p{Cc}", "?");
    }

    /**
     * A title may hold numbers, as "Sample 1" does. But a line that opens with two numbers, or that is one slip away
     * from the {@code count} expected, is data: skipping it would hide the slip.
     */
    private void skipTitles(int count) throws IOException {
        Refusal ifNothingFollows = new Refusal("empty");
        while (nextLine()) {
            int numbers = 0;
            int words = 0;
            boolean opensWithTwoNumbers = false;
            String firstWord = "";
            while (!opensWithTwoNumbers && nextToken()) {
                if (looksNumeric()) {
                    numbers++;
                    opensWithTwoNumbers = words == 0 && numbers == 2;
                } else if (words++ == 0) {
                    firstWord = text();
                }
            }
            if (opensWithTwoNumbers || (words == 0 && numbers > 0) || (words == 1 && numbers >= count - 1)) {
                end = 0;
                return;
            }
            if (words > 0) {
                ifNothingFollows = refuse("word", quote(firstWord));
            }
        }
        throw ifNothingFollows;
    }

    private boolean nextLine() throws IOException {
        String text = reader.readLine();
        if (text == null) {
            return false;
        }
        line = text.toCharArray();
        lineNumber++;
        end = 0;
        return true;
    }

    private boolean nextToken() {
        start = end;
        while (start < line.length && isSeparator(line[start])) {
            start++;
        }
        end = start;
        while (end < line.length && !isSeparator(line[end])) {
            end++;
        }
        return end > start;
    }

    private boolean isWholeNumber() {
        boolean signed = length() > 1 && (line[start] == '-' || line[start] == '+');
        for (int i = signed ? 1 : 0; i < length(); i++) {
            if (digit(i) < 0) {
                return false;
            }
        }
        return true;
    }

    /** True for a whole number, and for a decimal one, which is no title either. */
    private boolean looksNumeric() {
        return isWholeNumber() || text().matches("[-+]?\\d*\\.\\d+");
    }

    private static boolean isSeparator(char c) {
        if (c >= '0' && c <= '9') {
            return false;
        }
        return c == ' '
                || Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || MARKS_BETWEEN_NUMBERS.indexOf(c) >= 0;
    }
}
