package dev.juez.cli;

import dev.juez.checker.Report;
import dev.juez.classroom.Gradebook;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What is drawn from a report, whether it is fresh or saved. */
final class ResultOptions {
    @Mixin
    JsonOption json = new JsonOption();

    @Mixin
    PageOptions pages = new PageOptions();

    @Mixin
    SimilarityOptions similarity = new SimilarityOptions();

    @Mixin
    SheetOptions sheet = new SheetOptions();

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Mixin
    SinceOption since = new SinceOption();

    @Spec(Spec.Target.MIXEE)
    CommandSpec command = CommandSpec.create();

    /** Refuses, before the long wait, what could not be read or written after it. */
    void requireFit() {
        OutputFile.requireOwn("--csv", command);
        OutputFile.requireOwn("--html", command);
        json.requireFit();
        pages.requireFit();
        similarity.requireFit();
        sheet.requireFit();
        rules.requireFit();
        since.requireFit();
    }

    /** Writes all that was asked for, the JSON first, so that a fault in the rest loses no grading. */
    void draw(Report graded, Console console) {
        var book = similarity.addTo(rules.apply(Gradebook.of(graded), sheet.maximum(), console));
        try {
            json.write(out -> book.report().writeJson(out, console.locale()), console);
        } finally {
            if (!json.isPrinted()) {
                new GradebookView(book, console).print();
                similarity.print(book, console);
                since.print(book, console);
            }
        }
        rules.requireApplied(console);
        sheet.write(book, console, json.isPrinted());
        pages.write(book, since.changesIn(book), console);
    }
}
