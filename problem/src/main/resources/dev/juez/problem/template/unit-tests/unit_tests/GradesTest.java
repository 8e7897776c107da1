import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class GradesTest {
    @Test
    void countsThePassMark() {
        assertEquals(2, Grades.countPassing(new int[] {6, 5, 9}, 6), "countPassing({6, 5, 9}, 6)");
    }

    @Test
    void countsNothingInAnEmptyList() {
        assertEquals(0, Grades.countPassing(new int[] {}, 6), "countPassing({}, 6)");
    }

    @Test
    void findsTheBest() {
        assertEquals(9, Grades.best(new int[] {7, 9, 4}), "best({7, 9, 4})");
    }
}
