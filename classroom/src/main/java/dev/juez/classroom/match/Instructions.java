package dev.juez.classroom.match;

import dev.juez.classroom.download.Handin;
import dev.juez.classroom.layout.Mentions;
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

/** What the teacher's map says of each file. A later line overrules an earlier one. */
final class Instructions {
    private static final String IGNORED = "-";

    private final IdentityHashMap<Handin, Sender> senders = new IdentityHashMap<>();
    /** Empty for a file that is left out. */
    private final IdentityHashMap<Handin, Optional<Problem>> problems = new IdentityHashMap<>();

    /** @throws BadInputException at a line that names no problem, or gives several people's files to one */
    Instructions(List<FileMapLine> lines, Mentions names, List<Handin> handins, Progress progress) {
        var byName = byName(handins);
        var known = handins.stream()
                .map(each -> each.delivery().sender())
                .distinct()
                .toList();
        for (var line : lines) {
            var problem =
                    line.problem().filter(name -> !name.equals(IGNORED)).map(name -> problemNamed(name, names, line));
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
                covered = onePersons(covered, typed, line);
                covered.forEach(each -> senders.put(each, sender));
            }
            if (line.problem().isPresent()) {
                covered.forEach(each -> problems.put(each, problem));
            }
        }
    }

    boolean ignores(Handin handin) {
        return problems.containsKey(handin) && problemOf(handin).isEmpty();
    }

    Optional<Sender> senderOf(Handin handin) {
        return Optional.ofNullable(senders.get(handin));
    }

    Optional<Problem> problemOf(Handin handin) {
        return problems.getOrDefault(handin, Optional.empty());
    }

    private static Map<String, List<Handin>> byName(List<Handin> handins) {
        var byName = new HashMap<String, List<Handin>>();
        for (var each : handins) {
            paths(each)
                    .flatMap(path -> Stream.of(path.split("/", -1)))
                    .distinct()
                    .forEach(name -> byName.computeIfAbsent(name, unseen -> new ArrayList<>())
                            .add(each));
        }
        return byName;
    }

    /** As the report shows it, and as its author named it before a system put its own prefix. */
    private static Stream<String> paths(Handin handin) {
        return Stream.of(
                handin.name(),
                handin.batch().folder() + "*/" + handin.delivery().inner());
    }

    /** What stands before these whole names in its path, if they are in it. */
    private static Optional<String> above(Handin handin, String typed) {
        return paths(handin)
                .flatMap(path -> {
                    int at = ("/" + path + "/").indexOf("/" + typed + "/");
                    return at < 0 ? Stream.empty() : Stream.of(path.substring(0, at));
                })
                .findFirst();
    }

    /** Half a class may have a {@code Main.java}. The outermost one is meant, and whatever else came with it. */
    private static List<Handin> onePersons(List<Handin> covered, String typed, FileMapLine line) {
        var byDepth = covered.stream()
                .collect(Collectors.groupingBy(
                        each -> above(each, typed).orElseThrow().split("/", -1).length,
                        TreeMap::new,
                        Collectors.toList()));
        var outermost = byDepth.firstEntry().getValue();
        var meant = outermost.stream().map(each -> each.delivery().sender()).collect(Collectors.toSet());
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
                .filter(each -> meant.contains(each.delivery().sender()))
                .toList();
    }

    /** The one whom the download already knows by that id or name, or else someone new. */
    private static Sender senderCalled(String name, List<Sender> known) {
        var fitting = known.stream()
                .filter(sender -> name.equals(sender.id()) || name.equals(sender.name()))
                .toList();
        return fitting.size() == 1 ? fitting.get(0) : Sender.named(name);
    }

    private static Problem problemNamed(String name, Mentions names, FileMapLine line) {
        var mentioned = names.mentionedIn(name);
        if (mentioned.size() != 1) {
            var ids = names.all().stream().map(Problem::id).toList();
            throw new BadInputException(
                    line.place(),
                    SpellingSuggestions.withSuggestion(
                            Message.of("classroom", "map.no-such-problem", name), name, ids));
        }
        return mentioned.get(0);
    }
}
