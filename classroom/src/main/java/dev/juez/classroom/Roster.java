package dev.juez.classroom;

import dev.juez.classroom.sheet.RosterPerson;
import dev.juez.classroom.sheet.RosterIndex;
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
    private final RosterIndex index;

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

    private Roster(RosterIndex index) {
        this.index = index;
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
        return new Person(person.name(), person.id(), person.aliases(), person.late());
    }
}
