package dev.juez.formats;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.formats.judge.JudgeProvider;
import java.util.Optional;
import java.util.Set;

/** Opens local judges with fixed options. */
public record FixedJudgeProvider(JudgeOptions options) implements JudgeProvider {
    /** One cache for all the tests, and no optimisation, since compiling checkers is most of what they do. */
    static final FixedJudgeProvider DEFAULT = new FixedJudgeProvider(quickOptions());

    private static JudgeOptions quickOptions() {
        var folder = new TemporaryFolder();
        var languages = folder.newPath();
        AtomicFile.write(languages, Content.of("{c: {flags: -O0}, cpp: {flags: -O0}}"));
        return JudgeOptions.defaults()
                .withLanguages(LanguageTable.read(languages))
                .withCache(Optional.of(folder.newPath()));
    }

    @Override
    public LanguageTable languages() {
        return options.languages();
    }

    @Override
    public int jobs() {
        return options.jobs();
    }

    @Override
    public LocalJudge open(boolean trusted, Set<Verdict> stopAt) {
        return LocalJudge.open(options.trusting().withStopAt(stopAt));
    }
}
