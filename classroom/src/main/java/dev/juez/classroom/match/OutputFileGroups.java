package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course;
import dev.juez.checker.OutputFileNames;
import dev.juez.checker.Reason;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.classroom.download.StudentFile;
import dev.juez.files.BadInputException;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.files.zip.ArchiveNames;
import dev.juez.files.zip.ZipReader;
import dev.juez.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes one submission of the files that a student handed in together for an output-only problem. */
public record OutputFileGroups(Function<Problem, TestSet> testSets, TemporaryFolder temporary) {
    /** Whether a folder or a zip is one student's outputs, and not a class's download. */
    public boolean isOneSubmission(Path path, List<Problem> problems) {
        boolean isZip = Files.isRegularFile(path) && ZipReader.hasZipExtension(PathNames.nameOf(path));
        if (problems.size() != 1 || !(isZip || Files.isDirectory(path)) || !isOutputOnly(problems.get(0))) {
            return false;
        }
        var set = testSets.apply(problems.get(0));
        var names = new OutputFileNames(set);
        var caseFolders =
                set.cases().stream().flatMap(each -> foldersOf(each.name())).collect(Collectors.toSet());
        var files = isZip ? namesInZip(path) : namesInFolder(path);
        // Zipping a folder puts everything under that folder's name.
        var places = files.stream()
                .filter(name -> !names.casesOf(name).isEmpty())
                .map(name -> foldersOf(name)
                        .filter(folder -> !caseFolders.contains(folder))
                        .toList())
                .collect(Collectors.toSet());
        return files.stream().noneMatch(ArchiveNames::isArchive)
                && (places.equals(Set.of(List.<String>of()))
                        || (isZip && places.equals(Set.of(List.of(PathNames.stem(path))))));
    }

    private static Stream<String> foldersOf(String path) {
        var parts = List.of(path.split("/", -1));
        return parts.stream().limit(parts.size() - 1L);
    }

    private static List<String> namesInZip(Path path) {
        try (var zip = ZipReader.open(path)) {
            return zip.entries().stream()
                    .filter(entry -> entry.kind() != ZipReader.Kind.FOLDER)
                    .map(ZipReader.Entry::name)
                    .toList();
        }
    }

    private static List<String> namesInFolder(Path folder) {
        try (var entries = Files.walk(folder)) {
            return entries.filter(Files::isRegularFile)
                    .map(file -> PathNames.nameOf(folder, file))
                    .toList();
        } catch (IOException e) {
            throw BadInputException.of(folder, e);
        }
    }

    /** The same files, with a folder in place of each student's outputs, and without the programs that made them. */
    List<MatchedFile> gather(List<MatchedFile> files) {
        var groups = new LinkedHashMap<GroupKey, List<MatchedFile>>();
        var others = new ArrayList<MatchedFile>();
        for (var file : files) {
            var problems = file.candidates().stream()
                    .filter(problem -> isOutputOf(file, problem))
                    .toList();
            if (problems.isEmpty()) {
                var programs = file.candidates().stream()
                        .filter(problem -> !isOutputOnly(problem))
                        .toList();
                others.add(programs.isEmpty() ? file : file.withCandidates(programs));
            } else {
                var output = file.withCandidates(problems);
                groups.computeIfAbsent(keyOf(output), unseen -> new ArrayList<>())
                        .add(output);
            }
        }
        others.removeIf(file -> file.refusal().isEmpty() && groups.containsKey(keyOf(file)));
        groups.values().forEach(group -> others.add(inOneFolder(group)));
        return others;
    }

    private boolean isOutputOnly(Problem problem) {
        return testSets.apply(problem).setup().exercise().outputOnly();
    }

    private boolean isOutputOf(MatchedFile file, Problem problem) {
        if (file.refusal().isPresent()
                || !isOutputOnly(problem)
                || Files.isDirectory(file.submission().path())) {
            return false;
        }
        var names = new OutputFileNames(testSets.apply(problem));
        var path = file.studentFile().attribution().ownPath();
        return file.problem().isPresent()
                ? names.seemsOutput(path)
                : !names.casesOf(path).isEmpty();
    }

    /** Equal for the files that one student handed in together for the same problems. */
    private record GroupKey(Course.Student student, List<Problem> problems, StudentFile.Batch batch, String attempt) {}

    private static GroupKey keyOf(MatchedFile file) {
        var sent = file.studentFile();
        return new GroupKey(
                file.student(),
                file.candidates(),
                sent.batch(),
                sent.attribution().attempt());
    }

    /** A second file of one name goes into a numbered subfolder. */
    private Path copyToNewFolder(List<MatchedFile> group) {
        var folder = temporary.newPath();
        try {
            for (var file : group) {
                var own = file.studentFile().attribution().ownPath();
                var copy = PathNames.resolve(folder, own);
                for (int version = 2; Files.exists(copy); version++) {
                    copy = PathNames.resolve(folder, "(" + version + ")/" + own);
                }
                Files.createDirectories(requireNonNull(copy.getParent()));
                Files.copy(file.submission().path(), copy);
            }
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
        return folder;
    }

    private MatchedFile inOneFolder(List<MatchedFile> group) {
        var folder = copyToNewFolder(group);
        var first = group.get(0);
        var sent = first.studentFile();
        var name = sent.name() + (group.size() > 1 ? ", …" : "");
        var whole = new StudentFile(
                new Submission(first.student().name(), name, folder),
                name,
                sent.attribution(),
                sent.batch(),
                sent.problemHints(),
                StudentFile.Kind.SOURCE,
                Optional.empty());
        var merged = new MatchedFile(
                whole,
                first.student(),
                group.stream().flatMap(each -> each.late().stream()).findFirst(),
                first.candidates(),
                first.matchedBy(),
                Optional.empty());
        var ids = first.candidates().stream().map(Problem::id).collect(Collectors.joining(", "));
        return merged.problem().isPresent()
                ? merged
                : merged.refused(Reason.of("outputs-of-problems", ids), Verdict.NOT_GRADED);
    }
}
