package dev.juez.checker;

import dev.juez.checker.submission.SubmissionFinder;

import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.SubmissionSources;
import dev.juez.files.BadInputException;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One thing handed in for grading, which may turn out to be no program.
 *
 * @param student whose it is; for a loose file, its name without the extension
 * @param name how the report names it, such as {@code accepted/doubling.cpp}
 * @param path a source file, an executable, or a folder that holds one program
 * @param home the student's folder, if the path is the main file of a program whose other files may be anywhere in it;
 *     or the path itself, if it is a loose file among classmates' files, which it may not use
 */
public record Submission(String student, String name, Path path, Optional<Path> home) {
    /** One that is not among the several programs of a student's folder. */
    public Submission(String student, String name, Path path) {
        this(student, name, path, Optional.empty());
    }

    /** The same program, credited and named otherwise. */
    public Submission as(String otherStudent, String otherName) {
        return new Submission(otherStudent, otherName, path, home);
    }

    /** A file or folder that stands for itself. */
    public static Submission of(Path path) {
        return new Submission(PathNames.stem(path), PathNames.of(path), path);
    }

    /**
     * What there is to grade at a file or in a folder, in natural order.
     *
     * <p>A loose file is one program. So is each file or folder in {@code LABEL/}, where the folder is a problem's
     * {@code submissions} or has ICPC labels such as {@code accepted}. Any other sub-folder is a student's, with an
     * entry for each program that its sources make. A header or a module that a program uses is part of that program,
     * unless it may be a classmate's.
     * Everything else is listed too, for the judge to say what it is, but for litter such as {@code .DS_Store}.
     *
     * @throws BadInputException if the path does not exist or cannot be listed
     */
    public static List<Submission> findIn(Path path) {
        return findIn(path, LanguageTable.builtIn());
    }

    /** The same, with the extensions and rules of this table of languages. */
    public static List<Submission> findIn(Path path, LanguageTable languages) {
        try {
            return Files.isDirectory(path.toRealPath())
                    ? new SubmissionFinder(PathNames.absolute(path), languages.rows()).find()
                    : List.of(SubmissionFinder.file(path, languages.rows()));
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
    }

    /**
     * The source files that make its program for a problem with this setup; none if it is no program.
     *
     * @hidden
     */
    public Set<Path> sourceFiles(Setup setup, LanguageTable languages) {
        try {
            return SubmissionSources.read(this, languages.rows(), setup).texts().stream()
                    .map(SubmissionSources.SourceFile::path)
                    .collect(Collectors.toSet());
        } catch (CannotRunException refusal) {
            return Set.of();
        }
    }

    /**
     * Whether a folder's name is one of those by which ICPC packages sort their submissions, such as {@code accepted}.
     *
     * @hidden
     */
    public static boolean isLabel(String name) {
        return SubmissionFinder.isLabel(name);
    }

    /**
     * Whether a folder holds a problem's example submissions, rather than students' work.
     *
     * @hidden
     */
    public static boolean holdsExamples(Path folder) {
        return SubmissionFinder.holdsExamples(PathNames.absolute(folder));
    }
}
