package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.OutputFileNames;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.disk.JunkFiles;
import dev.juez.files.path.PathNames;
import dev.juez.files.zip.ZipReader;
import dev.juez.source.grouping.SubmittedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** Finds the file that a submission to an output-only problem has for each case. */
public final class SubmittedOutputs {
    private static final long MAX_FILE_BYTES = 256L << 20;
    private static final long MAX_UNPACKED_BYTES = 1L << 30;

    private final TestSet testSet;
    private final OutputFileNames names;
    private final Path unpacked;
    private final Map<String, Path> outputs = new TreeMap<>();
    private long unpackedBytes;

    /** @param unpacked an empty folder, for what is in zips */
    public SubmittedOutputs(TestSet testSet, Path unpacked) {
        this.testSet = testSet;
        this.unpacked = unpacked;
        names = new OutputFileNames(testSet);
    }

    /**
     * The submission's outputs and zips, by their paths in it.
     *
     * @throws CannotRunException if it has none
     */
    public static Map<String, Path> filesOf(Submission submission, TestSet testSet) {
        var top = PathNames.absolute(submission.home().orElse(submission.path()));
        var names = new OutputFileNames(testSet);
        var files = new TreeMap<String, Path>();
        try {
            if (!Files.isDirectory(top)) {
                files.put(PathNames.nameOf(top), top.toRealPath());
            } else {
                // A link could name the problem's own answer.
                SubmittedFiles.files(top).stream()
                        .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                        .forEach(file -> files.put(PathNames.nameOf(top, file), file));
            }
        } catch (IOException e) {
            throw CannotRunException.notGraded("unreadable", PathNames.nameOf(top));
        }
        files.keySet().removeIf(name -> !names.seemsOutput(name) && !ZipReader.hasZipExtension(name));
        if (files.isEmpty()) {
            throw noOutputs(testSet);
        }
        return files;
    }

    /**
     * The output of each case that has one, by the case's name.
     *
     * @throws CannotRunException if there is none, or it is not clear which file is for which case
     */
    public Map<String, Path> byCase(Submission submission) throws IOException {
        for (var file : filesOf(submission, testSet).entrySet()) {
            if (ZipReader.hasZipExtension(file.getKey())) {
                unpack(file.getKey(), file.getValue());
            } else {
                outputs.put(file.getKey(), file.getValue());
            }
        }
        var namesByCase = new HashMap<String, String>();
        for (var name : outputs.keySet()) {
            assign(name, namesByCase);
        }
        if (namesByCase.isEmpty()) {
            throw noOutputs(testSet);
        }
        var stray = outputs.keySet().stream()
                .filter(name -> names.casesOf(name).isEmpty())
                .findFirst();
        if (stray.isPresent()
                && testSet.cases().stream().anyMatch(each -> !each.sample() && !namesByCase.containsKey(each.name()))) {
            throw CannotRunException.notGraded("output-of-no-case", stray.get());
        }
        return namesByCase.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, each -> fileOf(each.getValue())));
    }

    private void assign(String name, Map<String, String> namesByCase) throws IOException {
        var cases = names.casesOf(name);
        for (var each : cases) {
            if (Files.size(fileOf(name)) > MAX_FILE_BYTES) {
                throw CannotRunException.notGraded("too-large", name);
            }
            if (Files.mismatch(each.input(), cases.get(0).input()) >= 0) {
                throw CannotRunException.notGraded("output-of-several", name);
            }
            var earlier = namesByCase.put(each.name(), name);
            if (earlier != null && Files.mismatch(fileOf(earlier), fileOf(name)) >= 0) {
                throw CannotRunException.notGraded("several-outputs", earlier + ", " + name);
            }
        }
    }

    private Path fileOf(String name) {
        return requireNonNull(outputs.get(name));
    }

    private void unpack(String zipName, Path file) throws IOException {
        try (var zip = ZipReader.open(file)) {
            int count = 0;
            var folder = Files.createTempDirectory(unpacked, "zip");
            for (var entry : zip.entries()) {
                if (entry.kind() == ZipReader.Kind.FOLDER
                        || !names.seemsOutput(entry.name())
                        || Stream.of(entry.name().split("/", -1)).anyMatch(JunkFiles::isJunk)) {
                    continue;
                } else if (entry.kind() != ZipReader.Kind.FILE) {
                    throw CannotRunException.notGraded("unreadable", entry.name());
                } else if (entry.bytes() > MAX_UNPACKED_BYTES - unpackedBytes) {
                    throw CannotRunException.notGraded("too-large", zipName);
                }
                unpackedBytes += entry.bytes();
                var target = folder.resolve(Integer.toString(count++));
                entry.unpackTo(target);
                outputs.put(zipName + "/" + entry.name(), target);
            }
        } catch (BadInputException | ZipException e) {
            throw CannotRunException.notGraded("unreadable", zipName);
        }
    }

    private static CannotRunException noOutputs(TestSet testSet) {
        var cases = testSet.cases();
        return CannotRunException.notGraded("no-outputs", OutputFileNames.exampleFor(cases.get(cases.size() - 1)));
    }
}
