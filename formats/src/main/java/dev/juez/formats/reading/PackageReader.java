package dev.juez.formats.reading;

import dev.juez.checker.TestSet;
import dev.juez.files.Progress;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import java.nio.file.Path;
import java.util.Map;

/** Reads problems in one judge's format. */
public interface PackageReader {
    /** The format of the problem in this folder, if it holds one. The more particular formats are asked first. */

    /** Whether the folder looks like a problem in this format, be it broken or whole. */
    boolean recognises(Path folder);

    /**
     * The test set. Whatever would change a grade and cannot be honoured is refused by name.
     *
     * @param judges used only if the package's own programs must run, to make a case or to find its time limit
     */
    TestSet read(ProblemFolder folder, JudgeProvider judges, Progress progress);

    /** Reads the test set for a caller that will set its own time limit, so that none has to be inferred. */
    default TestSet readUntimed(ProblemFolder folder, JudgeProvider judges, Progress progress) {
        return read(folder, judges, progress);
    }

    /** How the problem would judge a new case. */
    default NewCaseSettings newCaseJudging(ProblemFolder folder, JudgeProvider judges) {
        return NewCaseSettings.of(read(folder, judges, Progress.NONE));
    }

    /** The problem's statements and its authors' programs. */
    default PackageExtras extras(ProblemFolder folder) {
        return PackageExtras.NONE;
    }

    /** The title, by the code of each language in which there is one. */
    default Map<String, String> title(ProblemFolder folder) {
        return Map.of();
    }
}
