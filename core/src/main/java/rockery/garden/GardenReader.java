package rockery.garden;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import rockery.garden.search.Terrain;
import rockery.internal.NumberLines;
import rockery.internal.NumberLines.Token;
import rockery.internal.Refusal;

/** Turns text into a garden. A line holds one row or the whole grid, and a row may come without spaces. */
final class GardenReader {
    private static final int HEADER_NUMBERS = 4;

    private final NumberLines lines;
    private final int rows;
    private final int columns;

    /** cells[row * columns + column] is 0, 1 or 2. */
    private final byte[] cells;

    private int filled;
    private int sites;

    private GardenReader(NumberLines lines, int rows, int columns) {
        this.lines = lines;
        this.rows = rows;
        this.columns = columns;
        this.cells = new byte[rows * columns];
    }

    static Garden readAll(Reader reader) throws IOException {
        NumberLines lines = new NumberLines(reader);
        Garden garden = read(lines);
        if (lines.next()) {
            throw lines.refuse("garden.extra");
        }
        return garden;
    }

    static Garden read(NumberLines lines) throws IOException {
        List<Token> header = lines.opening(HEADER_NUMBERS);
        int firstLine = header.get(0).line();
        int onFirstLine = 0;
        for (Token token : header) {
            onFirstLine += token.line() == firstLine ? 1 : 0;
        }
        // "N M" above "G R" is plain enough. With three, the fourth would be taken from the first row.
        if (header.size() < HEADER_NUMBERS || onFirstLine == HEADER_NUMBERS - 1) {
            throw new Refusal("garden.header", onFirstLine).atLine(firstLine);
        }
        int rows = size(header.get(0));
        int columns = size(header.get(1));
        int greens = size(header.get(2));
        int reds = size(header.get(3));
        if ((long) rows * columns > Garden.MAX_CELLS) {
            throw new Refusal("garden.cells", rows, columns, Garden.MAX_CELLS).atLine(firstLine);
        }
        GardenReader grid = new GardenReader(lines, rows, columns);
        grid.readRows();
        if (grid.sites < greens + reds) {
            throw new Refusal("garden.few-sites", greens, reds, greens + reds, grid.sites).atLine(firstLine);
        }
        return new Garden(new Terrain(rows, columns, grid.cells), greens, reds);
    }

    private static int size(Token token) {
        String text = token.text();
        int size;
        try {
            size = Integer.parseInt(text);
        } catch (NumberFormatException tooLong) {
            size = text.startsWith("-") ? -1 : Integer.MAX_VALUE;
        }
        if (size < 1) {
            throw new Refusal("garden.positive", NumberLines.quote(text)).atLine(token.line());
        }
        if (size > Garden.MAX_CELLS) {
            throw new Refusal("garden.huge", NumberLines.quote(text), Garden.MAX_CELLS, Garden.MAX_SITES)
                    .atLine(token.line());
        }
        return size;
    }

    private void readRows() throws IOException {
        if (lines.nextOnLine()) {
            readGridBesideHeader();
        }
        while (filled < cells.length) {
            int row = filled / columns;
            if (!lines.next()) {
                throw lines.refuse("garden.few-rows", rows, row);
            }
            int count = readLine();
            if (count != columns && !(row == 0 && count == cells.length)) {
                throw lines.refuse("garden.row", row + 1, columns, count);
            }
        }
    }

    private void readGridBesideHeader() {
        int count = readLine();
        if (count > cells.length) {
            throw lines.refuse("garden.extra");
        }
        if (count < columns) {
            throw lines.refuse("garden.header", HEADER_NUMBERS + count);
        }
        if (count < cells.length) {
            throw lines.refuse("garden.few-rows", rows, count / columns);
        }
    }

    /** Reads from the current number to the end of its line, and returns how many cells that was. */
    private int readLine() {
        int start = filled;
        boolean more = true;
        while (more) {
            boolean opensLine = filled == start;
            boolean isWholeRow = filled % columns == 0 && lines.length() == columns;
            String run = lines.length() > 1 && !isWholeRow ? lines.text() : null;
            readDigits();
            more = lines.nextOnLine();
            // Digits that run together are cells only as a whole row or a whole line. Elsewhere, 10 is ten.
            if (run != null && (more || !opensLine)) {
                throw lines.refuse("garden.cell", NumberLines.quote(run));
            }
        }
        return filled - start;
    }

    private void readDigits() {
        for (int i = 0; i < lines.length(); i++, filled++) {
            int ground = lines.digit(i);
            if (ground < Terrain.LAKE || ground > Terrain.SITE) {
                throw lines.refuse("garden.cell", NumberLines.quote(lines.text()));
            }
            if (filled < cells.length) {
                cells[filled] = (byte) ground;
                if (ground == Terrain.SITE && ++sites > Garden.MAX_SITES) {
                    throw lines.refuse("garden.sites", Garden.MAX_SITES);
                }
            }
        }
    }
}
