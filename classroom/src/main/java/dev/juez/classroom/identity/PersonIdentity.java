package dev.juez.classroom.identity;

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

/** A person's names and codes, normalised for comparison. A code is an id, a login or an email address. */
public final class PersonIdentity {
    private final @Nullable String id;
    private final String nameAsCode;
    private final Set<String> codes = new HashSet<>();
    private final Set<String> mailboxes = new HashSet<>();
    private final List<List<String>> names = new ArrayList<>();
    private final Set<String> spellings = new HashSet<>();

    /** @param name may be a login or an id, where a download gives no more */
    public PersonIdentity(String name, @Nullable String id, List<String> aliases) {
        this.id = id == null || id.isBlank() ? null : code(id);
        nameAsCode = code(name);
        Stream.concat(Stream.of(name), aliases.stream()).forEach(this::addName);
        Stream.of(Stream.of(name), Stream.ofNullable(id), aliases.stream())
                .flatMap(Function.identity())
                .map(PersonIdentity::code)
                .filter(code -> !code.isEmpty() && (code.equals(this.id) || !code.contains(" ")))
                .forEach(codes::add);
        codes.stream()
                .filter(code -> code.indexOf('@') > 0)
                .forEach(address -> mailboxes.add(code(address.substring(0, address.indexOf('@')))));
    }

    public static PersonIdentity of(Course.Student student) {
        return new PersonIdentity(student.name(), student.id(), student.aliases());
    }

    /** The student's name and id, for messages. */
    public static String label(Course.Student student) {
        return student.id() == null ? student.name() : student.name() + " (" + student.id() + ")";
    }

    /**
     * Normalises a code. Spreadsheets drop a number's leading zeros, and some people write points between its
     * thousands.
     */
    private static String code(String text) {
        return FoldedText.withoutAccents(text)
                .strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("(?<=\\d)\\.(?=\\d{3}(\\.\\d{3})*$)", "")
                .replaceFirst("^0+(?=\\d+$)", "");
    }

    /**
     * Surnames may come before or after given names, so every rotation of the words is a spelling of the name. Other
     * orders are not: Ana García López is not Ana López García.
     */
    private void addName(String text) {
        var words = new ArrayList<>(FoldedText.words(text));
        if (words.isEmpty() || text.strip().matches("\\S*[\\d@]\\S*")) {
            return;
        }
        names.add(List.copyOf(words));
        for (int i = 0; i < words.size(); i++) {
            spellings.add(String.join("", words));
            Collections.rotate(words, 1);
        }
    }

    /** Whether the text is one of this person's ids, logins or addresses. */
    public boolean hasCode(String text) {
        return codes.contains(code(text));
    }

    boolean hasNameOf(PersonIdentity other) {
        return !Collections.disjoint(spellings, other.spellings);
    }

    boolean hasIdOf(PersonIdentity other) {
        return id != null && id.equals(other.id) && isReliableCode(id, other);
    }

    boolean hasCodeOf(PersonIdentity other) {
        return shares(codes, other.codes, other);
    }

    boolean hasMailboxOf(PersonIdentity other) {
        return shares(codes, other.mailboxes, other) || shares(mailboxes, other.codes, other);
    }

    private boolean shares(Set<String> mine, Set<String> theirs, PersonIdentity other) {
        return mine.stream().anyMatch(code -> theirs.contains(code) && isReliableCode(code, other));
    }

    /**
     * Whether a code that two identities share shows that they are the same person. Equal numbers may come from
     * different systems, such as Moodle and the school, so the names must be compatible too. A name that comes with a
     * separate id, such as Canvas's {@code ruizana}, is not a login, even if it equals someone's login.
     */
    private boolean isReliableCode(String code, PersonIdentity other) {
        if (code.chars().allMatch(Character::isDigit)) {
            return names.isEmpty()
                    || other.names.isEmpty()
                    || hasNameOf(other)
                    || names.stream()
                            .anyMatch(mine -> other.names.stream()
                                    .anyMatch(theirs -> isShortFor(mine, theirs) || isShortFor(theirs, mine)));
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
