package dev.juez.classroom.layout;

import dev.juez.classroom.identity.AssignmentWords;
import dev.juez.classroom.identity.FoldedText;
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

/** Finds the problems whose id or title appears in the name of a file or a folder. */
public final class ProblemMentions {
    private static final Pattern PART_OF_PROJECT = Pattern.compile("(?i)src|sources?");
    private static final Pattern GENERIC =
            Pattern.compile("main|sol|solution|solucion|program|programa|code|codigo|tarea|homework|source|app|index");
    private static final Pattern NUMBERED = Pattern.compile("\\d{1,2}[ ._-]+(\\p{L}.*)");
    private static final Pattern ARTICLE = Pattern.compile("(?i)^(the|el|la|los|las) +");

    private final List<Problem> problems;
    private final BiPredicate<Problem, String> calledByDriver;
    private final Map<String, Set<Problem>> byName = new HashMap<>();

    /** The range of characters in a name that refers to a problem. */
    private record Mention(Problem problem, int from, int to) {}

    /** @param calledByDriver whether a problem's driver calls a class, a module or a function named like this file */
    public ProblemMentions(List<Problem> problems, BiPredicate<Problem, String> calledByDriver) {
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
                    .map(FoldedText::joinedWords)
                    .filter(name -> !name.isEmpty())
                    .forEach(name -> byName.computeIfAbsent(name, unseen -> new LinkedHashSet<>())
                            .add(problem));
        }
        if (problems.size() > 1
                && problems.stream()
                        .allMatch(each -> NUMBERED.matcher(each.id()).matches())) {
            addNamesWithoutNumbers();
        }
    }

    /** Students call their program for {@code 2-resta} just {@code resta.py}. */
    private void addNamesWithoutNumbers() {
        problems.stream()
                .collect(Collectors.groupingBy(problem ->
                        FoldedText.joinedWords(NUMBERED.matcher(problem.id()).replaceFirst("$1"))))
                .forEach((name, owners) -> {
                    if (owners.size() == 1
                            && name.length() > 2
                            && !GENERIC.matcher(name).matches()) {
                        byName.putIfAbsent(name, Set.copyOf(owners));
                    }
                });
    }

    public List<Problem> all() {
        return problems;
    }

    /** The words of the problems' ids and titles, plus the words that are common in any assignment. */
    public AssignmentWords assignmentWords() {
        return AssignmentWords.USUAL.with(problems.stream()
                .flatMap(problem -> Stream.concat(Stream.of(problem.id()), problem.title().values().stream()))
                .flatMap(name -> Stream.concat(
                        Stream.of(name), FileNameParts.wordsIn(name).stream().map(MatchResult::group)))
                .map(FoldedText::joinedWords)
                .toList());
    }

    int count() {
        return problems.size();
    }

    /** The problems that a name mentions. */
    public List<Problem> mentionedIn(String name) {
        return mentions(name).stream().map(Mention::problem).distinct().toList();
    }

    /**
     * The problems that a name mentions, ignoring group names and the student's own name: Máximo Paz does not mention a
     * problem called {@code maximo}.
     */
    public List<Problem> mentionedIn(String name, String student) {
        var own = Set.copyOf(FoldedText.words(student));
        var text = ClassGroupNames.without(name);
        var words = FileNameParts.wordsIn(text);
        var isOwnName = words.stream()
                .map(word -> own.contains(FoldedText.joinedWords(word.group())))
                .toList();
        var rest = new StringBuilder(text);
        for (int at = 0; at < words.size(); at++) {
            if (isOwnName.get(at)
                    && ((at > 0 && isOwnName.get(at - 1)) || (at + 1 < words.size() && isOwnName.get(at + 1)))) {
                var word = words.get(at);
                rest.replace(word.start(), word.end(), " ".repeat(word.group().length()));
            }
        }
        return mentionedIn(rest.toString());
    }

    /**
     * The name without its mention of a problem; empty unless there are several problems and it mentions exactly one.
     */
    Optional<String> withoutProblemName(String name) {
        var mentions = problems.size() == 1 ? List.<Mention>of() : mentions(name);
        if (mentions.size() != 1) {
            return Optional.empty();
        }
        var rest = Stream.of(name.substring(0, mentions.get(0).from), name.substring(mentions.get(0).to));
        return Optional.of(rest.map(part -> part.replaceAll("^[\\s_.,-]+|[\\s_.,-]+$", ""))
                .collect(Collectors.joining(" "))
                .strip());
    }

    boolean isProblemName(String name) {
        return byName.containsKey(FoldedText.joinedWords(name));
    }

    /** Whether a name, such as {@code main} or a problem's id, cannot identify a student. */
    boolean isAnonymous(String name) {
        return isProblemName(name)
                || isPartOfProject(name)
                || GENERIC.matcher(FoldedText.joinedWords(name)).matches();
    }

    /** Whether a problem's driver requires this file name, which therefore does not identify a student. */
    boolean isCalledByDriver(String fileName) {
        return problems.stream().anyMatch(problem -> calledByDriver.test(problem, fileName));
    }

    static boolean isPartOfProject(String folder) {
        return PART_OF_PROJECT.matcher(folder).matches();
    }

    /**
     * Keeps only the longest of overlapping mentions: if {@code suma2} is a problem, {@code suma-2} does not mention
     * {@code suma}.
     */
    private List<Mention> mentions(String name) {
        var words = FileNameParts.wordsIn(name);
        var found = new ArrayList<Mention>();
        int longest = byName.keySet().stream().mapToInt(String::length).max().orElse(0);
        for (int first = 0; first < words.size(); first++) {
            var joined = new StringBuilder();
            for (int last = first; last < words.size() && joined.length() < longest; last++) {
                joined.append(FoldedText.joinedWords(words.get(last).group()));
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
