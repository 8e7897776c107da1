package dev.juez.source.c;

import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageFolders;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The flags and files with which gcc or clang builds a program that stops at a memory error or undefined behaviour. */
public final class CSanitizers {
    private static final String FOLDER = "juez_sanitizers";

    /** Checks of arrays in structs, which some compilers and programs refuse. As shortcuts, they are then left out. */
    private static final Language.Shortcuts STRUCT_CHECKS = new Language.Shortcuts(
            List.of(List.of("-I" + FOLDER, "-fsanitize=bounds-strict"), List.of("-I" + FOLDER)),
            Pattern.compile("(?!)"),
            "",
            List.of());

    private CSanitizers() {}

    /** The language, with its {@code sanitize} flags added to its compiler's commands. */
    public static Language enabledIn(Language language) {
        return language.withCompilerFlags(language.sanitize(), STRUCT_CHECKS);
    }

    /** As {@link #enabledIn}, with these flags in place of the one that silences warnings. */
    public static Language enabledWithWarningsIn(Language language, List<String> warningFlags) {
        var flags =
                Stream.concat(language.sanitize().stream().filter(flag -> !flag.equals("-w")), warningFlags.stream());
        return language.withCompilerFlags(flags.toList(), STRUCT_CHECKS);
    }

    /** The files to add to the program: each one's relative path and text. */
    public static List<Map.Entry<String, String>> files(Language language) {
        var options = FOLDER + "/options." + language.extensions().get(0);
        return List.of(
                Map.entry(options, LanguageFolders.readText("c", "sanitizer_options.c")),
                Map.entry(FOLDER + "/stdio.h", LanguageFolders.readText("c", "sanitizer_stdio.h")));
    }
}
