package dev.juez.formats.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.juez.checker.Comparison;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.disk.AtomicFile;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.FormatVersion;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.PackageReader;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.TestSetSettings;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The problem that is being written out, and the one to tell of what is lost on the way. */
public final class ExportSource {
    private final ProblemFolder folder;
    private final TestSet set;
    private final PackageExtras extras;
    private final ProblemPrograms workbench;
    private final Progress progress;
    private final Set<Message> told = new HashSet<>();
    private @Nullable LocalJudge judge;
    private @Nullable Boolean answersAreAscii;

    public ExportSource(
            ProblemFolder folder, TestSet set, PackageExtras extras, ProblemPrograms workbench, Progress progress) {
        this.folder = folder;
        this.set = set;
        this.extras = extras;
        this.workbench = workbench;
        this.progress = progress;
    }

    public ProblemFolder folder() {
        return folder;
    }

    public TestSet set() {
        return set;
    }

    public PackageExtras extras() {
        return extras;
    }

    public LocalJudge judge() {
        if (judge == null) {
            judge = workbench.judgeFor(List.of());
        }
        return judge;
    }

    /** What its {@code problem.yaml} says, if it has the ICPC layout. */
    public Optional<ProblemYaml> metadata() {
        return PackageReader.of(folder.root())
                .filter(IcpcReader.class::isInstance)
                .map(format -> ProblemYaml.read(folder));
    }

    public boolean isOf(FormatVersion edition) {
        return metadata().map(ProblemYaml::edition).equals(Optional.of(edition));
    }

    public void warn(Message warning) {
        if (told.add(warning)) {
            progress.warn(warning);
        }
    }

    /** The fault of having something that would grade otherwise on a judge. */
    public static BadInputException refusal(String judge, Message what) {
        return new BadInputException(Message.of("formats", "export.refused", judge, what));
    }

    public void requireReadable(Path copy) {
        var written = new ProblemFolder(copy, folder.temporary());
        new IcpcReader().read(written, () -> JudgeOptions.defaults().trusting(), Progress.NONE);
    }

    /** Its short name, in what every judge allows. */
    public String code() {
        var code = TestSetSettings.fileName(set.id()).replaceAll("[-_]", "");
        return code.isEmpty() ? "problem" : code;
    }

    public String title(String language) {
        var titles = set.title();
        return titles.getOrDefault(
                language, titles.values().stream().findFirst().orElse(set.id()));
    }

    public List<TestSet.Case> samples() {
        var judged = set.cases().stream().filter(ExportSource::isSample).toList();
        var usual = set.cases().get(set.cases().size() - 1).comparison();
        return judged.isEmpty()
                ? extras.samples().stream().map(each -> each.with(usual)).toList()
                : judged;
    }

    static boolean isSample(TestSet.Case each) {
        return each.sample();
    }

    /** Every way in which a case is judged. */
    public List<Comparison> rules() {
        return set.cases().stream().map(TestSet.Case::comparison).distinct().toList();
    }

    /** Whether every answer's bytes, taken as characters, pass a test. */
    boolean everyAnswer(Predicate<String> test) {
        return set.cases().stream()
                .allMatch(each -> test.test(new String(TestSet.Case.read(each.answer()), ISO_8859_1)));
    }

    boolean answersAreAscii() {
        if (answersAreAscii == null) {
            answersAreAscii = everyAnswer(answer -> answer.chars().allMatch(c -> c < 0x80));
        }
        return answersAreAscii;
    }

    /** Adds a case's input and answer as juez reads them, which another judge might not. */
    public void put(PackageFiles bundle, TestSet.Case each, String input, String answer) {
        bundle.put(input, out -> out.write(TestSet.Case.read(each.input())));
        bundle.put(answer, out -> out.write(TestSet.Case.read(each.answer())));
    }

    /** A file with this content, which lasts as long as the problem is open. */
    public Path temporary(String name, Content content) {
        var file = folder.temporary().newPath().resolve(name);
        AtomicFile.write(file, content);
        return file;
    }
}
