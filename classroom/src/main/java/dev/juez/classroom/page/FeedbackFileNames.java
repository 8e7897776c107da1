package dev.juez.classroom.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Course.Student;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Chooses a file name for each student's feedback page that is valid and unique on any file system. */
final class FeedbackFileNames {
    private static final int NAME_BYTES = 100;
    private static final int HEAD_BYTES = 512;
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

    private FeedbackFileNames() {}

    /**
     * A file for each student, in the same order.
     *
     * @throws BadInputException if one of the files exists and is not a feedback page
     */
    static List<Path> filesFor(List<Student> students, Path folder) {
        var uses = students.stream()
                .collect(Collectors.groupingBy(student -> key(stem(student.name(), folder)), Collectors.counting()));
        var taken = new HashSet<String>();
        var files = new ArrayList<Path>();
        for (var student : students) {
            var stem = stem(student.name(), folder);
            if (stem.isEmpty() || WINDOWS_DEVICE.matcher(stem).matches() || uses.getOrDefault(key(stem), 0L) > 1) {
                stem = (stem.isEmpty() ? "" : stem + "_") + uniqueSuffix(student, folder);
            }
            var name = stem;
            for (int copy = 2; !taken.add(key(name)); copy++) {
                name = stem + "_" + copy;
            }
            files.add(folder.resolve(name + ".html"));
        }
        files.forEach(FeedbackFileNames::requireReplaceable);
        return files;
    }

    /**
     * A suffix that depends only on this student, so that a file never passes to another of the same name when the
     * class changes.
     */
    private static String uniqueSuffix(Student student, Path folder) {
        var id = student.id() == null ? "" : stem(student.id(), folder);
        return id.isEmpty() || WINDOWS_DEVICE.matcher(id).matches()
                ? Content.sha256(student.name() + "\n" + student.id()).substring(0, 6)
                : id;
    }

    /** Letters and digits joined by hyphens, without the accents that mail and zip tools mangle. */
    private static String stem(String text, Path folder) {
        var bare = Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("(?<=\\p{IsLatin})\\p{M}+", "");
        var stem = Normalizer.normalize(bare, Normalizer.Form.NFC).replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-");
        stem = stem.substring(0, Math.min(stem.length(), NAME_BYTES)).replaceFirst("\\p{Cs}$", "");
        while (stem.getBytes(UTF_8).length > NAME_BYTES) {
            stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
        }
        try {
            stem = folder.getFileSystem().getPath(stem).toString();
        } catch (InvalidPathException notInThisLocale) {
            stem = stem.replaceAll("[^A-Za-z0-9]+", "-");
        }
        return stem.replaceAll("^-|-$", "");
    }

    private static String key(String name) {
        return name.toUpperCase(Locale.ROOT);
    }

    private static void requireReplaceable(Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isFeedback(file)) {
            throw new BadInputException(Place.of(file), Message.of("classroom", "page.not-feedback"));
        }
    }

    private static boolean isFeedback(Path file) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (var in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), UTF_8)
                    .contains("name=\"generator\" content=\"" + FeedbackPage.SHELL.generator() + "\"");
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }
}
