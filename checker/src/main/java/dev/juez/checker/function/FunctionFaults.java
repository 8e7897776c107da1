package dev.juez.checker.function;

import dev.juez.checker.Reason;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.FunctionSources;
import dev.juez.source.function.FunctionDriver;
import dev.juez.source.function.FunctionSupport.Definition;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The faults that keep a function from being called at all. They belong to the submission, and not to one of its cases. */
public record FunctionFaults(FunctionSources sources) {
    static final String MISSING = "missing-function";
    static final String PARAMETERS = "wrong-parameters";

    /**
     * Matches a log whose first error is in the driver. One that a student's macro causes there is
     * reported at the macro, with a note on where it was used.
     */
    private static final Pattern FIRST_ERROR_IN_DRIVER =
            Pattern.compile("(?:(?!.*error:).*\\n)*+(?:%1$s:.*error:|.*\\n(?: .*\\n)*+%1$s:.*in expansion of macro)"
                    .formatted(FunctionDriver.FILE_STEM));

    static boolean concernsEveryCall(Reason reason) {
        return reason.code().equals(MISSING) || reason.code().equals(PARAMETERS);
    }

    /** The fault that all the cases that ran have in common. Its text comes only from the source, so it reveals no case. */
    public Optional<CannotRunException> sharedBy(List<CaseResult> cases) {
        var run =
                cases.stream().filter(each -> each.verdict() != Verdict.SKIPPED).toList();
        return Stream.of(MISSING, PARAMETERS)
                .filter(code -> run.stream()
                        .allMatch(each ->
                                each.reason() != null && each.reason().code().equals(code)))
                .findFirst()
                .map(code ->
                        new CannotRunException(Verdict.CE, code.equals(MISSING) ? missing() : withOwnHeading(code)));
    }

    /** A compiler's error in the code that juez added, which is not the student's fault. */
    public Optional<CannotRunException> inDriver(String compilerLog) {
        return FIRST_ERROR_IN_DRIVER.matcher(compilerLog).lookingAt()
                ? Optional.of(new CannotRunException(Verdict.NOT_GRADED, withOwnHeading("cannot-call")))
                : Optional.empty();
    }

    private Reason missing() {
        if (sources.definingFile().isPresent()) {
            return withOwnHeading("unreachable-function");
        }
        var names =
                sources.definitions().stream().map(Definition::name).distinct().collect(Collectors.joining(", "));
        return reason(names.isEmpty() ? MISSING : "other-functions", names);
    }

    private Reason withOwnHeading(String code) {
        return reason(
                code,
                sources.definitions().stream()
                        .filter(each -> sources.function().isNamed(each.name()))
                        .map(Definition::heading)
                        .findFirst()
                        .orElse(sources.function().name()));
    }

    private Reason reason(String code, String found) {
        return new Reason(code, null, null, found, sources.function().heading(), null, null, null);
    }
}
