package dev.juez.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Comparison;
import dev.juez.checker.Difference;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Verdict;
import dev.juez.checker.lenient.CaseExample;
import dev.juez.checker.lenient.LenientComparison;
import dev.juez.checker.lenient.LenientRuling;
import dev.juez.checker.lenient.LenientRuling.Span;
import dev.juez.checker.lenient.MatchRule;
import dev.juez.checker.lenient.OutputReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns one program's strict results into lenient ones, with their reasons and the parts taken as the answer. */
public final class LenientResults {
    private static final int SHOWN_CHARACTERS = 60;

    private final OutputReader reader;
    private final int previewBytes;

    /**
     * @param answered cases of the problem, whose outputs are not looked at
     * @param printed cases with what the program printed on them
     */
    public LenientResults(
            Comparison.Lenient rule, List<CaseExample> answered, List<CaseExample> printed, int previewBytes) {
        var strict = rule.strict();
        var tolerance = strict.tolerance().orElse(new Comparison.Tolerance(0, 0));
        var matchRule = new MatchRule(
                strict.caseSensitive(),
                strict.spacing() != Comparison.Spacing.IGNORED,
                strict.spacing() == Comparison.Spacing.COLUMNS,
                tolerance.absolute(),
                tolerance.relative());
        var decisions = new HashMap<String, Optional<String>>();
        rule.wordings().forEach(wording -> decisions.put(wording.printed(), wording.meaning()));
        this.reader = new LenientComparison(answered, matchRule, decisions).readerFor(printed);
        this.previewBytes = previewBytes;
    }

    /** Whether an output is right, with nothing but its own case to learn from. */
    public static boolean isRightAlone(Comparison.Lenient rule, CaseExample example) {
        return new LenientResults(rule, List.of(example), List.of(example), 0)
                .reader
                .assess(example)
                .right();
    }

    /** Whether the run ended well, and only its output differs from the answer. */
    public static boolean canBeRead(CaseResult strict) {
        return strict.verdict() == Verdict.WA && strict.difference() != null && strict.output() != null;
    }

    /** The strict result, with no more of the output than a report shows. */
    public CaseResult unchanged(CaseResult strict) {
        var output = strict.output();
        return withRuling(
                strict,
                strict.verdict(),
                strict.reason(),
                output == null ? "" : output.text(),
                strict.difference(),
                null);
    }

    /**
     * The result of a case whose output is not strictly the answer.
     *
     * @param otherAnswers those that are as right as the example's own
     */
    public CaseResult resultOf(CaseResult strict, CaseExample example, List<String> otherAnswers) {
        var ruling = otherAnswers.stream()
                .map(other -> reader.assess(new CaseExample(example.input(), other, example.output())))
                .filter(LenientRuling::right)
                .findFirst()
                .orElseGet(() -> reader.assess(example));
        if (ruling.right()) {
            return withRuling(strict, Verdict.AC, null, example.output(), null, ruling.taken());
        }
        if (!ruling.undecided().isEmpty()) {
            var wording = ruling.undecided().get(0);
            var reason = Reason.mismatch("own-wording", null, wording.meaning(), wording.printed());
            return withRuling(strict, Verdict.UNDECIDED, reason, example.output(), null, ruling.taken());
        }
        if (example.output().isBlank()
                || (ruling.expected().isEmpty() && ruling.found().isEmpty())) {
            return unchanged(strict);
        }
        var difference =
                new Difference(side(example.answer(), ruling.expected()), side(example.output(), ruling.found()));
        return withRuling(strict, Verdict.WA, reason(ruling, example), example.output(), difference, ruling.taken());
    }

    private static Reason reason(LenientRuling ruling, CaseExample example) {
        var expected =
                ruling.expected().map(span -> textOf(example.answer(), span)).orElse(null);
        var found = ruling.found().map(span -> textOf(example.output(), span)).orElse(null);
        var line = ruling.found()
                .or(() -> ruling.taken().stream().reduce((earlier, later) -> later))
                .map(span -> (long) span.line())
                .orElse(null);
        if (found == null) {
            return Reason.mismatch(line == null ? "no-answer-found" : "missing-output", line, expected, null);
        }
        var code = expected == null ? "extra-output" : expected.equals(found) ? "wrong-spacing" : "wrong-token";
        return Reason.mismatch(code, line, expected, found);
    }

    private static String textOf(String text, Span span) {
        var whole = text.substring(span.start(), span.end());
        return whole.length() <= SHOWN_CHARACTERS
                ? whole
                : Report.Preview.of(whole, SHOWN_CHARACTERS).text() + "…";
    }

    /** The span with the text around it; with no span, the end of the text. */
    private static Difference.Side side(String text, Optional<Span> span) {
        var before = text.substring(
                0, span.map(Span::start).orElse(text.stripTrailing().length()));
        long start = before.getBytes(UTF_8).length;
        long length = span.map(
                        it -> Math.min(text.substring(it.start(), it.end()).getBytes(UTF_8).length, SHOWN_CHARACTERS))
                .orElse(0);
        long line = 1 + before.chars().filter(character -> character == '\n').count();
        try {
            return new TextRange(line, start, start + length)
                    .showIn(() -> new ByteArrayInputStream(text.getBytes(UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private CaseResult withRuling(
            CaseResult strict,
            Verdict verdict,
            @Nullable Reason reason,
            String output,
            @Nullable Difference difference,
            @Nullable List<Span> taken) {
        var preview = Report.Preview.of(output, previewBytes);
        var parts = taken == null
                ? null
                : taken.stream()
                        .filter(span -> span.end() <= preview.text().length())
                        .map(span -> new Report.TextPart(span.start(), span.end()))
                        .toList();
        return new CaseResult(
                strict.name(),
                verdict,
                null,
                strict.cpuMs(),
                strict.wallMs(),
                strict.memoryKiB(),
                strict.exitCode(),
                reason,
                preview,
                verdict == Verdict.AC ? null : strict.errorOutput(),
                difference,
                parts,
                strict.cached());
    }
}
