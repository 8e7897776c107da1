package dev.juez.files.disk;

import java.util.regex.Pattern;

/** Recognises the files and folders that operating systems, editors and build tools leave behind. */
public final class JunkFiles {
    private static final Pattern NAME =
            Pattern.compile("(?is)\\.DS_Store|__MACOSX|\\._.*|Thumbs\\.db|desktop\\.ini|\\.git(keep)?|\\.juez-outputs"
                    + "|__pycache__|\\.(github|gradle|mvn|vs|history|venv|ipynb_checkpoints)|venv|site-packages|node_modules"
                    + "|CMakeFiles|cmake-build-[\\w-]+|(gradlew|mvnw)(\\.bat|\\.cmd)?|tempCodeRunnerFile\\..*");

    private JunkFiles() {}

    /** Whether a file or a folder with this name is junk. */
    public static boolean isJunk(String name) {
        return NAME.matcher(name).matches();
    }
}
