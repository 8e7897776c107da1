package dev.juez.classroom.csv;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.zip.ZipReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipException;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** Reads an untrusted {@code .xlsx} or {@code .ods} file. Its XML is bounded in size, and no entity is ever resolved. */
final class WorkbookFile {
    private static final int MOST_MIB = 32;
    private static final int MOST_TAGS = 1_000_000;

    private final Path file;
    private final List<ZipReader.Entry> entries;
    private long bytesLeft = MOST_MIB << 20;
    private long tagsLeft = MOST_TAGS;

    private WorkbookFile(Path file, ZipReader zip) {
        this.file = file;
        entries = zip.entries();
    }

    static boolean isZip(byte[] bytes) {
        return bytes.length > 4 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3 && bytes[3] == 4;
    }

    /** The sheets that are neither hidden nor empty. */
    static List<CellGrid> sheetsOf(Path file) {
        try (var zip = ZipReader.open(file)) {
            var book = new WorkbookFile(file, zip);
            var sheets = book.part("xl/workbook.xml")
                    .map(root -> new XlsxSheets(book, root).read())
                    .or(() -> book.part("content.xml")
                            .filter(root -> !root.select("*|spreadsheet").isEmpty())
                            .map(root -> OdsSheets.read(file, root)))
                    .orElseThrow(() -> unreadable(file));
            return sheets.stream().filter(sheet -> !sheet.isEmpty()).toList();
        } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException e) {
            throw unreadable(file);
        }
    }

    Path path() {
        return file;
    }

    BadInputException unreadable() {
        return unreadable(file);
    }

    private static BadInputException unreadable(Path file) {
        return new BadInputException(Place.of(file), Message.of("classroom", "sheet.not-text"));
    }

    /** One of the XML files in the workbook. */
    Optional<Element> part(String name) {
        return entries.stream()
                .filter(entry -> entry.name().equalsIgnoreCase(name))
                .findFirst()
                .map(this::parse);
    }

    private Element parse(ZipReader.Entry entry) {
        bytesLeft -= entry.bytes();
        requireWithinLimits();
        try (var temporary = new TemporaryFolder()) {
            var xml = temporary.newPath();
            entry.unpackTo(xml);
            for (byte each : Files.readAllBytes(xml)) {
                tagsLeft -= each == '<' ? 1 : 0;
            }
            requireWithinLimits();
            return Jsoup.parse(xml, null, "", Parser.xmlParser());
        } catch (ZipException e) {
            throw unreadable();
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    private void requireWithinLimits() {
        if (bytesLeft < 0 || tagsLeft < 0) {
            throw new BadInputException(Place.of(file), Message.of("classroom", "sheet.workbook-too-large"));
        }
    }
}
