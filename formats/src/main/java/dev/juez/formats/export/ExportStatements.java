package dev.juez.formats.export;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.StatementText;
import dev.juez.formats.statement.MarkdownStatement;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The problem's statements, each in the markup that is asked for, from whichever it was written in. */
public record ExportStatements(ExportSource problem) {
    /** The languages that have a statement in any form; Spanish first, then English. */
    public List<String> languages() {
        return problem.extras().statements().stream()
                .map(PackageExtras.Statement::language)
                .distinct()
                .sorted(Comparator.comparing((String code) -> !code.equals("es"))
                        .thenComparing(code -> !code.equals("en"))
                        .thenComparing(code -> code))
                .toList();
    }

    /** The statements' languages. With no statement, warns and gives the titles' languages, or English. */
    public List<String> languagesOrOne() {
        if (!languages().isEmpty()) {
            return languages();
        }
        problem.warn(Message.of("formats", "export.no-statement"));
        return problem.testSet().title().isEmpty()
                ? List.of("en")
                : List.copyOf(problem.testSet().title().keySet());
    }

    public Optional<Path> file(String language, String format) {
        return problem.extras().statements().stream()
                .filter(each ->
                        each.language().equals(language) && each.format().equals(format))
                .map(PackageExtras.Statement::file)
                .findFirst();
    }

    /** Whether there is no text to convert, but only a PDF. */
    public boolean isOnlyPdf(String language) {
        return file(language, "pdf").isPresent()
                && StatementText.FORMATS.stream()
                        .allMatch(format -> file(language, format).isEmpty());
    }

    /** The text in LaTeX, if it is written as an ICPC package has it. */
    public Optional<Path> icpcLatex(String language) {
        return file(language, "tex").filter(file -> TextFiles.read(file).contains("\\problemname"));
    }

    /** The statement as Markdown, which is empty if there is no text to convert. */
    public MarkdownStatement markdown(String language) {
        for (var format : StatementText.FORMATS) {
            var file = file(language, format);
            if (file.isPresent()) {
                if (!format.equals("md")) {
                    problem.warn(Message.of(
                            "formats", "export.statement-converted", PathNames.nameOf(file.get()), language));
                }
                return StatementText.read(problem.folder(), new PackageExtras.Statement(language, format, file.get()))
                        .markdown();
            }
        }
        if (isOnlyPdf(language)) {
            problem.warn(Message.of("formats", "export.statement-pdf-only", language));
        }
        return new MarkdownStatement("");
    }

    /** The statement with its samples, formatted by {@code shown}. */
    public MarkdownStatement withSamples(String language, Function<List<MarkdownStatement.Sample>, String> shown) {
        return markdown(language).withSectionsAt(2).withSamples(samples(), word("samples", language), shown);
    }

    /** What an interactor reads is not for the contestant to see. */
    private List<MarkdownStatement.Sample> samples() {
        return problem.samples().stream()
                .filter(each -> !(each.comparison() instanceof Comparison.Interactive))
                .map(each -> new MarkdownStatement.Sample(
                        TextFiles.decode(TestSet.Case.read(each.input())),
                        TextFiles.decode(TestSet.Case.read(each.answer()))))
                .toList();
    }

    /** The statement with its samples, or its dialogues, as code blocks. */
    public MarkdownStatement withSamples(String language) {
        var pairs = samples().stream()
                .map(each -> MarkdownStatement.asCode(each, word("input", language), word("output", language)));
        var dialogues = problem.folder().dialogues().stream()
                .map(file -> MarkdownStatement.fenced(word("dialogue", language), TextFiles.read(file)));
        return markdown(language)
                .withSectionsAt(2)
                .withSamples(
                        Stream.concat(pairs, dialogues).toList(),
                        word("samples", language),
                        blocks -> String.join("\n\n", blocks));
    }

    /** Adds the files that go with the statements. */
    public void attach(PackageFiles packageFiles, String folder, Predicate<String> wanted) {
        problem.extras().attachments().forEach((name, file) -> {
            if (wanted.test(name)) {
                packageFiles.copy(folder + "/" + name, file);
            }
        });
    }

    public static boolean isPicture(String name) {
        return name.matches("(?i).*\\.(png|jpe?g|gif|svg)");
    }

    private static String word(String section, String language) {
        return Message.of("formats", "statement." + section).in(Locale.forLanguageTag(language));
    }
}
