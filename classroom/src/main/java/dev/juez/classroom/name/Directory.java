package dev.juez.classroom.name;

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

/** Finds people by id, then by login or address, then by name. Where two fit, or id and name disagree, it finds none. */
public final class Directory<T> {
    private static final List<BiPredicate<Identity, Identity>> BY_CODE =
            List.of(Identity::hasIdOf, Identity::hasCodeOf, Identity::hasMailboxOf);

    private final List<T> people;
    private final List<Identity> identities;
    private final Sightings mentions;

    public Directory(List<T> people, Function<T, Identity> identity) {
        this.people = List.copyOf(people);
        identities = people.stream().map(identity).toList();
        mentions = new Sightings(identities);
    }

    /** Someone who was found, and whether more than her name says so. */
    public record Match<T>(T person, boolean byCode) {}

    /** The one person who fits. */
    public Optional<T> find(Identity sought) {
        return match(sought).map(Match::person);
    }

    /** All who might be the one sought. */
    public List<T> candidates(Identity sought) {
        return Stream.concat(byCode(sought).stream(), where(sought::hasNameOf).stream())
                .distinct()
                .map(people::get)
                .toList();
    }

    /** Who each of these is here. Nobody is given to two: an id prevails over a name, and equal claims both fail. */
    public <S> Map<S, Match<T>> pair(List<S> sought, Function<S, Identity> identity) {
        var claims = new LinkedHashMap<S, Match<T>>();
        sought.forEach(each -> match(identity.apply(each)).ifPresent(match -> claims.put(each, match)));
        var counts =
                claims.values().stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        claims.values()
                .removeIf(match -> counts.getOrDefault(match, 0L) > 1
                        || (!match.byCode() && counts.containsKey(new Match<>(match.person(), true))));
        return claims;
    }

    /** The one person whose full name, id or login stands in a file's name. */
    public Optional<T> mentionedIn(String fileName, AssignmentWords assignment) {
        return only(mentions.in(fileName, assignment));
    }

    private Optional<Match<T>> match(Identity sought) {
        var coded = byCode(sought);
        var named = where(sought::hasNameOf);
        var fitting = coded.isEmpty()
                ? named
                : coded.stream()
                        .filter(each -> named.isEmpty() || named.contains(each))
                        .toList();
        return only(fitting).map(person -> new Match<>(person, !coded.isEmpty()));
    }

    private List<Integer> byCode(Identity sought) {
        return BY_CODE.stream()
                .map(rule -> where(each -> rule.test(sought, each)))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<Integer> where(Predicate<Identity> test) {
        return IntStream.range(0, identities.size())
                .filter(i -> test.test(identities.get(i)))
                .boxed()
                .toList();
    }

    private Optional<T> only(List<Integer> found) {
        return found.size() == 1 ? Optional.of(people.get(found.get(0))) : Optional.empty();
    }
}
