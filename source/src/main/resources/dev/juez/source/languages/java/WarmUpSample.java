import java.io.*;
import java.util.*;

/** The compiler's fork server compiles this before any submission, to load what compiling a small program needs. */
public class WarmUpSample implements Comparable<WarmUpSample> {
    enum Size { SMALL, LARGE }

    static final int[] TABLE = {1, 2, 3};
    long total;

    @Override
    public int compareTo(WarmUpSample other) {
        return total < other.total ? -1 : Long.compare(total, other.total);
    }

    public static void main(String[] args) throws IOException {
        var in = new Scanner(System.in);
        List<Integer> numbers = new ArrayList<>();
        Map<String, Double> named = new HashMap<>();
        for (int i = in.nextInt(); i > 0 && TABLE[0] == 1; i--) {
            numbers.add((int) Math.max(i, in.nextLong()));
        }
        numbers.sort((a, b) -> b - a);
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(System.in))) {
            while (lines.ready()) {
                named.merge(lines.readLine(), 0.5, Double::sum);
            }
        } catch (RuntimeException e) {
            throw new IllegalStateException(e);
        }
        for (int number : numbers) {
            switch (Size.values()[number % 2]) {
                case SMALL:
                    System.out.println("small " + number);
                    break;
                default:
                    System.out.printf("%d%n", numbers.stream().mapToInt(each -> each).sum());
            }
        }
        new Thread() {
            public void run() {}
        }.start();
    }
}
