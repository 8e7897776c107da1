package dev.juez.checker;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads a report by the names of its records' components. Only this class loads Jackson, which is slow to
 * start.
 */
final class ReportJson {
    private ReportJson() {}

    /** Streams the report, and leaves {@code out} open. */
    static void write(Report report, OutputStream out, Locale locale) throws IOException {
        var separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("");
        var layout = new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n"));
        mapper().writer(layout).with(locale).writeValue(out, report);
        out.write('\n');
        out.flush();
    }

    /** The report in this file. Keys that a later juez added are ignored. */
    static Report read(Path file) {
        var mapper = mapper();
        try {
            int version = parse(mapper, file, Versioned.class).schemaVersion();
            if (version != Report.SCHEMA_VERSION) {
                throw new BadInputException(
                        Place.of(file), Message.of("checker", "report.version", version, Report.SCHEMA_VERSION));
            }
            return parse(mapper, file, Report.class);
        } catch (JsonProcessingException e) {
            var at = e.getLocation();
            var place = new Place(file, at == null ? 0 : Math.max(0, at.getLineNr()), 0, null);
            throw new BadInputException(place, Message.of("checker", "report.malformed"));
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    private static <T> T parse(JsonMapper mapper, Path file, Class<T> type) throws IOException {
        try (var in = Files.newInputStream(file)) {
            return Optional.ofNullable(mapper.readValue(in, type))
                    .orElseThrow(
                            () -> new BadInputException(Place.of(file), Message.of("checker", "report.malformed")));
        }
    }

    private static JsonMapper mapper() {
        return JsonMapper.builder()
                .annotationIntrospector(new NullabilityIntrospector())
                .addMixIn(Report.Entry.class, MessageMixin.class)
                .addMixIn(Report.GroupResult.class, MessageMixin.class)
                .addMixIn(Report.CaseResult.class, MessageMixin.class)
                .addMixIn(Reason.class, OmitNullsMixin.class)
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();
    }

    record Versioned(int schemaVersion) {}

    /** Adds {@code message} beside {@code reason}. It is never read back: the reason is the data. */
    @JsonIgnoreProperties(value = "message", allowGetters = true)
    interface MessageMixin {
        @JsonProperty
        @JsonSerialize(using = MessageSerializer.class)
        Optional<Message> message();
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    interface OmitNullsMixin {}

    static final class MessageSerializer extends JsonSerializer<Optional<Message>> {
        @Override
        public void serialize(Optional<Message> message, JsonGenerator json, SerializerProvider provider)
                throws IOException {
            json.writeString(message.map(it -> it.in(provider.getLocale())).orElse(null));
        }
    }

    /** Refuses a null or a missing value wherever the record does not mark its component as nullable. */
    private static final class NullabilityIntrospector extends JacksonAnnotationIntrospector {
        @Override
        public JsonSetter.Value findSetterInfo(Annotated member) {
            if (member instanceof AnnotatedParameter parameter
                    && parameter.getOwner().getAnnotated() instanceof Constructor<?> constructor
                    && constructor.getDeclaringClass().isRecord()) {
                var type = constructor
                        .getDeclaringClass()
                        .getRecordComponents()[parameter.getIndex()]
                        .getAnnotatedType();
                if (!type.isAnnotationPresent(Nullable.class) && !member.hasAnnotation(JsonSetter.class)) {
                    return JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL);
                }
            }
            return super.findSetterInfo(member);
        }
    }
}
