package dev.juez.problem.program;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Verdict;
import dev.juez.formats.judge.JudgeProvider;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens judges on this machine with the caller's options, which are asked for once and only when needed. */
public final class LocalJudgeProvider implements JudgeProvider {
    private final Supplier<JudgeOptions> supplier;
    private @Nullable JudgeOptions options;

    public LocalJudgeProvider(Supplier<JudgeOptions> supplier) {
        this.supplier = supplier;
    }

    @Override
    public LanguageTable languages() {
        return options().languages();
    }

    @Override
    public int jobs() {
        return options().jobs();
    }

    @Override
    public LocalJudge open(boolean trusted, Set<Verdict> stopAt) {
        return LocalJudge.open((trusted ? options().trusting() : options()).withStopAt(stopAt));
    }

    private synchronized JudgeOptions options() {
        if (options == null) {
            options = supplier.get();
        }
        return options;
    }
}
