package dev.juez.classroom;

import dev.juez.classroom.name.Directory;
import dev.juez.classroom.name.Identity;
import dev.juez.classroom.sheet.RowOwners;
import dev.juez.classroom.sheet.Sheet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who is in the class, from a list of names or a sheet such as Moodle, Canvas, Blackboard and GitHub Classroom give. */
public final class Roster {
    private final List<Person> people;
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

    private Roster(List<Person> people) {
        this.people = List.copyOf(people);
        directory = new Directory<>(people, person -> new Identity(person.name(), person.id(), person.aliases()));
    }

    /**
     * The roster in a file.
     *
     * @throws BadInputException if it names nobody
     */
    public static Roster read(Path file) {
        var sheet = Sheet.read(file);
        var rows = new RowOwners(sheet);
        var seen = new HashSet<Person>();
        var people = sheet.rows().stream()
                .flatMap(row -> rows.in(row).stream())
                // With an id or a login, a repeated row is the same person; a bare name may be a namesake's.
                .filter(person -> seen.add(person)
                        || (person.id() == null && person.aliases().isEmpty()))
                .toList();
        if (people.isEmpty()) {
            throw sheet.error(Message.of("classroom", "roster.empty"));
        }
        return new Roster(people);
    }

    /** In the file's order. */
    public List<Person> people() {
        return people;
    }

    /** A sender as a download names her; empty unless exactly one person fits. */
    public Optional<Person> find(String name, @Nullable String id) {
        return directory.find(new Identity(name, id, List.of()));
    }

    /** The one person whose full name, id or login stands in the name of a loose file. */
    public Optional<Person> mentionedIn(String fileName) {
        return directory.mentionedIn(fileName);
    }
}
