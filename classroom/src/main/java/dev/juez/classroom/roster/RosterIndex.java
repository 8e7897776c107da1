package dev.juez.classroom.roster;

import dev.juez.classroom.identity.AssignmentWords;
import dev.juez.classroom.identity.PersonIdentity;
import dev.juez.classroom.identity.PersonIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The students in one or more roster files, searchable by name, id or login. */
public final class RosterIndex {
    private final List<RosterPerson> people = new ArrayList<>();

    /** Keyed by identity, since two students with the same name may be equal in every field. */
    private final IdentityHashMap<RosterPerson, List<RosterRow>> rows = new IdentityHashMap<>();

    private final PersonIndex<RosterPerson> personIndex;

    /** @throws dev.juez.files.BadInputException if a file names no student */
    public RosterIndex(List<Path> files) {
        for (var personRows : RosterMerger.rowsByPerson(files)) {
            var person = merged(personRows);
            people.add(person);
            rows.put(person, List.copyOf(personRows));
        }
        personIndex = new PersonIndex<>(people, RosterPerson::identity);
    }

    private static RosterPerson merged(List<RosterRow> rows) {
        var versions = rows.stream().map(RosterRow::person).toList();
        var name = versions.get(0).name();
        var id = versions.stream()
                .flatMap(each -> Stream.ofNullable(each.id()))
                .findFirst()
                .orElse(null);
        var aliases = versions.stream()
                .flatMap(each ->
                        Stream.of(Stream.of(each.name()), Stream.ofNullable(each.id()), each.aliases().stream()))
                .flatMap(Function.identity())
                .filter(alias -> !alias.equals(name) && !alias.equals(id))
                .distinct()
                .toList();
        return new RosterPerson(
                name,
                id,
                aliases,
                versions.stream().flatMap(each -> each.late().stream()).findFirst());
    }

    /** The students, in the order of the files. */
    public List<RosterPerson> people() {
        return List.copyOf(people);
    }

    /** The row that each file has for one of {@link #people}. */
    public List<RosterRow> rowsOf(RosterPerson person) {
        return rows.getOrDefault(person, List.of());
    }

    /** The student with this name or id; empty unless exactly one fits. */
    public Optional<RosterPerson> find(String name, @Nullable String id) {
        return personIndex.find(new PersonIdentity(name, id, List.of()));
    }

    /** Every student who fits this name or id. */
    public List<RosterPerson> candidates(String name, @Nullable String id) {
        return personIndex.candidates(new PersonIdentity(name, id, List.of()));
    }

    /** The only student whose full name, id or login appears in a file's name. */
    public Optional<RosterPerson> mentionedIn(String fileName, AssignmentWords assignment) {
        return personIndex.mentionedIn(fileName, assignment);
    }

    /** Whether a folder or a file with this name is named after a student or a team. */
    public boolean recognizes(String name, AssignmentWords assignment) {
        return !candidates(name, null).isEmpty()
                || mentionedIn(name, assignment).isPresent()
                || rows.values().stream().flatMap(List::stream).anyMatch(row -> row.isInTeam(name));
    }
}
