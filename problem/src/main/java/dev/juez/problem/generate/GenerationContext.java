package dev.juez.problem.generate;

import dev.juez.files.Content;
import dev.juez.files.Progress;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.solution.ReferenceSolution;
import dev.juez.problem.store.HashedContent;
import dev.juez.problem.validate.CoverageCollector;
import dev.juez.problem.validate.InputCheckResult;
import dev.juez.problem.validate.InputChecker;
import java.io.IOException;

/** What every source of cases works with during one run of {@code generate}. */
record GenerationContext(
        ProblemFolder folder,
        ProblemPrograms problemPrograms,
        InputChecker inputChecker,
        ReferenceSolution reference,
        CoverageCollector coverage,
        Progress progress) {

    /** Stores a valid input's text, so that its parsed values can be freed from memory. */
    HashedContent retain(InputCheckResult.Passed input, Content asRead) throws IOException {
        return input.retain(asRead, problemPrograms.temporaryContents());
    }
}
