package dev.juez.cluster.protocol;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.juez.checker.Comparison;
import java.io.IOException;
import java.nio.file.Path;

/** Converts test sets and programs to and from JSON. Every path is replaced by a {@link Blob}, so none is ever sent. */
public final class BlobJson {
    private static final JsonMapper MAPPER = builder().build();

    private BlobJson() {}

    /** Chooses the blob to write in place of a path. */
    public interface FileToBlob {
        Blob toBlob(Path file) throws IOException;
    }

    /** Chooses the local path for a blob that was read. */
    public interface BlobToFile {
        Path toFile(Blob blob) throws IOException;
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "is")
    private interface Tagged {}

    static JsonMapper.Builder builder() {
        var paths = new SimpleModule()
                .addSerializer(Path.class, new JsonSerializer<Path>() {
                    @Override
                    public void serialize(Path file, JsonGenerator json, SerializerProvider provider)
                            throws IOException {
                        provider.defaultSerializeValue(
                                ((FileToBlob) provider.getAttribute(FileToBlob.class)).toBlob(file), json);
                    }
                })
                .addDeserializer(Path.class, new JsonDeserializer<Path>() {
                    @Override
                    public Path deserialize(JsonParser json, DeserializationContext context) throws IOException {
                        return ((BlobToFile) context.getAttribute(BlobToFile.class))
                                .toFile(context.readValue(json, Blob.class));
                    }
                });
        return JsonMapper.builder()
                .addModules(new Jdk8Module(), new JavaTimeModule(), paths)
                .addMixIn(Comparison.class, Tagged.class)
                .registerSubtypes(Comparison.class.getPermittedSubclasses());
    }

    /** Writes a test set or a program's code. */
    public static byte[] write(Object value, FileToBlob fileToBlob) throws IOException {
        return MAPPER.writer().withAttribute(FileToBlob.class, fileToBlob).writeValueAsBytes(value);
    }

    /** Reads a file that holds what {@link #write} returned. */
    public static <T> T read(Path file, Class<T> type, BlobToFile blobToFile) throws IOException {
        return requireNonNull(MAPPER.readerFor(type)
                .withAttribute(BlobToFile.class, blobToFile)
                .<T>readValue(file.toFile()));
    }
}
