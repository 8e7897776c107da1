package dev.juez.checker;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.text.Excerpts;
import dev.juez.files.Message;
import java.util.Locale;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a verdict was given, as data. Its texts are short, and hold no control characters.
 *
 * @param code such as {@code wrong-token}
 * @param line of the program's output, from 1
 * @param subject what the reason is about: a file, a tool, a limit, an exit code
 * @param detail a message from the compiler, the checker or the program itself
 * @param call in a function exercise, the call that failed, as the student's language writes it
 * @param pass in a multi-pass problem, the pass that failed, from 1
 */
public record Reason(
        String code,
        @Nullable Long line,
        @Nullable String expected,
        @Nullable String found,
        @Nullable String subject,
        @Nullable String detail,
        @Nullable String call,
        @Nullable Integer pass) {
    public Reason {
        requireNonNull(code);
        expected = expected == null ? null : Excerpts.safeLine(expected);
        found = found == null ? null : Excerpts.safeLine(found);
        subject = subject == null ? null : Excerpts.safeLine(subject);
        detail = detail == null || detail.isBlank() ? null : Excerpts.safeLine(detail);
        call = call == null ? null : Excerpts.safeLine(call);
    }

    /** A reason with only a code. */
    public static Reason of(String code) {
        return new Reason(code, null, null, null, null, null, null, null);
    }

    /** A reason with a code and a subject. */
    public static Reason of(String code, Object subject) {
        return new Reason(code, null, null, null, subject.toString(), null, null, null);
    }

    /** A reason about what an output has in place of what the answer has. */
    public static Reason mismatch(String code, @Nullable Long line, @Nullable String expected, @Nullable String found) {
        return new Reason(code, line, expected, found, null, null, null, null);
    }

    /** The same reason with another program's message as its detail. */
    public Reason withDetail(@Nullable String words) {
        return new Reason(code, line, expected, found, subject, words, call, pass);
    }

    /** The same reason, for this call of a function. */
    public Reason inCall(String other) {
        return new Reason(code, line, expected, found, subject, detail, other, pass);
    }

    /** The same reason, for this pass of a multi-pass problem. */
    public Reason inPass(int number) {
        return new Reason(code, line, expected, found, subject, detail, call, number);
    }

    /** The reason as a message for the user. An unknown code, from a later version of juez, is shown as it is. */
    public Message message() {
        var key = "reason." + code;
        var slots = Stream.<Object>of(line, expected, found, subject, call)
                .map(value -> Objects.requireNonNullElse(value, ""))
                .toArray();
        var message = ResourceBundle.getBundle("dev.juez.checker.messages", Locale.ROOT)
                        .containsKey(key)
                ? Message.of("checker", key, slots)
                : Message.of("checker", "unknown-reason", Excerpts.safeLine(code));
        var detailed = detail == null ? message : Message.of("checker", "with-detail", message, detail);
        // The sentence of a code that starts so has the call in it.
        var called =
                call == null || code.startsWith("call-") ? detailed : Message.of("checker", "in-call", call, detailed);
        return pass == null ? called : Message.of("checker", "in-pass", pass, called);
    }
}
