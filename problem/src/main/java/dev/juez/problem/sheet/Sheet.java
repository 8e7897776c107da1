package dev.juez.problem.sheet;

import dev.juez.checker.FunctionSignature;
import dev.juez.checker.Limits;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.formats.ProblemPackage;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.StatementText;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * All that a problem's sheet shows.
 *
 * @param root the folder that holds its pictures
 * @param signature the function to write, in a function exercise
 */
public record Sheet(
        String title,
        StatementText statement,
        Limits limits,
        Optional<String> signature,
        List<SheetSample> samples,
        Path root,
        Map<String, Path> attachments) {
    /** Reads the statement in this language or, with a warning, in another that the problem has. */
    public static Sheet read(ProblemPackage problem, JudgeProvider judges, Locale wanted, Progress progress) {
        var folder = problem.folder();
        var extras = problem.reader().extras(folder);
        var chosen = extras.statements().stream()
                .filter(each -> StatementText.FORMATS.contains(each.format())
                        && each.file().toFile().length() > 0)
                .min(Comparator.comparing((PackageExtras.Statement each) -> !isIn(each, wanted))
                        .thenComparing(each -> StatementText.FORMATS.indexOf(each.format())))
                .orElseThrow(() -> new BadInputException(
                        Place.of(problem.given()), Message.of("problem", "sheet.no-statement", wanted.getLanguage())));
        if (!isIn(chosen, wanted)) {
            progress.warn(Message.of(
                    "problem", "sheet.other-language", folder.id(), wanted.getLanguage(), chosen.language()));
        }
        var statement = StatementText.read(folder, chosen);
        statement.mismatches().forEach(progress::warn);
        var set = problem.testSet(judges, progress);
        return new Sheet(
                set.title()
                        .getOrDefault(
                                chosen.language(),
                                set.title().values().stream().findFirst().orElse(set.id())),
                statement,
                set.limits(),
                set.setup().exercise().function().map(FunctionSignature::declaration),
                SheetSample.allOf(folder, set, extras),
                folder.root(),
                extras.attachments());
    }

    private static boolean isIn(PackageExtras.Statement statement, Locale locale) {
        return Locale.forLanguageTag(statement.language()).getLanguage().equals(locale.getLanguage());
    }

    Locale locale() {
        return Locale.forLanguageTag(statement.language());
    }
}
