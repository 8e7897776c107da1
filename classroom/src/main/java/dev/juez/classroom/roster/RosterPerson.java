package dev.juez.classroom.roster;

import dev.juez.classroom.identity.PersonIdentity;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A student as a roster or a worksheet lists them.
 *
 * @param aliases the student's other ids, logins and email addresses
 * @param late present if Moodle's worksheet marks the student as late
 */
public record RosterPerson(String name, @Nullable String id, List<String> aliases, Optional<ReportedLateness> late) {
    public PersonIdentity identity() {
        return new PersonIdentity(name, id, aliases);
    }
}
