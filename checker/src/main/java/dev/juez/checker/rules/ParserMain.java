package dev.juez.checker.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.juez.source.usage.UsageFinder;
import dev.juez.source.usage.UsageRequest;
import dev.juez.source.usage.UsedConstruct;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.List;

/** The child JVM: it answers each line of JSON on its input with one on its output, and ends when its input does. */
public final class ParserMain {
    /** @param usages none if the entry point was not found */
    record Reply(boolean entryPointFound, List<UsedConstruct> usages) {}

    private ParserMain() {}

    public static void main(String[] arguments) throws IOException {
        var json = new JsonMapper();
        var in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        var out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        for (var line = in.readLine(); line != null; line = in.readLine()) {
            var usages = UsageFinder.find(json.readValue(line, UsageRequest.class));
            out.println(json.writeValueAsString(new Reply(usages.isPresent(), usages.orElse(List.of()))));
        }
    }
}
