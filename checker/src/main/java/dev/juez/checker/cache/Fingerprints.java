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
 * Describes cases and setups as texts for cache keys and for the report's hashes. A fingerprint changes whenever a
 * result could change, and is the same on every machine, which {@code toString} of a record or a double is not.
 *
 * @param digest gives the hash of a file's content
 */
public record Fingerprints(Function<Path, String> digest) {
    /** Covers all that a program receives on a case. On an interactive case, that includes the interactor. */
    public String ofInput(TestSet.Case each) {
        var given = digest.apply(each.input())
                + (each.arguments().isEmpty() && each.files().isEmpty()
                        ? ""
                        : list(each.arguments()) + of(each.files()));
        return each.comparison() instanceof Comparison.Interactive ? given + ofAnswer(each) : given;
    }

    /** Covers the answer and the comparison. */
    public String ofAnswer(TestSet.Case each) {
        return digest.apply(each.answer()) + of(each.comparison());
    }

    /** Covers the problem's requirements and supplied files. */
    public String of(Setup setup) {
        var text = new StringBuilder();
        setup.streams()
                .ifPresent(
                        streams -> text.append(list(List.of(streams.input(), streams.output(), streams.required()))));
        setup.exercise()
                .function()
                .ifPresent(function -> text.append(
                        list(List.of(function.declaration(), function.spec().orElse("")))));
        setup.supplied()
                .forEach((language, supplied) ->
                        text.append(list(List.of(language, of(supplied.code()), supplied.submissionName()))));
        setup.exercise()
                .unitTests()
                .ifPresent(tests -> text.append(of(tests.code())).append(list(tests.modules())));
        text.append(setup.exercise().outputOnly() ? "output-only" : "");
        text.append(setup.exercise().multiPass() ? "passes " + setup.exercise().passes() : "");
        return text.append(List.of(
                        setup.languages(),
                        setup.codeBytes().orElse(0L),
                        setup.totalTime().orElse(Duration.ZERO)))
                .toString();
    }

    private String of(Comparison comparison) {
        if (comparison instanceof Comparison.Listed listed) {
            return of(listed.rule()) + list(listed.otherAnswers()) + list(listed.texts()) + list(listed.patterns());
        }
        if (comparison instanceof Comparison.Lenient lenient) {
            // The teacher's decisions are applied to outputs, which the cache has, so they change no run.
            return "lenient " + of(lenient.strict());
        }
        if (comparison instanceof Comparison.Standard standard) {
            // Reports have stored "tokens false" for the plain rule, and a case must stay the same case in a regrading.
            var spacing = standard.spacing() == Comparison.Spacing.IGNORED ? "" : " " + standard.spacing();
            return "tokens " + of(standard.caseSensitive(), standard.tolerance(), false) + spacing;
        }
        if (comparison instanceof Comparison.Tokens tokens) {
            return (tokens.asciiOnly() ? "tokens " : "icpc-tokens ")
                    + of(tokens.caseSensitive(), tokens.tolerance(), tokens.asciiOnly());
        }
        if (comparison instanceof Comparison.BySpec specs) {
            return "spec " + list(List.of(specs.inputSpec(), specs.outputSpec()));
        }
        if (comparison instanceof Comparison.Ready ready) {
            return ready.order() + " " + ready.yesNo() + " " + of(ready.rule());
        }
        if (comparison instanceof Comparison.Values values) {
            return "values " + of(true, Optional.of(values.tolerance()), false);
        }
        if (comparison instanceof Comparison.Imported rule) {
            return list(List.of(rule.platform(), list(rule.outputs()), rule.exitCode(), rule.failMessage()));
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
