package dev.juez.checker.protocol;

import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.compare.OutputComparison;
import dev.juez.checker.run.FileLinks;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.Content;
import dev.juez.source.language.OtherJudgeSetting;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files of one run of a checker or an interactor: copies of the case, which it may read, and a folder to write in. */
public final class CheckerDirectory implements AutoCloseable {
    private static final int MAX_READ_BYTES = 4096;

    private final ScratchFolder scratch;
    private final Comparison.Checker checker;
    private final Path root;
    private final Path folder;
    private final Path input;
    private final Path answer;
    private final Path feedback;
    private final Optional<PassFeedback> passes;

    public CheckerDirectory(
            ScratchFolder scratch,
            Comparison.Checker checker,
            Content givenInput,
            OutputComparison.TextSource givenAnswer,
            Optional<PassFeedback> passes)
            throws IOException {
        this.scratch = scratch;
        this.checker = checker;
        root = scratch.newFolder();
        folder = Files.createDirectory(root.resolve("work"));
        feedback = Files.createDirectory(folder.resolve("feedback"));
        input = root.resolve("case.in");
        answer = root.resolve("case.ans");
        try (var out = Files.newOutputStream(input);
                var in = givenAnswer.open()) {
            givenInput.writeTo(out);
            Files.copy(in, answer);
        }
        Files.createFile(standardOutput());
        this.passes = passes;
        if (passes.isPresent()) {
            passes.get().restoreInto(feedback);
        }
    }

    /** The folder that holds all these files. */
    public Path root() {
        return root;
    }

    /** The working folder. */
    public Path folder() {
        return folder;
    }

    /** Where a checker's standard output goes. */
    public Path standardOutput() {
        return root.resolve("stdout");
    }

    /** The file that a testlib interactor wrote for the checker. */
    public Path transcript() throws IOException {
        var file = folder.resolve("tout");
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) ? file : standardOutput();
    }

    /** The arguments of a checker, which also gets the output on standard input. */
    public List<String> checkerArguments(Path output, String language) throws IOException {
        if (checker.convention() == Convention.OMEGAUP) {
            FileLinks.linkOrCopy(folder.resolve("data.in"), input);
            FileLinks.linkOrCopy(folder.resolve("data.out"), answer);
            Files.writeString(folder.resolve("meta.in"), "status:0\n");
        }
        return switch (checker.convention()) {
            case ICPC, ICPC_LEGACY -> interactorArguments();
            case TESTLIB, DMOJ -> withCheckerArguments(input, output, answer);
            case CMS -> withCheckerArguments(input, answer, output);
            case OMEGAUP ->
                Stream.concat(
                                checker.arguments().stream(),
                                Stream.of(OtherJudgeSetting.OMEGAUP_NAME
                                        .valueFor(language)
                                        .orElse(language)))
                        .toList();
        };
    }

    /** The arguments of an interactor. */
    public List<String> interactorArguments() {
        return switch (checker.convention()) {
            case ICPC, ICPC_LEGACY -> withCheckerArguments(input, answer, feedback + File.separator);
            case TESTLIB -> withCheckerArguments(input, folder.resolve("tout"), answer);
            case DMOJ, CMS, OMEGAUP -> withCheckerArguments(input, answer);
        };
    }

    private List<String> withCheckerArguments(Object... first) {
        return Stream.concat(Stream.of(first).map(Object::toString), checker.arguments().stream())
                .toList();
    }

    /** Reads the ruling of the checker's finished run. */
    public Ruling ruling(RunResult result) throws IOException {
        if (passes.isPresent()
                && Files.isRegularFile(feedback.resolve(PassFeedback.NEXT_INPUT), LinkOption.NOFOLLOW_LINKS)) {
            // Only the last pass gives a score.
            if (result.ending().equals(new RunEnding.Exited(CheckerReply.ICPC_ACCEPTS))) {
                passes.get().saveFrom(feedback);
                return Ruling.ACCEPTED;
            } else if (result.ending().equals(new RunEnding.Exited(CheckerReply.ICPC_REJECTS))) {
                return Ruling.of(Verdict.JE, Reason.of("pass-after-rejection"));
            }
        }
        var files = new HashMap<String, String>();
        for (var name :
                List.of("judgemessage.txt", "teammessage.txt", "judgeerror.txt", "score.txt", "score_multiplier.txt")) {
            if (Files.isRegularFile(feedback.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                files.put(name, readStart(feedback.resolve(name)));
            }
        }
        return new CheckerReply(checker, result, readStart(standardOutput()), files).ruling();
    }

    private static String readStart(Path file) throws IOException {
        try (var in = Files.newInputStream(file)) {
            return Report.Preview.of(in, MAX_READ_BYTES).text().strip();
        }
    }

    @Override
    public void close() {
        scratch.discard(root);
    }
}
