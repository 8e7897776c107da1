package dev.juez.source.java.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Scanner;
import java.util.StringTokenizer;

/**
 * Uses the parts of the JDK that small programs do, so that a fork server has them loaded. It must change nothing that a
 * program could notice: the standard streams, the environment, the locale or any source of random numbers.
 */
final class TypicalProgram {
    private TypicalProgram() {}

    private static InputStream input() {
        return new ByteArrayInputStream("3 40000000000 2.5 word\nsecond line\n".getBytes(UTF_8));
    }

    public static void main(String[] arguments) throws IOException {
        var out = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        var scanner = new Scanner(input(), UTF_8);
        int small = scanner.nextInt();
        long large = scanner.nextLong();
        double real = scanner.nextDouble();
        String word = scanner.next();
        String rest = scanner.nextLine();
        out.println("small " + small);
        out.println("large " + large);
        out.println("real " + real);
        out.println(word + " " + rest);
        out.println(small + " " + small);
        out.printf("%d %.2f %s%n", large, real, word);

        var lines = new BufferedReader(new InputStreamReader(input(), UTF_8));
        var words = new ArrayList<String>();
        for (var tokens = new StringTokenizer(lines.readLine()); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        words.sort(Comparator.comparingInt(String::length));
        out.println(
                words.stream().mapToInt(each -> each.split("\\s+", -1).length).sum());
    }
}
