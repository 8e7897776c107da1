package dev.juez.checker.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A runtime that the sandbox may start once and keep, to fork runs from it. It knows nothing of any program.
 *
 * @param command what starts it. The path of the fork library is added as the last word
 * @param folder its working folder, which holds its own files
 */
public record ForkServer(List<String> command, Map<String, String> environment, Path folder) {}
