package dev.juez.classroom.page;

import dev.juez.classroom.grading.GradePoints;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The histogram, mean and median of grades out of a maximum. Students with no grade are not included. */
public record GradeDistribution(List<BigDecimal> grades, BigDecimal maximum) {
    private static final int BINS = 10;

    public GradeDistribution {
        grades = grades.stream().sorted().toList();
    }

    /** How many grades fall in each tenth of the maximum. The last tenth holds the maximum too. */
    public List<Long> bins() {
        return IntStream.range(0, BINS)
                .mapToObj(bin ->
                        grades.stream().filter(grade -> binOf(grade) == bin).count())
                .toList();
    }

    private int binOf(BigDecimal grade) {
        return Math.min(
                BINS - 1,
                GradePoints.share(grade, maximum)
                        .multiply(BigDecimal.valueOf(BINS))
                        .intValue());
    }

    /** The grade at which a bin starts. */
    public BigDecimal edge(int bin) {
        return GradePoints.share(maximum.multiply(BigDecimal.valueOf(bin)), BigDecimal.valueOf(BINS));
    }

    public @Nullable BigDecimal mean() {
        return meanOf(grades);
    }

    public @Nullable BigDecimal median() {
        return grades.isEmpty() ? null : meanOf(grades.subList((grades.size() - 1) / 2, grades.size() / 2 + 1));
    }

    /** How many grades reach the maximum. */
    public long full() {
        return grades.stream().filter(grade -> grade.compareTo(maximum) >= 0).count();
    }

    private static @Nullable BigDecimal meanOf(List<BigDecimal> some) {
        return some.isEmpty()
                ? null
                : GradePoints.share(
                        some.stream().reduce(BigDecimal.ZERO, BigDecimal::add), BigDecimal.valueOf(some.size()));
    }
}
