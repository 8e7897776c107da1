package dev.juez.cli;

import dev.juez.checker.JudgeOptions;
import dev.juez.problem.Problem;
import picocli.CommandLine.Mixin;

/** How a problem's own programs are built: its reference, generators and validators. */
final class ProgramOptions {
    @Mixin
    CacheOption cache = new CacheOption();

    @Mixin
    LanguagesOption languages = new LanguagesOption();

    Problem appliedTo(Problem problem, Console console) {
        return problem.buildingWith(() -> read(console));
    }

    JudgeOptions read(Console console) {
        return JudgeOptions.defaults()
                .withLanguages(languages.read(console))
                .withCache(cache.folder(console.environment()));
    }
}
