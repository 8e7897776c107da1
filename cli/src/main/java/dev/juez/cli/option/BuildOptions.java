package dev.juez.cli.option;

import dev.juez.checker.JudgeOptions;
import dev.juez.cli.terminal.Console;
import dev.juez.problem.Problem;
import picocli.CommandLine.Mixin;

/** The options of every command that compiles programs: {@code --no-cache} and {@code --languages}. */
public final class BuildOptions {
    @Mixin
    CacheOption cache = new CacheOption();

    @Mixin
    LanguagesOption languages = new LanguagesOption();

    public Problem appliedTo(Problem problem, Console console) {
        return problem.buildingWith(() -> read(console));
    }

    public JudgeOptions read(Console console) {
        return JudgeOptions.defaults()
                .withLanguages(languages.read(console))
                .withCache(cache.folder(console.environment()));
    }
}
