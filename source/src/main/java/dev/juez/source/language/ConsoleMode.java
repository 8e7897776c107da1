package dev.juez.source.language;

import java.util.List;

/**
 * Whether a language's programs run as at their authors' consoles.
 *
 * @param ruleFolders the built-in languages whose {@code console.yaml} applies when this is on
 * @param zeroingFlags arguments that make the compiler zero unset variables. They are kept apart from its command, since
 *     an older compiler refuses them and a build with sanitizers must go without them
 */
public record ConsoleMode(List<String> ruleFolders, boolean on, List<String> zeroingFlags) {
    /** The file in a language's folder that has its rules. */
    public static final String RULES_FILE = "console.yaml";

    ConsoleMode withoutZeroing() {
        return new ConsoleMode(ruleFolders, on, List.of());
    }
}
