package dev.juez.checker.local;

import dev.juez.checker.Comparison;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageCheck;
import dev.juez.checker.LanguageCheck.State;
import dev.juez.checker.Limits;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.ToolchainFinder;
import dev.juez.checker.language.LoadedLanguageTable;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.source.language.Language;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Finds out which languages this machine can grade, by grading each language's sample program. */
final class LanguageProbe {
    private static final Limits LIMITS = Limits.DEFAULT.withTime(Duration.ofSeconds(20));

    private LanguageProbe() {}

    static List<LanguageCheck> checkAll(JudgeOptions options, Progress progress) {
        var languages = LoadedLanguageTable.catalogOf(options.languages()).all().stream()
                .filter(each -> !each.extensions().isEmpty())
                .toList();
        progress.begin(Message.of("checker", "check.trying"), languages.size());
        try (var scratch = ScratchFolder.createIn(options.scratch());
                var judge = new DefaultLocalJudge(options)) {
            return languages.stream()
                    .map(language -> {
                        var check = check(language, judge, scratch);
                        progress.advance(1);
                        return check;
                    })
                    .toList();
        }
    }

    private static LanguageCheck check(Language language, DefaultLocalJudge judge, ScratchFolder scratch) {
        Optional<ToolchainFinder.Installed> found;
        try {
            found = judge.toolchains().installed(language);
        } catch (CannotRunException refusal) {
            var reason = refusal.reason();
            boolean missing = reason.code().equals("missing-tool");
            var fault = missing ? howToGet(language, String.valueOf(reason.subject())) : reason.message();
            return new LanguageCheck(
                    language.id(), missing ? State.MISSING : State.BROKEN, Optional.empty(), "", Optional.of(fault));
        }
        var tool = found.map(ToolchainFinder.Installed::tool);
        var version = found.map(ToolchainFinder.Installed::version).orElse("");
        if (language.sample().isEmpty()) {
            return new LanguageCheck(language.id(), State.UNTRIED, tool, version, Optional.empty());
        }
        var fault = trySample(language, judge, scratch);
        return new LanguageCheck(language.id(), fault.isEmpty() ? State.READY : State.BROKEN, tool, version, fault);
    }

    private static Message howToGet(Language language, String tool) {
        return language.install().isEmpty()
                ? Message.of("checker", "check.missing", tool)
                : Message.of("checker", "check.install", tool, language.install());
    }

    private static Optional<Message> trySample(Language language, DefaultLocalJudge judge, ScratchFolder scratch) {
        try {
            var folder = scratch.newFolder();
            var source = Files.writeString(
                    folder.resolve("Sample." + language.extensions().get(0)), language.sample());
            var input = Files.writeString(folder.resolve("1.in"), "");
            var answer = Files.writeString(folder.resolve("1.ans"), "4\n");
            var cases = List.of(new TestSet.Case("1", input, answer, Comparison.DEFAULT));
            var group = new TestSet.Group("all", cases, BigDecimal.ONE, TestSet.Aggregation.ALL_OR_NOTHING, List.of());
            var entry =
                    judge.judge(Submission.of(source), new TestSet("sample", LIMITS, List.of(group)), Progress.NONE);
            return entry.message().map(why -> Message.of("checker", "check.failed", entry.verdict(), why));
        } catch (IOException e) {
            return Optional.of(CannotRunException.machineFailed(e).reason().message());
        }
    }
}
