package dev.juez.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

/** Direct simulations of each problem's statement, which share no code with the reference solvers. */
final class BruteForceSolvers {
    private BruteForceSolvers() {}

    static String answer(String problem, String input) {
        try (var in = new Scanner(input)) {
            int answer = switch (problem) {
                case "bolita" -> bolita(in);
                case "cruise" -> cruise(in);
                case "getlucky" -> getLucky(in);
                default -> throw new IllegalArgumentException(problem + " has no brute-force solver");
            };
            return answer + "\n";
        }
    }

    /** Moves all four shells, and finds each move's pair by counting pairs in order. */
    private static int bolita(Scanner in) {
        var shells = new ArrayList<>(Collections.nCopies(4, "empty"));
        shells.set(in.nextInt() - 1, "ball");
        for (int moves = in.nextInt(); moves > 0; moves--) {
            int move = in.nextInt();
            int pair = 0;
            for (int a = 0; a < 4; a++) {
                for (int b = a + 1; b < 4; b++) {
                    if (++pair == move) {
                        Collections.swap(shells, a, b);
                    }
                }
            }
        }
        return shells.indexOf("ball") + 1;
    }

    /** Sails all K·M rivers. */
    private static int cruise(Scanner in) {
        int n = in.nextInt();
        int m = in.nextInt();
        int k = in.nextInt();
        var rivers = new ArrayList<Map<String, Integer>>();
        for (int i = 0; i < n; i++) {
            rivers.add(Map.of("L", in.nextInt(), "R", in.nextInt()));
        }
        List<String> turns = in.tokens().toList();
        int port = 1;
        for (long step = 0; step < (long) k * m; step++) {
            port = rivers.get(port - 1).get(turns.get((int) (step % m)));
        }
        return port;
    }

    /** Turns the wheel one place at a time. */
    private static int getLucky(Scanner in) {
        int m = in.nextInt();
        int frequency = in.nextInt();
        int k = in.nextInt();
        for (int presses = in.nextInt(); presses > 0; presses--) {
            for (int place = 0; place < k; place++) {
                frequency = frequency == m - 1 ? 0 : frequency + 1;
            }
        }
        return frequency;
    }
}
