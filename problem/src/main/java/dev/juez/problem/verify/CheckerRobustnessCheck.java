package dev.juez.problem.verify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.juez.checker.Comparison;
import dev.juez.checker.Ruling;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.problem.Verification.Severity;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.store.UnixLineEnds;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Feeds a problem's checker or interactor what careless programs print, which it must reject without failing. */
final class CheckerRobustnessCheck {
    private static final int CASES = 4;
    private static final int MOST_ANSWER_BYTES = 1 << 20;

    private final ProblemPrograms problemPrograms;
    private final FindingCollector findings;
    private final Set<String> reported = new HashSet<>();

    /**
     * One bad output.
     *
     * @param output a character for each byte
     * @param ifAccepted how grave it is that it passes; it might be right, or harmless, if that is only a warning
     */
    private record BadOutput(String kind, String output, Severity ifAccepted) {}

    CheckerRobustnessCheck(ProblemPrograms problemPrograms, FindingCollector findings) {
        this.problemPrograms = problemPrograms;
        this.findings = findings;
    }

    /** Tries the bad outputs on a few cases spread over the set. */
    void check(TestSet set) throws IOException {
        var cases = set.cases().stream()
                .filter(each -> !Comparison.checkersOf(each.comparison()).isEmpty()
                        && each.answer().toFile().length() <= MOST_ANSWER_BYTES)
                .toList();
        int tried = Math.min(CASES, cases.size());
        for (int i = 0; i < tried && !reported.contains("hung"); i++) {
            check(cases.get(i * cases.size() / tried));
        }
    }

    private void check(TestSet.Case each) throws IOException {
        boolean interactive = each.comparison() instanceof Comparison.Interactive;
        var answer = interactive
                ? ""
                : Files.readString(each.answer(), ISO_8859_1)
                        .replaceAll("^\u00EF\u00BB\u00BF|\r", "")
                        .strip();
        if (!answer.isEmpty()) {
            var ruling = feed(each, (answer + "\n"));
            if (ruling.verdict() == Verdict.WA || ruling.verdict() == Verdict.JE) {
                // Some answers hold only what the checker needs, and are no output.
                reportOnce(
                        Severity.WARNING,
                        "checker-rejects-answer",
                        "",
                        each.name(),
                        requireNonNull(ruling.reason()).message());
            }
        }
        for (var badOutput : badOutputs(answer)) {
            if (reported.contains("hung")) {
                return;
            }
            var ruling = feed(each, badOutput.output());
            var what = Message.of("problem", "verify.bad-output." + badOutput.kind());
            if (ruling.verdict() == Verdict.JE) {
                var reason = requireNonNull(ruling.reason());
                reportOnce(Severity.ERROR, "checker-fails", reason.code(), what, each.name(), reason.message());
            } else if (ruling.verdict() == Verdict.AC) {
                reportOnce(badOutput.ifAccepted(), "checker-accepts", badOutput.kind(), what, each.name());
            }
        }
    }

    private static List<BadOutput> badOutputs(String answer) {
        var badOutputs = new ArrayList<BadOutput>();
        // Where there is no answer to go by, anything may be right.
        var grave = answer.isEmpty() ? Severity.WARNING : Severity.ERROR;
        badOutputs.add(new BadOutput("empty", "", grave));
        badOutputs.add(new BadOutput("words", "@#! ??? qwerty\n".repeat(3), grave));
        badOutputs.add(new BadOutput("bytes", "\377\0\303\1\33\200\n", grave));
        if (!answer.isEmpty()) {
            var numbers = Pattern.compile("-?\\d[\\d.]*").matcher(answer);
            for (var absurd : numbers.find() ? List.of("nan", "-2000000011", "9".repeat(40)) : List.<String>of()) {
                badOutputs.add(new BadOutput("numbers", (numbers.replaceAll(absurd) + "\n"), Severity.WARNING));
            }
            var words = Pattern.compile("\\S+").matcher(answer).results().toList();
            if (words.size() > 1) {
                badOutputs.add(new BadOutput(
                        "cut",
                        (answer.substring(0, words.get(words.size() / 2 - 1).end()) + "\n"),
                        Severity.ERROR));
            }
            badOutputs.add(new BadOutput("longer", (answer + "\n7 more\n"), Severity.WARNING));
        }
        return badOutputs;
    }

    private Ruling feed(TestSet.Case each, String output) throws IOException {
        var file = problemPrograms.temporaryContents().save(Content.of(output.getBytes(ISO_8859_1)));
        var ruling = problemPrograms.judgeOutput(
                each.comparison(), UnixLineEnds.convert(Content.of(each.input())), each.answer(), file);
        var reason = ruling.reason();
        if (reason != null && reason.code().equals("checker-hung")) {
            reported.add("hung");
        }
        return ruling;
    }

    /** Reports each kind of fault only once. */
    private void reportOnce(Severity severity, String code, String kind, Object... arguments) {
        if (reported.add(code + kind)) {
            findings.add(severity, code, arguments);
        }
    }
}
