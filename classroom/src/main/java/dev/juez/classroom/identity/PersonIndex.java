package dev.juez.classroom.identity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a person by id, then by login or email address, then by name. It finds nobody if two people fit, or if the id
 * and the name point to different people.
 */
public final class PersonIndex<T> {
    private static final List<BiPredicate<PersonIdentity, PersonIdentity>> BY_CODE =
            List.of(PersonIdentity::hasIdOf, PersonIdentity::hasCodeOf, PersonIdentity::hasMailboxOf);

    private final List<T> people;
    private final List<PersonIdentity> identities;
    private final PersonMentions mentions;

    public PersonIndex(List<T> people, Function<T, PersonIdentity> identity) {
        this.people = List.copyOf(people);
        identities = people.stream().map(identity).toList();
        mentions = new PersonMentions(identities);
    }

    /** A person who was found, and whether an id, login or address matched rather than only the name. */
    public record Match<T>(T person, boolean byCode) {}

    /** The only person who fits; empty if none or several do. */
    public Optional<T> find(PersonIdentity sought) {
        return match(sought).map(Match::person);
    }

    /** Everyone who fits by id, login, address or name. */
    public List<T> candidates(PersonIdentity sought) {
        return Stream.concat(byCode(sought).stream(), where(sought::hasNameOf).stream())
                .distinct()
                .map(people::get)
                .toList();
    }

    /**
     * Matches each of {@code sought} to a different person. If two match the same person, a match by code beats a match
     * by name, and two matches of the same kind are both dropped.
     */
    public <S> Map<S, Match<T>> matchOneToOne(List<S> sought, Function<S, PersonIdentity> identity) {
        var matches = new LinkedHashMap<S, Match<T>>();
        sought.forEach(each -> match(identity.apply(each)).ifPresent(match -> matches.put(each, match)));
        var counts =
                matches.values().stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        matches.values()
                .removeIf(match -> counts.getOrDefault(match, 0L) > 1
                        || (!match.byCode() && counts.containsKey(new Match<>(match.person(), true))));
        return matches;
    }

    /** The one person whose full name, id or login stands in a file's name. */
    public Optional<T> mentionedIn(String fileName, AssignmentWords assignment) {
        return only(mentions.peopleIn(fileName, assignment));
    }

    private Optional<Match<T>> match(PersonIdentity sought) {
        var coded = byCode(sought);
        var named = where(sought::hasNameOf);
        var fitting = coded.isEmpty()
                ? named
                : coded.stream()
                        .filter(each -> named.isEmpty() || named.contains(each))
                        .toList();
        return only(fitting).map(person -> new Match<>(person, !coded.isEmpty()));
    }

    private List<Integer> byCode(PersonIdentity sought) {
        return BY_CODE.stream()
                .map(rule -> where(each -> rule.test(sought, each)))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<Integer> where(Predicate<PersonIdentity> test) {
        return IntStream.range(0, identities.size())
                .filter(i -> test.test(identities.get(i)))
                .boxed()
                .toList();
    }

    private Optional<T> only(List<Integer> found) {
        return found.size() == 1 ? Optional.of(people.get(found.get(0))) : Optional.empty();
    }
}
