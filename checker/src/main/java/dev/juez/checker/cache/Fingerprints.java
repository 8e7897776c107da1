package dev.juez.checker.cache;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Texts that change whenever what they stand for could change a result, and are the same on any machine. The text of a
 * record, or of a double in decimal, is not.
 *
 * @param digest of a file's content
 */
public record Fingerprints(Function<Path, String> digest) {
    /** All that a program is given on a case. For an interactive one, that depends on the whole of it. */
    public String ofInput(TestSet.Case each) {
        var given = digest.apply(each.input())
                + (each.arguments().isEmpty() && each.files().isEmpty()
                        ? ""
                        : list(each.arguments()) + of(each.files()));
        return each.comparison() instanceof Comparison.Interactive ? given + ofAnswer(each) : given;
    }

    /** All that its output is held against. */
    public String ofAnswer(TestSet.Case each) {
        return digest.apply(each.answer()) + of(each.comparison());
    }

    /** All that a problem asks and gives besides. */
    public String of(Setup setup) {
        var text = new StringBuilder();
        setup.streams()
                .ifPresent(
                        streams -> text.append(list(List.of(streams.input(), streams.output(), streams.required()))));
        setup.supplied()
                .forEach((language, supplied) ->
                        text.append(list(List.of(language, of(supplied.code()), supplied.submissionName()))));
        return text.append(List.of(
                        setup.languages(),
                        setup.codeBytes().orElse(0L),
                        setup.totalTime().orElse(Duration.ZERO)))
                .toString();
    }

    private String of(Comparison comparison) {
        if (comparison instanceof Comparison.Standard standard) {
            // Reports have stored "tokens false" for the plain rule, and a case must stay the same case in a regrading.
            var spacing = standard.spacing() == Comparison.Spacing.IGNORED ? "" : " " + standard.spacing();
            return "tokens " + of(standard.caseSensitive(), standard.tolerance(), false) + spacing;
        }
        if (comparison instanceof Comparison.Tokens tokens) {
            return (tokens.asciiOnly() ? "tokens " : "icpc-tokens ")
                    + of(tokens.caseSensitive(), tokens.tolerance(), tokens.asciiOnly());
        }
        if (comparison instanceof Comparison.Named named) {
            return named.rule() + " " + named.numbers();
        }
        if (comparison instanceof Comparison.Checker checker) {
            return List.of(checker.convention(), of(checker.code()), list(checker.arguments()), checker.fullScore())
                    .toString();
        }
        if (comparison instanceof Comparison.Interactive interactive) {
            return "interactive " + of(interactive.interactor())
                    + interactive.then().map(this::of).orElse("");
        }
        var exact = (Comparison.Exact) comparison;
        return "exact " + of(exact.caseSensitive(), exact.tolerance(), exact.asciiOnly());
    }

    private static String of(boolean caseSensitive, Optional<Comparison.Tolerance> tolerance, boolean asciiOnly) {
        var distances =
                tolerance.map(it -> " " + Double.toHexString(it.absolute()) + " " + Double.toHexString(it.relative()));
        return caseSensitive + distances.orElse("") + (asciiOnly ? " ascii" : "");
    }

    /** Unlike the list's own text, this tells {@code ["a, b"]} from {@code ["a", "b"]}, and {@code [""]} from none. */
    private static String list(List<?> items) {
        return items.stream().map(item -> escaped(item.toString())).toList().toString();
    }

    private static String escaped(String text) {
        return text.isEmpty() ? "\\0" : text.replaceAll("[\\\\,=\\[\\]]", "\\\\$0");
    }

    private String of(Code code) {
        return escaped(code.main()) + of(code.files());
    }

    private String of(Map<String, Path> files) {
        return files.entrySet().stream()
                .map(file -> escaped(file.getKey()) + "=" + digest.apply(file.getValue()))
                .toList()
                .toString();
    }
}
