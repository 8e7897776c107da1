package dev.juez.source.java;

import dev.juez.source.language.LanguageAdapter;
import dev.juez.source.language.SourcePatterns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;

/** Finds where a Kotlin program starts, whatever its package and its file are called. */
public final class KotlinAdapter extends LanguageAdapter {
    public KotlinAdapter(SourcePatterns patterns) {
        super(patterns);
    }

    /** A file's stem becomes part of the name of its class. */
    @Override
    public String fileStem(String stem, String text) {
        return stem.replaceAll("\\W", "_");
    }

    /** Among several classes with a {@code main}, prefers the one that holds the main file's functions. */
    @Override
    public Optional<String> mainClass(Path buildFolder, String mainStem, String mainText) throws IOException {
        var mains = ClassFiles.mainMethods(buildFolder);
        var ofMainFile = "(?i)(.*\\.)?_?" + fileStem(mainStem, mainText) + "Kt";
        return mains.keySet().stream()
                .filter(name -> mains.get(name) == ClassFiles.MainKind.CLASSIC)
                .max(Comparator.comparing((String name) -> name.matches(ofMainFile)));
    }
}
