package dev.juez.web.job;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.problem.Problem;
import java.util.Set;

/**
 * Refuses to grade with cases that do not follow from the exercise as it is now. The command line only warns, but on the
 * page a warning is gone by the time that she downloads the grades.
 */
record GeneratedCasesCheck(String problemId) implements Progress {
    private static final Set<String> REFUSED_WARNINGS = Set.of("set.ungenerated", "set.outdated");

    static void require(Problem problem) {
        problem.testSet(new GeneratedCasesCheck(problem.id()));
    }

    @Override
    public void warn(Message warning) {
        if (REFUSED_WARNINGS.contains(warning.key())) {
            throw new BadInputException(Message.of("web", "job." + warning.key(), problemId));
        }
    }

    @Override
    public void begin(Message stage, long steps) {}

    @Override
    public void advance(long steps) {}
}
