package dev.juez.checker;

import dev.juez.files.BadInputException;
import dev.juez.files.path.PathNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A file or folder handed in for grading, which may turn out not to be a program.
 *
 * @param student who sent it; for a loose file, the file's name without the extension
 * @param name how the report names it, such as {@code accepted/doubling.cpp}
 * @param path a source file, an executable, or a folder that holds one program
 * @param home where the program's other files may be: the student's folder, if {@code path} is a main file in it; or
 *     {@code path} itself, for a loose file that may not use the classmates' files beside it
 * @param language the id of its language, if that is known from elsewhere than its files
 */
public record Submission(String student, String name, Path path, Optional<Path> home, Optional<String> language) {
    private static final Set<String> LABELS = Set.of(
            "accepted",
            "partially_accepted",
            "wrong_answer",
            "time_limit_exceeded",
            "memory_limit_exceeded",
            "output_limit_exceeded",
            "run_time_error",
            "compile_error",
            "rejected",
            "brute_force");

    /** A submission whose files tell its language. */
    public Submission(String student, String name, Path path, Optional<Path> home) {
        this(student, name, path, home, Optional.empty());
    }

    /** A submission with no {@code home} folder. */
    public Submission(String student, String name, Path path) {
        this(student, name, path, Optional.empty());
    }

    /** The same program under another student and name. */
    public Submission as(String otherStudent, String otherName) {
        return new Submission(otherStudent, otherName, path, home, language);
    }

    /** The same program, taken to be in the language with this id. */
    public Submission inLanguage(String id) {
        return new Submission(student, name, path, home, Optional.of(id));
    }

    /** The submission at this path, with its student and its name taken from the file's name. */
    public static Submission of(Path path) {
        return new Submission(PathNames.stem(path), PathNames.nameOf(path), path);
    }

    /**
     * Finds the submissions at a file or in a folder, in natural order.
     *
     * <p>A loose file is one program. So is each file or folder in {@code LABEL/}, where the folder is a problem's
     * {@code submissions} or has ICPC labels such as {@code accepted}. Any other sub-folder is a student's, with an
     * entry for each program that its sources make. A header or a module that a program uses is part of that program,
     * unless it may be a classmate's. Everything else is listed too, for the judge to say what it is, except for junk
     * such as {@code .DS_Store}.
     *
     * @throws BadInputException if the path does not exist or cannot be listed
     */
    public static List<Submission> findIn(Path path) {
        return findIn(path, LanguageTable.builtIn());
    }

    /** As {@link #findIn(Path)}, with the extensions and rules of this table of languages. */
    public static List<Submission> findIn(Path path, LanguageTable languages) {
        return CheckerProvider.get().findSubmissions(path, languages);
    }

    /** The source files of this submission for a problem with this setup; empty if it is not a program. */
    public Set<Path> sourceFiles(Setup setup, LanguageTable languages) {
        return CheckerProvider.get().sourceFiles(this, setup, languages);
    }

    /** Whether one of this submission's sources defines a function with this one's name. Nothing is run. */
    public boolean defines(FunctionSignature function, LanguageTable languages) {
        return CheckerProvider.get().defines(this, function, languages);
    }

    /**
     * Whether a folder's name is one of those by which ICPC packages sort their submissions, such as {@code accepted}.
     */
    public static boolean isLabel(String name) {
        return LABELS.contains(name);
    }

    /** Whether a folder holds a problem's example submissions, rather than students' work. */
    public static boolean holdsExamples(Path folder) {
        var absolute = PathNames.absolute(folder);
        var name = PathNames.nameOf(absolute);
        // A class's download is often called `submissions` too, so that name counts only inside a problem.
        return isLabel(name)
                || LABELS.stream().map(absolute::resolve).anyMatch(Files::isDirectory)
                || (name.equals("submissions")
                        && Stream.of("problem.yaml", "generators/input.spec", "data/secret", "unit_tests")
                                .map(absolute::resolveSibling)
                                .anyMatch(Files::exists));
    }
}
