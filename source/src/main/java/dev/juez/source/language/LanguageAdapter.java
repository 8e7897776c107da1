package dev.juez.source.language;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * What a language needs that its YAML file cannot say. This class changes nothing, which suits most languages. A language
 * that needs more names a subclass under {@code adapter}, with a public constructor like this one's.
 */
public class LanguageAdapter {
    protected final SourcePatterns patterns;

    public LanguageAdapter(SourcePatterns patterns) {
        this.patterns = patterns;
    }

    /** The name, without extension, under which to compile a source that was submitted with the given one. */
    public String fileStem(String submittedStem, String text) {
        return submittedStem;
    }

    /** The source as it must be to compile in a file with this stem. Every line keeps its number. */
    public String fitToFile(String text, String stem) {
        return text;
    }

    /**
     * The submitted sources, in the same order, without what would clash with those that the problem supplies. Every line
     * keeps its number.
     *
     * @param driver the supplied source in which the program starts, if there is one
     */
    public List<String> fitToSuppliedCode(
            List<String> submitted, Collection<String> supplied, Optional<String> driver) {
        return submitted;
    }

    /** Whether a source includes the text of the file with this path's name, from any folder. */
    public boolean includes(String text, String path) {
        return false;
    }

    /**
     * The source with the files that it includes named in their true case, which Windows does not ask for.
     *
     * @param knownPaths the files that it may include besides the language's library
     */
    public String matchFileNameCase(String text, List<String> knownPaths) {
        return text;
    }

    /** Whether the compiler may skip part of a source, such as a library's own {@code main} for its tests. */
    public boolean hasConditionalCode(String text) {
        return false;
    }

    /** The class in which to start a program that was compiled into this folder; empty if none can be started. */
    public Optional<String> mainClass(Path buildFolder, String mainStem, String mainText) throws IOException {
        return Optional.empty();
    }

    /** Whether a module's name stands for its file in any capitals. The compiler then gets file names in lower case. */
    public boolean ignoresNameCase() {
        return false;
    }

    /**
     * The code of the reason, if a build may have failed only because the installed compiler is older than the way the
     * program is written.
     *
     * @param texts the program's sources, the main one first
     */
    public Optional<String> newerCompilerNeeded(Path buildFolder, List<String> texts, String compilerLog)
            throws IOException {
        return Optional.empty();
    }

    /** A whole program's code, without the functions that are known never to run. */
    public String withoutUncalledCode(String code) {
        return code;
    }
}
