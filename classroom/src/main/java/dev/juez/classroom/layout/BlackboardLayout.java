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

/**
 * Blackboard's downloads: {@code Tarea 1_aruiz_attempt_2026-03-01-23-58-10_Main.java}. Each attempt also has a receipt,
 * a text file whose name ends with the time.
 */
final class BlackboardLayout implements DownloadLayout {
    private static final Pattern NAME =
            Pattern.compile("(?s)(.+_.+?)_\\p{L}+_(\\d{4}-\\d\\d-\\d\\d)-(\\d\\d-\\d\\d-\\d\\d)(?:_(.+)|\\.txt)");
    private static final Pattern SIGNATURE = Pattern.compile("\\A[^:\\n]{1,20}: *([^\\n]{1,200}?) *\\(([^()\\n]+)\\)");

    /**
     * Keyed by the part of the name before "attempt": a title and a user name, either of which may contain {@code _}.
     */
    private final Map<String, Sender> sendersFromReceipts = new HashMap<>();

    private final Map<String, Set<String>> headsByFolder = new HashMap<>();

    static Optional<DownloadLayout> detect(Download download) {
        var layout = new BlackboardLayout();
        download.downloadedFiles()
                .forEach(downloaded ->
                        PathMatch.find(downloaded, NAME).ifPresent(pathMatch -> layout.scan(downloaded, pathMatch)));
        return layout.headsByFolder.isEmpty() ? Optional.empty() : Optional.of(layout);
    }

    private void scan(DownloadedFile downloaded, PathMatch pathMatch) {
        headsByFolder
                .computeIfAbsent(pathMatch.above(), folder -> new HashSet<>())
                .add(pathMatch.group(1));
        if (pathMatch.group(4).isEmpty() && downloaded.refusal().isEmpty()) {
            try {
                var signature = SIGNATURE.matcher(TextFiles.read(downloaded.file()));
                if (signature.find() && pathMatch.group(1).endsWith("_" + signature.group(2))) {
                    sendersFromReceipts.put(
                            pathMatch.group(1),
                            new Sender(
                                    signature.group(2),
                                    signature.group(2),
                                    Sender.IdKind.OTHER,
                                    List.of(signature.group(1))));
                }
            } catch (BadInputException e) {
                // Without the receipt, the sender is taken from the file's name.
            }
        }
    }

    @Override
    public String name() {
        return "blackboard";
    }

    @Override
    public Optional<FileAttribution> attribute(DownloadedFile downloaded) {
        return PathMatch.find(downloaded, NAME).map(pathMatch -> {
            var head = pathMatch.group(1);
            var sender = Optional.ofNullable(sendersFromReceipts.get(head))
                    .orElseGet(() -> senderFromFileName(head, pathMatch.above()));
            var title = head.substring(0, head.length() - sender.name().length());
            var time = pathMatch.group(2) + "T" + pathMatch.group(3).replace('-', ':');
            boolean receipt = pathMatch.group(4).isEmpty();
            return new FileAttribution(
                    sender,
                    pathMatch.above(),
                    receipt ? downloaded.fileName() : pathMatch.group(4) + pathMatch.below(),
                    receipt ? FileAttribution.Form.RECEIPT : FileAttribution.Form.FILE,
                    title,
                    time,
                    null,
                    "");
        });
    }

    private Sender senderFromFileName(String head, String folder) {
        var title = FileNameParts.sharedStart(requireNonNull(headsByFolder.get(folder)), '_');
        var user = head.substring(title.isEmpty() ? head.lastIndexOf('_') + 1 : title.length());
        return new Sender(user, user, Sender.IdKind.OTHER, List.of());
    }
}
