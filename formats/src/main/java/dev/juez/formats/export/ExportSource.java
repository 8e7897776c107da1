package dev.juez.formats.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.juez.checker.Comparison;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.PackageReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The problem that is being exported or imported. Collects the warnings about what is lost, and opens a judge if a
 * writer needs one.
 */
public final class ExportSource implements AutoCloseable {
    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");

    private final ProblemFolder folder;
    private final TestSet testSet;
    private final PackageExtras extras;
    private final PackageReader reader;
    private final Supplier<ValidatorScripts> validatorScripts;
    private final JudgeProvider judges;
    private final Progress progress;
    private final Set<Message> warned = new HashSet<>();
    private final Map<Pattern, Boolean> foundInAnswers = new HashMap<>();
    private @Nullable LocalJudge judge;

    public ExportSource(
            ProblemFolder folder,
            PackageReader reader,
            TestSet set,
            Supplier<ValidatorScripts> validatorScripts,
            JudgeProvider judges,
            Progress progress) {
        this.folder = folder;
        this.reader = reader;
        this.testSet = set;
        this.extras = reader.extras(folder);
        this.validatorScripts = validatorScripts;
        this.judges = judges;
        this.progress = progress;
    }

    /** The reader of the format that the problem is in now. */
    public PackageReader reader() {
        return reader;
    }

    public ValidatorScripts validatorScripts() {
        return validatorScripts.get();
    }

    public ProblemFolder folder() {
        return folder;
    }

    public PackageContents contents() {
        return new PackageContents(folder);
    }

    public TestSet testSet() {
        return testSet;
    }

    public PackageExtras extras() {
        return extras;
    }

    public LocalJudge judge() {
        if (judge == null) {
            judge = judges.openFailFast(true, folder, progress);
        }
        return judge;
    }

    public void warn(Message warning) {
        if (warned.add(warning)) {
            progress.warn(warning);
        }
    }

    /** The error for a feature that would be graded differently on the target judge. */
    public static BadInputException refusal(String judge, Message what) {
        return new BadInputException(Message.of("formats", "export.refused", judge, what));
    }

    /** The problem's short name, in the characters that every judge allows. */
    public String shortName() {
        return ExportNames.shortName(testSet.id());
    }

    public String title(String language) {
        var titles = testSet.title();
        return titles.getOrDefault(
                language, titles.values().stream().findFirst().orElse(testSet.id()));
    }

    /** No format that juez writes holds rules on the source. */
    public void warnOfSourceRules() {
        var rules = testSet.setup().exercise().rules().stream()
                .map(rule -> ((rule.required() ? "require " : "forbid ")
                                + rule.construct().word() + " " + rule.name())
                        .strip())
                .toList();
        if (!rules.isEmpty()) {
            warn(Message.of("formats", "export.rules", rules));
        }
    }

    public List<TestSet.Case> samples() {
        var judged = testSet.cases().stream().filter(TestSet.Case::sample).toList();
        var usual = testSet.cases().get(testSet.cases().size() - 1).comparison();
        return judged.isEmpty()
                ? extras.samples().stream().map(each -> each.with(usual)).toList()
                : judged;
    }

    /** The distinct comparisons of the cases. */
    public List<Comparison> comparisons() {
        return testSet.cases().stream().map(TestSet.Case::comparison).distinct().toList();
    }

    /** Whether every answer's bytes, taken as characters, pass a test. */
    public boolean everyAnswer(Predicate<String> test) {
        return testSet.cases().stream()
                .allMatch(each -> test.test(new String(TestSet.Case.read(each.answer()), ISO_8859_1)));
    }

    /** Whether any answer has a match. The result is kept, since writers ask again for every case. */
    boolean anyAnswerHas(Pattern pattern) {
        return foundInAnswers.computeIfAbsent(
                pattern,
                unseen -> !everyAnswer(answer -> !pattern.matcher(answer).find()));
    }

    public boolean answersAreAscii() {
        return !anyAnswerHas(NOT_ASCII);
    }

    /** Adds a case's input and answer to a package, with line ends and encoding normalized as juez reads them. */
    public void putCase(PackageFiles packageFiles, TestSet.Case each, String input, String answer) {
        packageFiles.put(input, out -> out.write(TestSet.Case.read(each.input())));
        packageFiles.put(answer, out -> out.write(TestSet.Case.read(each.answer())));
    }

    @Override
    public void close() {
        if (judge != null) {
            judge.close();
        }
    }

    /** Whether a case's input has a last line with no line end, which some judges would add. */
    public static boolean lacksFinalNewline(TestSet.Case each) {
        var input = TestSet.Case.read(each.input());
        return input.length > 0 && input[input.length - 1] != '\n';
    }
}
