package dev.juez.classroom.layout;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.text.TextFiles;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** {@code Tarea 1_aruiz_attempt_2026-03-01-23-58-10_Main.java}, and a receipt whose name ends at the time. */
final class Blackboard implements Layout {
    private static final Pattern NAME =
            Pattern.compile("(?s)(.+_.+?)_\\p{L}+_(\\d{4}-\\d\\d-\\d\\d)-(\\d\\d-\\d\\d-\\d\\d)(?:_(.+)|\\.txt)");
    private static final Pattern SIGNATURE = Pattern.compile("\\A[^:\\n]{1,20}: *([^\\n]{1,200}?) *\\(([^()\\n]+)\\)");

    /** By what stands before the word "attempt": a title and a user name, either of which may hold a {@code _}. */
    private final Map<String, Sender> signed = new HashMap<>();

    private final Map<String, Set<String>> headsByFolder = new HashMap<>();

    static Optional<Layout> of(Download download) {
        var layout = new Blackboard();
        download.pieces().forEach(piece -> Split.of(piece, NAME).ifPresent(split -> layout.learn(piece, split)));
        return layout.headsByFolder.isEmpty() ? Optional.empty() : Optional.of(layout);
    }

    private void learn(Piece piece, Split split) {
        headsByFolder.computeIfAbsent(split.above(), folder -> new HashSet<>()).add(split.group(1));
        if (split.group(4).isEmpty() && piece.refusal().isEmpty()) {
            try {
                var signature = SIGNATURE.matcher(TextFiles.read(piece.file()));
                if (signature.find() && split.group(1).endsWith("_" + signature.group(2))) {
                    signed.put(
                            split.group(1),
                            new Sender(
                                    signature.group(2),
                                    signature.group(2),
                                    Sender.IdKind.OTHER,
                                    List.of(signature.group(1))));
                }
            } catch (BadInputException e) {
                // The names of the files say nearly as much.
            }
        }
    }

    @Override
    public String name() {
        return "blackboard";
    }

    @Override
    public Optional<Delivery> read(Piece piece) {
        return Split.of(piece, NAME).map(split -> {
            var head = split.group(1);
            var sender = Optional.ofNullable(signed.get(head)).orElseGet(() -> unsigned(head, split.above()));
            var title = head.substring(0, head.length() - sender.name().length());
            var time = split.group(2) + "T" + split.group(3).replace('-', ':');
            boolean receipt = split.group(4).isEmpty();
            return new Delivery(
                    sender,
                    split.above(),
                    receipt ? piece.fileName() : split.group(4) + split.below(),
                    receipt ? Delivery.Form.RECEIPT : Delivery.Form.FILE,
                    title,
                    time,
                    null,
                    "");
        });
    }

    private Sender unsigned(String head, String folder) {
        var title = FileNames.sharedStart(requireNonNull(headsByFolder.get(folder)), '_');
        var user = head.substring(title.isEmpty() ? head.lastIndexOf('_') + 1 : title.length());
        return new Sender(user, user, Sender.IdKind.OTHER, List.of());
    }
}
