package dev.juez.formats.judge;

import dev.juez.checker.LanguageTable;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.formats.folder.ProblemFolder;
import java.util.EnumSet;
import java.util.Set;

/** Opens the judges that build and run programs. Readers, writers and workflows are handed one. */
public interface JudgeProvider {
    /** The languages that the judges can build. */
    LanguageTable languages();

    /** How many programs a judge runs at once. */
    int jobs();

    /**
     * Opens a judge, which the caller must close.
     *
     * @param trusted whether it will run only the problem's own programs, which may run where there is no sandbox
     * @param stopAt the verdicts after which the remaining cases of a failed subtask are skipped
     */
    LocalJudge open(boolean trusted, Set<Verdict> stopAt);

    /** Opens a judge that abandons a subtask at its first failed case, and warns if the judge has no sandbox. */
    default LocalJudge openFailFast(boolean trusted, ProblemFolder folder, Progress progress) {
        var judge = open(trusted, EnumSet.allOf(Verdict.class));
        if (judge.isolation().equals("none")) {
            progress.warn(Message.of("formats", "programs.no-sandbox", folder.id()));
        }
        return judge;
    }
}
