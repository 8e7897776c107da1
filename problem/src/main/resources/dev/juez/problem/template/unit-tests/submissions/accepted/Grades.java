import java.util.Arrays;

public class Grades {
    public static int countPassing(int[] grades, int mark) {
        return (int) Arrays.stream(grades).filter(grade -> grade >= mark).count();
    }

    public static int best(int[] grades) {
        return Arrays.stream(grades).max().getAsInt();
    }
}
