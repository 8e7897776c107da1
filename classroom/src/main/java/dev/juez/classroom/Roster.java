package dev.juez.classroom;

import dev.juez.classroom.identity.AssignmentWords;
import dev.juez.classroom.roster.RosterIndex;
import dev.juez.classroom.roster.RosterPerson;
import dev.juez.files.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The students of a class, read from a list of names or from a CSV file of Moodle, Canvas, Blackboard or GitHub
 * Classroom.
 */
public final class Roster {
    private final RosterIndex index;

    /**
     * A student in the roster.
     *
     * @param aliases the student's other ids, logins and email addresses
     * @param late whether Moodle's worksheet marks the student as late
     */
    public record Person(String name, @Nullable String id, List<String> aliases, boolean late) {
        public Person {
            aliases = List.copyOf(aliases);
        }
    }

    private Roster(RosterIndex index) {
        this.index = index;
    }

    /**
     * Reads the roster in a file.
     *
     * @throws BadInputException if the file names no student
     */
    public static Roster read(Path file) {
        return read(List.of(file));
    }

    /**
     * Reads and merges several files, such as a list for each group or a worksheet for each assignment.
     *
     * @throws BadInputException if a file names no student
     */
    public static Roster read(List<Path> files) {
        return new Roster(new RosterIndex(files));
    }

    /** The students, in the order of the files. */
    public List<Person> people() {
        return index.people().stream().map(Roster::toPerson).toList();
    }

    /** The student whom a download calls by this name or id; empty unless exactly one fits. */
    public Optional<Person> find(String name, @Nullable String id) {
        return index.find(name, id).map(Roster::toPerson);
    }

    /** The only student whose full name, id or login appears in a file's name, other than as part of a longer name. */
    public Optional<Person> mentionedIn(String fileName) {
        return index.mentionedIn(fileName, AssignmentWords.USUAL).map(Roster::toPerson);
    }

    RosterIndex index() {
        return index;
    }

    private static Person toPerson(RosterPerson person) {
        return new Person(
                person.name(), person.id(), person.aliases(), person.late().isPresent());
    }
}
