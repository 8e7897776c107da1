package dev.juez.checker.local;

import dev.juez.files.Content;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The input, the arguments and the extra files of one run.
 *
 * @param answer for a call of a function, which is explained by it. It is never given to the program
 */
record RunInput(Content input, List<String> arguments, Map<String, Path> files, Optional<Content> answer) {
    RunInput(Content input, List<String> arguments, Map<String, Path> files) {
        this(input, arguments, files, Optional.empty());
    }
}
