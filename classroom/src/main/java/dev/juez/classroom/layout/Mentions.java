package dev.juez.classroom.layout;

import dev.juez.classroom.name.AssignmentWords;
import dev.juez.classroom.name.Folded;
import dev.juez.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which problems a name mentions, by their ids and titles. */
public final class Mentions {
    private static final Pattern PART_OF_PROJECT = Pattern.compile("(?i)src|sources?");
    private static final Pattern GENERIC =
            Pattern.compile("main|sol|solution|solucion|program|programa|code|codigo|tarea|homework|source|app|index");
    private static final Pattern ARTICLE = Pattern.compile("(?i)^(the|el|la|los|las) +");

    private final List<Problem> problems;
    private final BiPredicate<Problem, String> calledByDriver;
    private final Map<String, Set<Problem>> byName = new HashMap<>();

    /** Some words of a name, from one character to another, that stand for a problem. */
    private record Mention(Problem problem, int from, int to) {}

    /** @param calledByDriver whether a problem's driver calls a class, a module or a function named like this file */
    public Mentions(List<Problem> problems, BiPredicate<Problem, String> calledByDriver) {
        this.calledByDriver = calledByDriver;
        this.problems = problems;
        for (var problem : problems) {
            var titles =
                    problems.size() == 1 ? List.<String>of() : problem.title().values();
            Stream.concat(
                            Stream.of(problem.id()),
                            titles.stream()
                                    .flatMap(title -> Stream.of(
                                            title, ARTICLE.matcher(title).replaceFirst(""))))
                    .map(Folded::squashed)
                    .filter(name -> !name.isEmpty())
                    .forEach(name -> byName.computeIfAbsent(name, unseen -> new LinkedHashSet<>())
                            .add(problem));
        }
    }

    public List<Problem> all() {
        return problems;
    }

    /** The words of the problems' names, and those usual in any assignment. */
    public AssignmentWords words() {
        return AssignmentWords.USUAL.with(problems.stream()
                .flatMap(problem -> Stream.concat(Stream.of(problem.id()), problem.title().values().stream()))
                .flatMap(name -> Stream.concat(
                        Stream.of(name), FileNames.wordsIn(name).stream().map(MatchResult::group)))
                .map(Folded::squashed)
                .toList());
    }

    int count() {
        return problems.size();
    }

    /** The problems that a name mentions. */
    public List<Problem> mentionedIn(String name) {
        return mentions(name).stream().map(Mention::problem).distinct().toList();
    }

    /** The same, but for words that are there as her group, or as part of her own name, be that Máximo Paz. */
    public List<Problem> mentionedIn(String name, String student) {
        var own = Set.copyOf(Folded.of(student));
        var text = Groups.without(name);
        var words = FileNames.wordsIn(text);
        var hers = words.stream()
                .map(word -> own.contains(Folded.squashed(word.group())))
                .toList();
        var rest = new StringBuilder(text);
        for (int at = 0; at < words.size(); at++) {
            if (hers.get(at) && ((at > 0 && hers.get(at - 1)) || (at + 1 < words.size() && hers.get(at + 1)))) {
                var word = words.get(at);
                rest.replace(word.start(), word.end(), " ".repeat(word.group().length()));
            }
        }
        return mentionedIn(rest.toString());
    }

    /** What is left of a name that mentions one problem among several. */
    Optional<String> without(String name) {
        var mentions = problems.size() == 1 ? List.<Mention>of() : mentions(name);
        if (mentions.size() != 1) {
            return Optional.empty();
        }
        var rest = Stream.of(name.substring(0, mentions.get(0).from), name.substring(mentions.get(0).to));
        return Optional.of(rest.map(part -> part.replaceAll("^[\\s_.,-]+|[\\s_.,-]+$", ""))
                .collect(Collectors.joining(" "))
                .strip());
    }

    boolean isNameOfOne(String name) {
        return byName.containsKey(Folded.squashed(name));
    }

    /** Whether a name says nothing of whose a thing is. */
    boolean isAnonymous(String name) {
        return isNameOfOne(name)
                || isPartOfProject(name)
                || GENERIC.matcher(Folded.squashed(name)).matches();
    }

    /** Whether a file has the name that a problem's driver asks for, which is then not its author's. */
    boolean isCalledByDriver(String fileName) {
        return problems.stream().anyMatch(problem -> calledByDriver.test(problem, fileName));
    }

    static boolean isPartOfProject(String folder) {
        return PART_OF_PROJECT.matcher(folder).matches();
    }

    /** A file called {@code suma-2} mentions {@code suma} too, but only as part of a longer name. */
    private List<Mention> mentions(String name) {
        var words = FileNames.wordsIn(name);
        var found = new ArrayList<Mention>();
        int longest = byName.keySet().stream().mapToInt(String::length).max().orElse(0);
        for (int first = 0; first < words.size(); first++) {
            var joined = new StringBuilder();
            for (int last = first; last < words.size() && joined.length() < longest; last++) {
                joined.append(Folded.squashed(words.get(last).group()));
                for (var problem : byName.getOrDefault(joined.toString(), Set.of())) {
                    found.add(new Mention(
                            problem, words.get(first).start(), words.get(last).end()));
                }
            }
        }
        return found.stream()
                .filter(one -> found.stream()
                        .noneMatch(other -> other.from <= one.from
                                && one.to <= other.to
                                && other.to - other.from > one.to - one.from))
                .toList();
    }
}
