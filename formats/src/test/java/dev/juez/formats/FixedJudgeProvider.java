package dev.juez.formats;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Verdict;
import dev.juez.formats.judge.JudgeProvider;
import java.util.Set;

/** Opens local judges with fixed options. */
record FixedJudgeProvider(JudgeOptions options) implements JudgeProvider {
    static final FixedJudgeProvider DEFAULT = new FixedJudgeProvider(JudgeOptions.defaults());

    @Override
    public LanguageTable languages() {
        return options.languages();
    }

    @Override
    public LocalJudge open(boolean trusted, Set<Verdict> stopAt) {
        return LocalJudge.open(options.trusting().withStopAt(stopAt));
    }
}
