package dev.juez.checker.protocol;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Interprets a checker's exit code, output and feedback by its convention. A reply that breaks the convention is a
 * {@code JE}.
 *
 * @param feedback the start of each file that the checker wrote in its feedback folder, by name
 */
record CheckerReply(Comparison.Checker checker, RunResult result, String printed, Map<String, String> feedback) {
    static final int ICPC_ACCEPTS = 42;
    static final int ICPC_REJECTS = 43;

    private static final int TESTLIB_POINTS = 7;

    /** Wrong answer, presentation error, extra output and unexpected end of file. */
    private static final Set<Integer> TESTLIB_REJECTIONS = Set.of(1, 2, 4, 8);

    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,40}\\.?\\d{0,40}|\\.\\d{1,40})([eE][+-]?\\d{1,3})?");
    private static final Pattern POINTS = Pattern.compile("(?m)^points (\\S+) *(.*)");
    private static final Pattern PERCENT = Pattern.compile("(?m)^partially correct \\((\\d{1,3})\\) *(.*)");
    private static final Pattern FRACTION = Pattern.compile("(?m)^partial (\\d{1,9})/([1-9]\\d{0,8})( failed$)?");

    /** How the runtimes of Python, Java and Node end a program that throws: with 1, which to some judges means wrong. */
    private static final Pattern UNCAUGHT_EXCEPTION =
            Pattern.compile("(?m)^(Traceback \\(most recent|Exception in thread |Node\\.js v\\d)");

    Ruling ruling() {
        var ending = result.ending();
        if (ending instanceof RunEnding.OverLimit over) {
            boolean slow = over.resource() == RunEnding.Resource.TIME || over.resource() == RunEnding.Resource.WAITING;
            return Ruling.of(
                    Verdict.JE,
                    slow ? Reason.of("checker-hung", checker.limits().time().toSeconds()) : Reason.of("checker-limit"));
        }
        if (!(ending instanceof RunEnding.Exited exited)) {
            return crashed(128 + ((RunEnding.Signalled) ending).signal());
        }
        int code = exited.code();
        return switch (checker.convention()) {
            case ICPC, ICPC_LEGACY -> icpc(code);
            case TESTLIB, DMOJ -> testlib(code);
            case CMS, OMEGAUP -> code == 0 ? printedScore() : crashed(code);
        };
    }

    private Ruling icpc(int code) {
        var message = Stream.of("judgemessage.txt", "teammessage.txt")
                .map(name -> feedback.getOrDefault(name, ""))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
        if (code != ICPC_ACCEPTS) {
            return code == ICPC_REJECTS ? rejected(message) : crashed(code);
        }
        var score = feedback.get("score.txt");
        var multiplier = feedback.get("score_multiplier.txt");
        if (checker.fullScore().signum() == 0 || (score == null && multiplier == null)) {
            return Ruling.ACCEPTED;
        }
        if (score != null && multiplier != null) {
            return badScore("score.txt, score_multiplier.txt");
        }
        return score != null
                ? scaled(score, checker.fullScore(), message)
                : scaled(requireNonNull(multiplier), BigDecimal.ONE, message);
    }

    private Ruling testlib(int code) {
        var errors = result.errorOutput().strip();
        var percent = PERCENT.matcher(errors);
        var points = POINTS.matcher(errors);
        var fraction = FRACTION.matcher(errors);
        if (percent.lookingAt()) {
            return rejectedIfZero(
                    scaled(percent.group(1), BigDecimal.valueOf(100), percent.group(2)), percent.group(2));
        }
        if (code == TESTLIB_POINTS && points.find()) {
            return checker.fullScore().signum() == 0
                    ? Ruling.ACCEPTED
                    : rejectedIfZero(scaled(points.group(1), checker.fullScore(), points.group(2)), points.group(2));
        }
        if (code == TESTLIB_POINTS && fraction.find()) {
            var part = scaled(fraction.group(1), new BigDecimal(fraction.group(2)), printed);
            return fraction.group(3) == null || part.verdict() == Verdict.JE ? part : part.failed();
        }
        if (TESTLIB_REJECTIONS.contains(code)
                && !UNCAUGHT_EXCEPTION.matcher(errors).find()) {
            return rejected(errors.isEmpty() ? printed : errors.replaceFirst("^wrong answer ", ""));
        }
        return code == 0 ? Ruling.ACCEPTED : crashed(code);
    }

    private Ruling printedScore() {
        var typed = printed.split("\\s", 2)[0];
        var message = result.errorOutput()
                .strip()
                .lines()
                .findFirst()
                .filter(line -> !line.startsWith("translate:"))
                .orElse("");
        if (checker.convention() == Convention.OMEGAUP && NUMBER.matcher(typed).matches()) {
            typed = new BigDecimal(typed)
                    .max(BigDecimal.ZERO)
                    .min(BigDecimal.ONE)
                    .toString();
        }
        return rejectedIfZero(scaled(typed, BigDecimal.ONE, message), message);
    }

    /**
     * Converts a score into a share. A legacy ICPC package has no maximum for one case, so there a share may pass 1.
     */
    private Ruling scaled(String typed, BigDecimal full, String message) {
        if (!NUMBER.matcher(typed).matches()) {
            return badScore(typed);
        }
        var share = new BigDecimal(typed).divide(full, MathContext.DECIMAL128);
        // A checker prints 100/3 with a few digits.
        share = Math.abs(share.doubleValue() - 1) < 1e-6 ? BigDecimal.ONE : share;
        boolean fits = share.signum() >= 0
                && (share.compareTo(BigDecimal.ONE) <= 0 || checker.convention() == Convention.ICPC_LEGACY);
        return fits ? Ruling.worth(share, oneLine(message)) : badScore(typed);
    }

    private static Ruling rejectedIfZero(Ruling ruling, String message) {
        var share = ruling.share();
        return share != null && share.signum() == 0 ? rejected(message) : ruling;
    }

    private static Ruling rejected(String message) {
        return Ruling.of(Verdict.WA, Reason.of("rejected").withDetail(oneLine(message)));
    }

    private static Ruling badScore(String typed) {
        return Ruling.of(Verdict.JE, Reason.of("checker-score").withDetail(oneLine(typed)));
    }

    private Ruling crashed(int code) {
        var last = result.errorOutput().strip().lines().reduce((earlier, later) -> later);
        var message =
                feedback.getOrDefault("judgeerror.txt", last.orElse(feedback.getOrDefault("judgemessage.txt", "")));
        return Ruling.of(Verdict.JE, Reason.of("checker-crashed", code).withDetail(oneLine(message)));
    }

    private static String oneLine(String message) {
        return message.replaceAll("\\s+", " ");
    }
}
