package dev.juez.problem.export;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.files.Names;
import dev.juez.files.Text;
import dev.juez.problem.archive.Bundle;
import dev.juez.problem.format.Extras;
import dev.juez.problem.statement.FromLatex;
import dev.juez.problem.statement.Markdown;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The problem's statements, each in the markup that is asked for, from whichever it was written in. */
record Statements(Original original) {
    private static final List<String> FORMATS = List.of("md", "tex", "html");

    /** The languages that have a statement in any form; Spanish first, then English. */
    List<String> languages() {
        return original.extras().statements().stream()
                .map(Extras.Statement::language)
                .distinct()
                .sorted(Comparator.comparing((String code) -> !code.equals("es"))
                        .thenComparing(code -> !code.equals("en"))
                        .thenComparing(code -> code))
                .toList();
    }

    /** The same, or English if there is no statement, which is then told. */
    List<String> languagesOrOne() {
        if (!languages().isEmpty()) {
            return languages();
        }
        original.warn(Message.of("problem", "export.no-statement"));
        return original.set().title().isEmpty()
                ? List.of("en")
                : List.copyOf(original.set().title().keySet());
    }

    Optional<Path> file(String language, String format) {
        return original.extras().statements().stream()
                .filter(each ->
                        each.language().equals(language) && each.format().equals(format))
                .map(Extras.Statement::file)
                .findFirst();
    }

    /** Whether there is no text to convert, but only a PDF. */
    boolean isOnlyPdf(String language) {
        return file(language, "pdf").isPresent()
                && FORMATS.stream().allMatch(format -> file(language, format).isEmpty());
    }

    /** The text in LaTeX, if it is written as an ICPC package has it. */
    Optional<Path> icpcLatex(String language) {
        return file(language, "tex").filter(file -> Text.read(file).contains("\\problemname"));
    }

    /** Empty if there is no text. */
    Markdown markdown(String language) {
        for (var format : FORMATS) {
            var file = file(language, format);
            if (file.isPresent()) {
                var text = Text.read(file.get());
                if (format.equals("md")) {
                    return Markdown.of(text);
                }
                original.warn(Message.of("problem", "export.statement-converted", Names.of(file.get()), language));
                return format.equals("tex")
                        ? FromLatex.of(text, section -> word(section, language))
                        : new Markdown(text.replaceAll("(?is)\\A.*<body[^>]*>|</body>.*", ""));
            }
        }
        if (isOnlyPdf(language)) {
            original.warn(Message.of("problem", "export.statement-pdf-only", language));
        }
        return new Markdown("");
    }

    /** With the samples in it, as a judge shows them. */
    Markdown withSamples(String language, Function<List<Markdown.Sample>, String> shown) {
        // What an interactor reads is not for the contestant to see.
        var samples = original.samples().stream()
                .filter(each -> !(each.comparison() instanceof Comparison.Interactive))
                .map(each -> new Markdown.Sample(
                        Text.decode(TestSet.Case.read(each.input())), Text.decode(TestSet.Case.read(each.answer()))))
                .toList();
        return markdown(language).withSectionsAt(2).with(samples, word("samples", language), shown);
    }

    /** With the samples as blocks of code. */
    Markdown withSamples(String language) {
        return withSamples(
                language, samples -> Markdown.asCode(samples, word("input", language), word("output", language)));
    }

    /** Adds the files that go with the statements. */
    void attach(Bundle bundle, String folder, Predicate<String> wanted) {
        original.extras().attachments().forEach((name, file) -> {
            if (wanted.test(name)) {
                bundle.copy(folder + "/" + name, file);
            }
        });
    }

    static boolean isPicture(String name) {
        return name.matches("(?i).*\\.(png|jpe?g|gif|svg)");
    }

    private static String word(String section, String language) {
        return Message.of("problem", "statement." + section).in(Locale.forLanguageTag(language));
    }
}
