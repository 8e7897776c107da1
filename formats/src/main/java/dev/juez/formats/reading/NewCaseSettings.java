package dev.juez.formats.reading;

import dev.juez.checker.Comparison;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import java.util.Optional;

/**
 * The checker and the setup that apply to a case that is yet to be added to a problem.
 *
 * @param checker empty if outputs are compared as text, by the rule in {@code tests.yaml}
 */
public record NewCaseSettings(Optional<Comparison> checker, Setup setup) {
    /** Copies how this set judges its last case, which is a secret case if there is any. */
    public static NewCaseSettings of(TestSet set) {
        var last = set.cases().stream()
                .reduce((earlier, later) -> later)
                .map(each -> Comparison.ruleOf(each.comparison()));
        return new NewCaseSettings(
                last.filter(rule -> !(rule instanceof Comparison.Lenient
                        || rule instanceof Comparison.Standard
                        || (rule instanceof Comparison.Ready ready && ready.rule() instanceof Comparison.Standard)
                        || rule instanceof Comparison.Tokens
                        || rule instanceof Comparison.Exact)),
                set.setup());
    }

    /** Whether submissions talk with a program, at once or over several passes, and so have no output that could be an answer. */
    public boolean isInteractive() {
        return checker.orElse(null) instanceof Comparison.Interactive
                || setup.exercise().multiPass();
    }
}
