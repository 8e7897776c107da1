package dev.juez.classroom;

import dev.juez.classroom.name.AssignmentWords;
import dev.juez.classroom.name.Directory;
import dev.juez.classroom.name.Identity;
import dev.juez.classroom.sheet.RosterMerger;
import dev.juez.classroom.sheet.RosterRow;
import dev.juez.files.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is in the class, from a list of names or a sheet such as Moodle, Canvas, Blackboard and GitHub Classroom give. */
public final class Roster {
    private final List<Person> people = new ArrayList<>();

    /** By identity, since two namesakes may be equal in all that is known of them. */
    private final IdentityHashMap<Person, List<RosterRow>> rows = new IdentityHashMap<>();

    private final Directory<Person> directory;

    /**
     * Someone in the class.
     *
     * @param aliases her other ids, logins and addresses
     * @param late whether Moodle's worksheet says that she was
     */
    public record Person(String name, @Nullable String id, List<String> aliases, boolean late) {
        public Person {
            aliases = List.copyOf(aliases);
        }
    }

    private Roster(List<List<RosterRow>> rowsByPerson) {
        for (var hers : rowsByPerson) {
            var person = merged(hers);
            people.add(person);
            rows.put(person, List.copyOf(hers));
        }
        directory = new Directory<>(people, person -> new Identity(person.name(), person.id(), person.aliases()));
    }

    /**
     * The roster in a file.
     *
     * @throws BadInputException if it names nobody
     */
    public static Roster read(Path file) {
        return read(List.of(file));
    }

    /**
     * Everyone in these files, such as a list for each group or a worksheet for each assignment.
     *
     * @throws BadInputException if one names nobody
     */
    public static Roster read(List<Path> files) {
        return new Roster(RosterMerger.rowsByPerson(files));
    }

    private static Person merged(List<RosterRow> rows) {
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
        return new Person(name, id, aliases, versions.stream().anyMatch(Person::late));
    }

    /** In the files' order. */
    public List<Person> people() {
        return List.copyOf(people);
    }

    /**
     * What each file says of one of {@link #people}.
     *
     * @hidden
     */
    public List<RosterRow> rowsOf(Person person) {
        return rows.getOrDefault(person, List.of());
    }

    /** A sender as a download names her; empty unless exactly one person fits. */
    public Optional<Person> find(String name, @Nullable String id) {
        return directory.find(new Identity(name, id, List.of()));
    }

    /**
     * All whom a sender might be.
     *
     * @hidden
     */
    public List<Person> candidates(String name, @Nullable String id) {
        return directory.candidates(new Identity(name, id, List.of()));
    }

    /** The one person whose full name, id or login stands in the name of a loose file, and not as part of a longer name. */
    public Optional<Person> mentionedIn(String fileName) {
        return mentionedIn(fileName, AssignmentWords.USUAL);
    }

    /**
     * The same, where more is known of the words that may stand beside her name.
     *
     * @hidden
     */
    public Optional<Person> mentionedIn(String fileName, AssignmentWords assignment) {
        return directory.mentionedIn(fileName, assignment);
    }

    /**
     * Whether a folder or a file with this name is named after a person or a team.
     *
     * @hidden
     */
    public boolean recognizes(String name, AssignmentWords assignment) {
        return !candidates(name, null).isEmpty()
                || mentionedIn(name, assignment).isPresent()
                || rows.values().stream().flatMap(List::stream).anyMatch(row -> row.isInTeam(name));
    }
}
