package dev.juez.problem.generate;

import dev.juez.files.Content;
import dev.juez.files.Progress;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.store.Hashed;
import dev.juez.problem.validate.Inspection;
import dev.juez.problem.validate.Inspector;
import dev.juez.problem.validate.Tally;
import java.io.IOException;

/** What every source of cases works with during one run of {@code generate}. */
record Makings(
        ProblemFolder folder,
        ProblemPrograms workbench,
        Inspector inspector,
        Reference reference,
        Tally tally,
        Progress progress) {

    /** A valid input's text, held so that its values and its bytes in memory can go. */
    Hashed lasting(Inspection.Passed input, Content asRead) throws IOException {
        return input.lasting(asRead, workbench.scratch());
    }
}
