package dev.juez.cli.option;

import dev.juez.checker.Report;
import dev.juez.classroom.Gradebook;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.view.GradebookView;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The options that {@code grade} and {@code report} share: the grading rules, and every output made from a report. */
public final class ReportOptions {
    @Mixin
    JsonOption json = new JsonOption();

    @Mixin
    FeedbackOptions pages = new FeedbackOptions();

    @Mixin
    SimilarityOptions similarity = new SimilarityOptions();

    @Mixin
    CsvOptions csv = new CsvOptions();

    @Mixin
    public GradeRuleOptions rules = new GradeRuleOptions();

    @Mixin
    SinceOption since = new SinceOption();

    @Spec(Spec.Target.MIXEE)
    CommandSpec command = CommandSpec.create();

    /** Checks every path and reads every input file now, so that a mistake is reported before the grading starts. */
    public void validate() {
        OutputPathChecks.requireNotNamedTwice("--csv", command);
        OutputPathChecks.requireNotNamedTwice("--ranking", command);
        OutputPathChecks.requireNotNamedTwice("--html", command);
        OutputPathChecks.requireNotNamedTwice("--junit", command);
        OutputPathChecks.requireNotNamedTwice("--gradescope", command);
        if (pages.writesZip()) {
            OutputPathChecks.requireNotNamedTwice("--feedback", command);
        }
        json.validate();
        pages.validate();
        similarity.validate();
        csv.validate();
        rules.validate();
        since.validate();
    }

    /**
     * Prints and saves every output that was asked for. The JSON is first, so that a later failure loses no grading.
     */
    public void writeAll(Report graded, Console console) {
        var book = similarity.addTo(rules.apply(Gradebook.of(graded), csv.maximum(), console));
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
        csv.write(book, console, json.isPrinted());
        pages.write(book, since.changesIn(book), console);
    }
}
