package dev.juez.formats.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Guesses what a checker does by searching its source. */
public final class CheckerSourceTraits {
    private CheckerSourceTraits() {}

    /** Whether a rule may give a case part of its points. It errs towards yes. */
    public static boolean mayGivePartialScore(Comparison rule) {
        return (rule instanceof Comparison.Named named && named.rule().givesPart())
                || Comparison.checkersOf(rule).stream().anyMatch(checker -> switch (checker.convention()) {
                    case ICPC, ICPC_LEGACY -> checker.fullScore().signum() > 0 && writesScores(checker);
                    case TESTLIB, DMOJ ->
                        mentions(checker.code(), "quitp|_pc\\b|_points|[\"'](points|partial)|\\A\\x7FELF");
                    case OMEGAUP, CMS -> true;
                });
    }

    /** Whether a checker of the ICPC kind may report a score. */
    public static boolean writesScores(Comparison.Checker checker) {
        return mentions(checker.code(), "score(_multiplier)?\\.txt|accept_with_score|score_multiplier");
    }

    /** Whether a program's files, other than the usual libraries, contain this pattern. */
    public static boolean mentions(Code code, String pattern) {
        var wanted = Pattern.compile(pattern);
        return code.files().entrySet().stream()
                .filter(file -> !file.getKey().matches("(.*/)?(testlib|validate)\\.h"))
                .anyMatch(file -> wanted.matcher(lettersOf(file.getValue())).find());
    }

    private static String lettersOf(Path file) {
        return new String(TestSet.Case.read(file), ISO_8859_1);
    }
}
