package dev.juez.classroom.layout;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** {@code Ana Ruiz_412_assignsubmission_file/Main.java}, with {@code _/} or {@code _} in place of the slash too. */
final class Moodle implements Layout {
    private static final Pattern NAME = Pattern.compile("(?s)(.+?)(?:_(\\d*))?_assignsubmission_([a-z]+)_?(.*)");

    static Optional<Layout> of(Download download) {
        return Split.all(download, NAME).isEmpty() ? Optional.empty() : Optional.of(new Moodle());
    }

    @Override
    public String name() {
        return "moodle";
    }

    @Override
    public Optional<Delivery> read(Piece piece) {
        return Split.of(piece, NAME).map(split -> {
            var sender = new Sender(
                    split.group(1), split.group(2).isEmpty() ? null : split.group(2), Sender.IdKind.MOODLE, List.of());
            var inner = (split.group(4) + split.below()).replaceFirst("^/", "");
            boolean typed = split.group(3).equals("onlinetext") && inner.endsWith(".html");
            return Delivery.of(sender, split.above(), inner).as(typed ? Delivery.Form.TYPED : Delivery.Form.FILE);
        });
    }
}
