package dev.juez.problem.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.juez.checker.Comparison;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.TestSet;
import dev.juez.files.AtomicFile;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.problem.archive.Bundle;
import dev.juez.problem.folder.ProblemFolder;
import dev.juez.problem.format.Extras;
import dev.juez.problem.format.Metadata;
import dev.juez.problem.format.PackageFormat;
import dev.juez.problem.format.icpc.Edition;
import dev.juez.problem.format.icpc.IcpcPackage;
import dev.juez.problem.program.Workbench;
import dev.juez.problem.recipe.Recipe;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The problem that is being written out, and the one to tell of what is lost on the way. */
public final class Original {
    private final ProblemFolder folder;
    private final TestSet set;
    private final Extras extras;
    private final Workbench workbench;
    private final Progress progress;
    private final Set<Message> told = new HashSet<>();
    private @Nullable LocalJudge judge;
    private @Nullable Boolean answersAreAscii;

    public Original(ProblemFolder folder, TestSet set, Extras extras, Workbench workbench, Progress progress) {
        this.folder = folder;
        this.set = set;
        this.extras = extras;
        this.workbench = workbench;
        this.progress = progress;
    }

    ProblemFolder folder() {
        return folder;
    }

    TestSet set() {
        return set;
    }

    Extras extras() {
        return extras;
    }

    LocalJudge judge() {
        if (judge == null) {
            judge = workbench.judgeFor(List.of());
        }
        return judge;
    }

    /** What its {@code problem.yaml} says, if it has the ICPC layout. */
    Optional<Metadata> metadata() {
        return PackageFormat.of(folder.root())
                .filter(IcpcPackage.class::isInstance)
                .map(format -> Metadata.read(folder));
    }

    boolean isOf(Edition edition) {
        return metadata().map(Metadata::edition).equals(Optional.of(edition));
    }

    void warn(Message warning) {
        if (told.add(warning)) {
            progress.warn(warning);
        }
    }

    /** The fault of having something that would grade otherwise on a judge. */
    static BadInputException refusal(String judge, Message what) {
        return new BadInputException(Message.of("problem", "export.refused", judge, what));
    }

    void requireReadable(Path copy) {
        var written = new ProblemFolder(copy, folder.temporary());
        new IcpcPackage().read(written, () -> JudgeOptions.defaults().trusting(), Progress.NONE);
    }

    /** Its short name, in what every judge allows. */
    String code() {
        var code = Recipe.fileName(set.id()).replaceAll("[-_]", "");
        return code.isEmpty() ? "problem" : code;
    }

    String title(String language) {
        var titles = set.title();
        return titles.getOrDefault(
                language, titles.values().stream().findFirst().orElse(set.id()));
    }

    List<TestSet.Case> samples() {
        var judged = set.cases().stream().filter(Original::isSample).toList();
        var usual = set.cases().get(set.cases().size() - 1).comparison();
        return judged.isEmpty()
                ? extras.samples().stream().map(each -> each.with(usual)).toList()
                : judged;
    }

    static boolean isSample(TestSet.Case each) {
        return each.sample();
    }

    /** Every way in which a case is judged. */
    List<Comparison> rules() {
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
    void put(Bundle bundle, TestSet.Case each, String input, String answer) {
        bundle.put(input, out -> out.write(TestSet.Case.read(each.input())));
        bundle.put(answer, out -> out.write(TestSet.Case.read(each.answer())));
    }

    /** A file with this content, which lasts as long as the problem is open. */
    Path temporary(String name, Content content) {
        var file = folder.temporary().newPath().resolve(name);
        AtomicFile.write(file, content);
        return file;
    }
}
