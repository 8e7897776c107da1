package dev.juez.checker.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Difference;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Encodes case results and compilations for the cache. Only the same build of juez reads them, so there is no version.
 */
final class ReportRecordCodec {
    private ReportRecordCodec() {}

    private interface Writer<T> {
        void write(DataOutputStream out, T value) throws IOException;
    }

    static byte[] encode(String key, CaseResult result) {
        return bytes(result, (out, it) -> {
            writeText(out, key);
            writeText(out, it.verdict().name());
            writeIfAny(out, it.share(), (to, share) -> writeText(to, share.toString()));
            writeIfAny(out, it.cpuMs(), DataOutputStream::writeDouble);
            writeIfAny(out, it.wallMs(), DataOutputStream::writeDouble);
            writeIfAny(out, it.memoryKiB(), DataOutputStream::writeLong);
            writeIfAny(out, it.exitCode(), DataOutputStream::writeInt);
            writeIfAny(out, it.reason(), ReportRecordCodec::writeReason);
            writeIfAny(out, it.output(), ReportRecordCodec::writePreview);
            writeIfAny(out, it.errorOutput(), ReportRecordCodec::writePreview);
            writeIfAny(out, it.difference(), ReportRecordCodec::writeDifference);
        });
    }

    static String decodeKey(byte[] record) {
        return read(record, ReportRecordCodec::readText);
    }

    static CaseResult decodeResult(byte[] record, String name) {
        return read(record, in -> {
            EntryEncoding.readBytes(in);
            return new CaseResult(
                    name,
                    Verdict.valueOf(readText(in)),
                    readIfAny(in, from -> new BigDecimal(readText(from))),
                    readIfAny(in, DataInputStream::readDouble),
                    readIfAny(in, DataInputStream::readDouble),
                    readIfAny(in, DataInputStream::readLong),
                    readIfAny(in, DataInputStream::readInt),
                    readIfAny(in, ReportRecordCodec::readReason),
                    readIfAny(in, ReportRecordCodec::readPreview),
                    readIfAny(in, ReportRecordCodec::readPreview),
                    readIfAny(in, both -> new Difference(readSide(both), readSide(both))),
                    null,
                    true);
        });
    }

    static byte[] encode(CompileOutcome compilation) {
        return bytes(compilation, (out, it) -> {
            out.writeDouble(it.compile().wallMs());
            writeText(out, it.compile().log());
            writeIfAny(out, it.error(), ReportRecordCodec::writeReason);
        });
    }

    static CompileOutcome decodeCompilation(byte[] record) {
        return read(record, in -> {
            double wallMs = in.readDouble();
            var log = readText(in);
            var error = readIfAny(in, ReportRecordCodec::readReason);
            return new CompileOutcome(new Report.Compile(error == null, wallMs, log, true), error);
        });
    }

    private static void writeReason(DataOutputStream out, Reason reason) throws IOException {
        writeText(out, reason.code());
        writeIfAny(out, reason.line(), DataOutputStream::writeLong);
        for (var text :
                Arrays.asList(reason.expected(), reason.found(), reason.subject(), reason.detail(), reason.call())) {
            writeIfAny(out, text, ReportRecordCodec::writeText);
        }
        writeIfAny(out, reason.pass(), DataOutputStream::writeInt);
    }

    private static Reason readReason(DataInputStream in) throws IOException {
        return new Reason(
                readText(in).intern(),
                readIfAny(in, DataInputStream::readLong),
                readIfAny(in, ReportRecordCodec::readText),
                readIfAny(in, ReportRecordCodec::readText),
                readIfAny(in, ReportRecordCodec::readText),
                readIfAny(in, ReportRecordCodec::readText),
                readIfAny(in, ReportRecordCodec::readText),
                readIfAny(in, DataInputStream::readInt));
    }

    private static void writePreview(DataOutputStream out, Report.Preview preview) throws IOException {
        writeText(out, preview.text());
        out.writeBoolean(preview.truncated());
    }

    private static Report.Preview readPreview(DataInputStream in) throws IOException {
        return new Report.Preview(readText(in), in.readBoolean());
    }

    private static void writeDifference(DataOutputStream out, Difference difference) throws IOException {
        for (var side : List.of(difference.expected(), difference.found())) {
            out.writeLong(side.line());
            writePreview(out, side.before());
            writeText(out, side.marked());
            writePreview(out, side.after());
        }
    }

    private static Difference.Side readSide(DataInputStream in) throws IOException {
        return new Difference.Side(in.readLong(), readPreview(in), readText(in), readPreview(in));
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        EntryEncoding.writeBytes(out, text.getBytes(UTF_8));
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(EntryEncoding.readBytes(in), UTF_8);
    }

    private static <T> void writeIfAny(DataOutputStream out, @Nullable T value, Writer<T> writer) throws IOException {
        out.writeBoolean(value != null);
        if (value != null) {
            writer.write(out, value);
        }
    }

    private static <T> @Nullable T readIfAny(DataInputStream in, EntryEncoding.Reader<T> reader) throws IOException {
        return in.readBoolean() ? reader.read(in) : null;
    }

    private static <T> byte[] bytes(T value, Writer<T> writer) {
        Content content = out -> writer.write(new DataOutputStream(out), value);
        try {
            return content.bytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> T read(byte[] record, EntryEncoding.Reader<T> reader) {
        try {
            return reader.read(new DataInputStream(new ByteArrayInputStream(record)));
        } catch (IOException e) {
            throw new UncheckedIOException("a record that passed its checksum", e);
        }
    }
}
