package dev.juez.cli.option;

import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Lookalikes;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.view.SimilarityView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --similarity}, and {@code --starter}, which implies it. */
final class SimilarityOptions {
    @Option(names = "--similarity", descriptionKey = "option.similarity")
    boolean asked;

    @Option(names = "--starter", paramLabel = "${bundle:label.path}", descriptionKey = "option.starter")
    List<Path> starter = new ArrayList<>();

    private @Nullable Lookalikes lookalikes;

    /** Reads the starter code, so that a wrong path is refused before the grading. */
    void validate() {
        if (asked || !starter.isEmpty()) {
            lookalikes = Lookalikes.discounting(starter);
        }
    }

    /** If asked for, takes the points from unchanged starter code and adds the similar pairs to the gradebook. */
    Gradebook addTo(Gradebook book) {
        if (lookalikes == null) {
            return book;
        }
        var report = lookalikes.withoutUntouchedStarters(book.report());
        return Gradebook.of(report.with(book.course().with(lookalikes.in(report)), report.submissions()));
    }

    void print(Gradebook book, Console console) {
        var found = book.course().similarity();
        if (lookalikes != null && found != null) {
            new SimilarityView(book.report(), found, console).print(!starter.isEmpty());
        }
    }
}
