package dev.juez.classroom.feedback;

import dev.juez.files.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files, by their paths, as a zip. Its dates are fixed, so the same files give the same bytes. */
public record ZipOfFiles(Map<String, Content> files) implements Content {
    private static final LocalDateTime ENTRY_DATE = LocalDateTime.of(2020, 1, 1, 0, 0);

    @Override
    public void writeTo(OutputStream out) throws IOException {
        var zip = new ZipOutputStream(out);
        for (var file : files.entrySet()) {
            var entry = new ZipEntry(file.getKey());
            entry.setTimeLocal(ENTRY_DATE);
            zip.putNextEntry(entry);
            file.getValue().writeTo(zip);
            zip.closeEntry();
        }
        zip.finish();
    }
}
