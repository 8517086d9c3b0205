package rockery.garden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GardenTest {
    private static final String CLEAN = "2 3 1 1\n2 1 0\n1 2 1\n";

    private static Garden garden(String text) {
        return Garden.parse(text.replace("/", "\r\n"));
    }

    private static Placement placement(int greenRow, int greenColumn, int redRow, int redColumn) {
        return new Placement(List.of(new Cell(greenRow, greenColumn)), List.of(new Cell(redRow, redColumn)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 3 1 1/2 1 0/1 2 1",
                "2 3 1 1 2 1 0 1 2 1",
                "2 3 1 1/2 1 0 1 2 1/",
                "2 3 1 1/210/121/",
                "2 3 1 1 210 121",
                "2 3/1 1/210/121/",
                "2,3,1,1/2,1,0,/1,2,1,/,,,/",
                "2\t3\t1\t1//2\u00A01\u30000 / 1 2 1//",
                "예제 입력 1 복사/Sample 1 of 2//2 3 1 1/2 1 0/1 2 1"
            })
    void readsAGardenAsPeopleWriteIt(String text) {
        assertThat(garden(text)).hasToString(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 3 1/2 1 0/1 2 1|line 1: the first line holds 4 numbers (rows, columns, greens, reds), but found 3",
                "2 3 1 1 1/2 1 0/1 2 1|line 1: the first line holds 4 numbers (rows, columns, greens, reds), but found 5",
                "2 3 1 1/2 1/0 1 2 1|line 2: row 1 should have 3 cells, but has 2",
                "2 3 1 1/210/1211|line 3: row 2 should have 3 cells, but has 4",
                "2 3 1 1/2 1 0|line 2: expected 2 rows, but the input ends after 1",
                "2 3 1 1/2 1 0/1 2 1/1|line 4: there are more numbers",
                "2 3 1 1 2 1 0 1 2 1 1|line 1: there are more numbers",
                "2 3 1 1/2 1 0/1 two 1|line 3: \"two\" is not a whole number",
                "2 3 1 1/2 1 3/1 2 1|line 2: a cell is 0, 1 or 2, but one is 3",
                "2 3 1 1/2 10/1 2 1|line 2: a cell is 0, 1 or 2, but one is 10",
                "2 3 1 1/2 -1 0/1 2 1|but one is -1",
                "2 3 2 1/2 1 0/1 2 1|need 3 sites (cells marked 2), but the garden has 2",
                "2 3 0 1/2 1 0/1 2 1|at least 1, but one is 0",
                "100000 100000 1 1|past the limit of 4,000,000",
                "99999999999999999999 1 1 1|past the limit"
            })
    void namesWhatIsWrong(String text, String message) {
        assertThatThrownBy(() -> garden(text)).hasMessageContaining(message);
    }

    @Test
    void refusesTooManySites() {
        assertThatThrownBy(() -> garden("1 65 1 1/" + "2".repeat(65))).hasMessageContaining("at most 64 sites");
    }

    @Test
    void readStopsAtTheLastRow() throws IOException {
        Reader typed = new StringReader(CLEAN) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                assertThat(count).as("a terminal would block here").isPositive();
                return count;
            }
        };
        assertThat(Garden.read(typed)).hasToString(CLEAN);
    }

    @Test
    void aFlowerBlocksTheSpread() {
        Growth growth = garden("2 3 1 1/2 1 2/0 1 0").grow(placement(1, 1, 1, 3));
        assertThat(growth.flowers()).containsExactly(new Cell(1, 2));
        assertThat(growth.second(new Cell(1, 2))).hasValue(1);
        assertThat(growth.cover(new Cell(2, 2))).isEqualTo(Cover.NOTHING);
        assertThat(growth.second(new Cell(2, 2))).isEmpty();
        assertThat(growth.lastSecond()).isEqualTo(1);
    }

    @Test
    void aMediumComesRoundAFlowerLate() {
        Growth growth = garden("2 3 1 1/2 1 1/1 2 1").grow(placement(1, 1, 2, 2));
        assertThat(growth.flowers()).containsExactly(new Cell(1, 2), new Cell(2, 1));
        assertThat(growth.cover(new Cell(1, 3))).isEqualTo(Cover.RED);
        assertThat(growth.second(new Cell(1, 3))).hasValue(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"3|1|cell 3,1 is outside", "1|3|cell 1,3 is a lake", "1|2|cell 1,2 is plain", "1|1|sown twice"})
    void namesTheCellOfAnIllegalPlacement(int row, int column, String message) {
        assertThatThrownBy(() -> garden(CLEAN).grow(placement(1, 1, row, column)))
                .hasMessageContaining(message);
    }

    @Test
    void aPlacementMustSowAllTheMedia() {
        assertThatThrownBy(() -> garden(CLEAN).grow(new Placement(List.of(new Cell(1, 1)), List.of())))
                .hasMessageContaining("1 green and 0 red");
    }
}
