package dev.juez.classroom.name;

import dev.juez.checker.Course;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that someone is known by, in the forms in which it is compared. */
public final class Identity {
    private final @Nullable String id;
    private final String nameAsCode;
    private final Set<String> codes = new HashSet<>();
    private final Set<String> mailboxes = new HashSet<>();
    private final List<List<String>> names = new ArrayList<>();
    private final Set<String> spellings = new HashSet<>();

    /** @param name may be a login or an id, where a download gives no more */
    public Identity(String name, @Nullable String id, List<String> aliases) {
        this.id = id == null || id.isBlank() ? null : code(id);
        nameAsCode = code(name);
        Stream.concat(Stream.of(name), aliases.stream()).forEach(this::addName);
        Stream.of(Stream.of(name), Stream.ofNullable(id), aliases.stream())
                .flatMap(Function.identity())
                .map(Identity::code)
                .filter(code -> !code.isEmpty() && (code.equals(this.id) || !code.contains(" ")))
                .forEach(codes::add);
        codes.stream()
                .filter(code -> code.indexOf('@') > 0)
                .forEach(address -> mailboxes.add(code(address.substring(0, address.indexOf('@')))));
    }

    /** A student of a report. */
    public static Identity of(Course.Student student) {
        return new Identity(student.name(), student.id(), student.aliases());
    }

    /** Her name, with her id to tell her from a namesake. */
    public static String label(Course.Student student) {
        return student.id() == null ? student.name() : student.name() + " (" + student.id() + ")";
    }

    /** Spreadsheets drop the zeros that lead a number, and some people write points between its thousands. */
    private static String code(String text) {
        return Folded.plain(text)
                .strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("(?<=\\d)\\.(?=\\d{3}(\\.\\d{3})*$)", "")
                .replaceFirst("^0+(?=\\d+$)", "");
    }

    /**
     * Surnames may stand before or after given names, so a name is spelt from each of its words round. No other order
     * will do: Ana García López is not Ana López García.
     */
    private void addName(String text) {
        var words = new ArrayList<>(Folded.of(text));
        if (words.isEmpty() || text.strip().matches("\\S*[\\d@]\\S*")) {
            return;
        }
        names.add(List.copyOf(words));
        for (int i = 0; i < words.size(); i++) {
            spellings.add(String.join("", words));
            Collections.rotate(words, 1);
        }
    }

    /** Whether this is one of her ids, logins or addresses. */
    public boolean hasCode(String text) {
        return codes.contains(code(text));
    }

    boolean hasNameOf(Identity other) {
        return !Collections.disjoint(spellings, other.spellings);
    }

    boolean hasIdOf(Identity other) {
        return id != null && id.equals(other.id) && vouches(id, other);
    }

    boolean hasCodeOf(Identity other) {
        return shares(codes, other.codes, other);
    }

    boolean hasMailboxOf(Identity other) {
        return shares(codes, other.mailboxes, other) || shares(mailboxes, other.codes, other);
    }

    private boolean shares(Set<String> mine, Set<String> hers, Identity other) {
        return mine.stream().anyMatch(code -> hers.contains(code) && vouches(code, other));
    }

    /**
     * Equal numbers may be of two kinds, such as Moodle's and the school's, so the names must allow it. And a name that
     * comes with another id, as Canvas's {@code ruizana} does, is no login, though someone's login may look like it.
     */
    private boolean vouches(String code, Identity other) {
        if (code.chars().allMatch(Character::isDigit)) {
            return names.isEmpty()
                    || other.names.isEmpty()
                    || hasNameOf(other)
                    || names.stream()
                            .anyMatch(mine -> other.names.stream()
                                    .anyMatch(hers -> isShortFor(mine, hers) || isShortFor(hers, mine)));
        }
        return !isOnlyAName(code) && !other.isOnlyAName(code);
    }

    private boolean isOnlyAName(String code) {
        return code.equals(nameAsCode) && id != null && !id.equals(code) && spellings.contains(code);
    }

    private static boolean isShortFor(List<String> part, List<String> whole) {
        return part.stream()
                .allMatch(word -> whole.contains(word)
                        || (word.length() == 1 && whole.stream().anyMatch(each -> each.startsWith(word))));
    }

    Set<String> spellings() {
        return spellings;
    }

    Stream<String> words() {
        return names.stream().flatMap(List::stream);
    }

    Stream<String> codes() {
        return Stream.concat(codes.stream(), mailboxes.stream());
    }
}
