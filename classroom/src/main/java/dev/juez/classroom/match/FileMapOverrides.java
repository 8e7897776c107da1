package dev.juez.classroom.match;

import dev.juez.classroom.download.StudentFile;
import dev.juez.classroom.layout.ProblemMentions;
import dev.juez.classroom.layout.Sender;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.problem.Problem;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The senders and problems that the teacher's map assigns to files. A later line overrides an earlier one. */
final class FileMapOverrides {
    private static final String IGNORED = "-";

    private final IdentityHashMap<StudentFile, Sender> senders = new IdentityHashMap<>();
    /** The value is empty for a file that the map says to ignore. */
    private final IdentityHashMap<StudentFile, Optional<Problem>> problems = new IdentityHashMap<>();

    /** @throws BadInputException if a line names an unknown problem, or gives several senders' files to one student */
    FileMapOverrides(
            List<FileMapLine> lines, ProblemMentions mentions, List<StudentFile> studentFiles, Progress progress) {
        var byName = byName(studentFiles);
        var known = studentFiles.stream()
                .map(each -> each.attribution().sender())
                .distinct()
                .toList();
        for (var line : lines) {
            var problem = line.problem()
                    .filter(name -> !name.equals(IGNORED))
                    .map(name -> problemNamed(name, mentions, line));
            var typed = Normalizer.normalize(line.file(), Normalizer.Form.NFC)
                    .replace('\\', '/')
                    .replaceAll("^\\.?/|/$", "");
            var covered = byName.getOrDefault(typed.substring(typed.lastIndexOf('/') + 1), List.of()).stream()
                    .filter(each -> above(each, typed).isPresent())
                    .toList();
            if (covered.isEmpty()) {
                progress.warn(Message.of("classroom", "map.covers-nothing", line.place(), line.file()));
                continue;
            }
            if (line.student().isPresent()) {
                var sender = senderCalled(line.student().get(), known);
                covered = filesOfOneSender(covered, typed, line);
                covered.forEach(each -> senders.put(each, sender));
            }
            if (line.problem().isPresent()) {
                covered.forEach(each -> problems.put(each, problem));
            }
        }
    }

    boolean ignores(StudentFile studentFile) {
        return problems.containsKey(studentFile) && problemOf(studentFile).isEmpty();
    }

    Optional<Sender> senderOf(StudentFile studentFile) {
        return Optional.ofNullable(senders.get(studentFile));
    }

    Optional<Problem> problemOf(StudentFile studentFile) {
        return problems.getOrDefault(studentFile, Optional.empty());
    }

    private static Map<String, List<StudentFile>> byName(List<StudentFile> studentFiles) {
        var byName = new HashMap<String, List<StudentFile>>();
        for (var each : studentFiles) {
            paths(each)
                    .flatMap(path -> Stream.of(path.split("/", -1)))
                    .distinct()
                    .forEach(name -> byName.computeIfAbsent(name, unseen -> new ArrayList<>())
                            .add(each));
        }
        return byName;
    }

    /**
     * The paths by which the map may name a file: the one in the report, and the sender's own without the platform's
     * prefix.
     */
    private static Stream<String> paths(StudentFile studentFile) {
        return Stream.of(
                studentFile.name(),
                studentFile.batch().folder() + "*/" + studentFile.attribution().ownPath());
    }

    /** The part of the file's path before {@code typed}; empty if the path does not contain those whole names. */
    private static Optional<String> above(StudentFile studentFile, String typed) {
        return paths(studentFile)
                .flatMap(path -> {
                    int at = ("/" + path + "/").indexOf("/" + typed + "/");
                    return at < 0 ? Stream.empty() : Stream.of(path.substring(0, at));
                })
                .findFirst();
    }

    /**
     * Many students may have a {@code Main.java}. The line means the least nested one, and its sender's other matching
     * files.
     */
    private static List<StudentFile> filesOfOneSender(List<StudentFile> covered, String typed, FileMapLine line) {
        var byDepth = covered.stream()
                .collect(Collectors.groupingBy(
                        each -> above(each, typed).orElseThrow().split("/", -1).length,
                        TreeMap::new,
                        Collectors.toList()));
        var outermost = byDepth.firstEntry().getValue();
        var meant = outermost.stream().map(each -> each.attribution().sender()).collect(Collectors.toSet());
        var places = outermost.stream()
                .map(each ->
                        above(each, typed).filter(path -> !path.endsWith("*/")).orElse(each.name()))
                .collect(Collectors.toSet());
        if (meant.size() > 1 && places.size() > 1) {
            throw new BadInputException(
                    line.place(),
                    Message.of(
                            "classroom",
                            "map.several",
                            line.file(),
                            outermost.get(0).name()));
        }
        return covered.stream()
                .filter(each -> meant.contains(each.attribution().sender()))
                .toList();
    }

    /** The download's sender with this id or name, or else a new sender. */
    private static Sender senderCalled(String name, List<Sender> known) {
        var fitting = known.stream()
                .filter(sender -> name.equals(sender.id()) || name.equals(sender.name()))
                .toList();
        return fitting.size() == 1 ? fitting.get(0) : Sender.named(name);
    }

    private static Problem problemNamed(String name, ProblemMentions mentions, FileMapLine line) {
        var mentioned = mentions.mentionedIn(name);
        if (mentioned.size() != 1) {
            var ids = mentions.all().stream().map(Problem::id).toList();
            throw new BadInputException(
                    line.place(),
                    SpellingSuggestions.withSuggestion(
                            Message.of("classroom", "map.no-such-problem", name), name, ids));
        }
        return mentioned.get(0);
    }
}
