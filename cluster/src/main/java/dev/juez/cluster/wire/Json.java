package dev.juez.cluster.wire;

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

/** The checker's records as JSON. A path is never written or read as one: a blob stands for each. */
public final class Json {
    private static final JsonMapper MAPPER = builder().build();

    private Json() {}

    /** Gives the blob for a file. */
    public interface Naming {
        Blob of(Path file) throws IOException;
    }

    /** Gives the file for a blob. */
    public interface Finding {
        Path of(Blob blob) throws IOException;
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "is")
    private interface Tagged {}

    static JsonMapper.Builder builder() {
        var paths = new SimpleModule()
                .addSerializer(Path.class, new JsonSerializer<Path>() {
                    @Override
                    public void serialize(Path file, JsonGenerator json, SerializerProvider provider)
                            throws IOException {
                        provider.defaultSerializeValue(((Naming) provider.getAttribute(Naming.class)).of(file), json);
                    }
                })
                .addDeserializer(Path.class, new JsonDeserializer<Path>() {
                    @Override
                    public Path deserialize(JsonParser json, DeserializationContext context) throws IOException {
                        return ((Finding) context.getAttribute(Finding.class)).of(context.readValue(json, Blob.class));
                    }
                });
        return JsonMapper.builder()
                .addModules(new Jdk8Module(), new JavaTimeModule(), paths)
                .addMixIn(Comparison.class, Tagged.class)
                .registerSubtypes(Comparison.class.getPermittedSubclasses());
    }

    /** A test set or some code. */
    public static byte[] write(Object value, Naming naming) throws IOException {
        return MAPPER.writer().withAttribute(Naming.class, naming).writeValueAsBytes(value);
    }

    /** One that was so written. */
    public static <T> T read(Path file, Class<T> type, Finding finding) throws IOException {
        return requireNonNull(
                MAPPER.readerFor(type).withAttribute(Finding.class, finding).<T>readValue(file.toFile()));
    }
}
