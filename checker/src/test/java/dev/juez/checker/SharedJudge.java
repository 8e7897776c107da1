package dev.juez.checker;

import dev.juez.files.Progress;
import java.nio.file.Path;
import java.util.List;

/** One judge for a whole test class, which then finds each toolchain and checks each compiler only once. */
final class SharedJudge implements AutoCloseable {
    private final LocalJudge judge =
            LocalJudge.open(JudgeOptions.defaults().withJobs(2).withSandbox(Isolation.Policy.IF_AVAILABLE));

    Report.Entry grade(Path program, TestSet testSet) {
        return grade(Submission.of(program), testSet);
    }

    Report.Entry grade(Submission submission, TestSet testSet) {
        return judge.judge(submission, testSet, Progress.NONE);
    }

    Report.Entry gradeAndDiagnose(Path program, TestSet testSet) {
        return judge.orderDiagnosed(Submission.of(program), testSet, Progress.NONE)
                .get();
    }

    /** The entry of each program that is found in this folder. */
    List<Report.Entry> gradeAll(Path folder, TestSet testSet) {
        return Submission.findIn(folder).stream()
                .map(each -> grade(each, testSet))
                .toList();
    }

    @Override
    public void close() {
        judge.close();
    }
}
