package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.path.PathNames;
import dev.juez.testing.Needs;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs written at a console run as they did there, when the comparison is lenient and only then. */
class ConsoleProgramsTest {
    private static final SharedJudge JUDGE = new SharedJudge();
    private static final Comparison LENIENT = Comparison.Lenient.over(Comparison.Standard.PLAIN);

    @TempDir
    Path folder;

    @AfterAll
    static void closeJudge() {
        JUDGE.close();
    }

    private Report.Entry grade(String name, String source, String input, String answer, Comparison comparison) {
        Needs.programs(GradingFixture.TOOLS.getOrDefault(PathNames.extension(name), "node"));
        var files = new GradingFixture(folder);
        var only = new TestSet.Case("1", files.write("1.in", input), files.write("1.ans", answer), comparison);
        return JUDGE.grade(files.write("program/" + name, source), GradingFixture.setOf(only));
    }

    private void assertAccepted(String name, String source, String input, String answer) {
        var entry = grade(name, source, input, answer, LENIENT);
        assertThat(verdictAndMessage(entry)).as("%s", entry).isEqualTo("AC");
    }

    @Test
    void cHasWindowsHeadersAndItsKeyboard() {
        assertAccepted("a.c", """
                #include "StdAfx.h"
                #include <Stdio.h>
                #include <conio.h>
                #include <Windows.h>
                #include <locale.h>
                void gotoxy(int x, int y) {
                    COORD place = {x, y};
                    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), place);
                }
                int main() {
                    int a, b, c;
                    char sign, yes, key, name[20];
                    setlocale(LC_ALL, "spanish");
                    SetConsoleOutputCP(CP_UTF8); system("cls"); clrscr(); gotoxy(1, 1); textcolor(RED);
                    fflush(stdin);
                    scanf("%d", &a); fflush(stdin);
                    scanf("%c", &sign); fflush(stdin); // A pause follows.
                    getch();
                    fflush(stdin);
                    scanf_s("%d", &b); rewind(stdin);
                    scanf_s("%c", &yes, 1); fflush(stdin);
                    while (scanf("%d", &c) != 1) fflush(stdin);
                    key = (char) getch();
                    fprintf(stderr, "Presione Enter para continuar");
                    getchar();
                    gets_s(name, sizeof name);
                    Sleep(100000); sleep(100); Beep(440, 100);
                    printf("%d %c %d %c %d %c %s\\n", a, sign, b, yes, c, key, strrev(name));
                    while (!kbhit());
                    while (getchar() != '\\n');
                    system("pause");
                    return 1;
                }
                """, "12\n+\n34 si\nno vale\n56\nk\nroma\n", "12 + 34 s 56 k amor\n");
    }

    @Test
    void cppHasVoidMainAndZeroedMemory() {
        assertAccepted("a.cpp", """
                #include "pch.h"
                #include <IOStream>
                #include <windows.h>
                using namespace std;
                __attribute__((noinline)) int sum(bool soil) {
                    volatile int values[64];
                    int *made = new int[64], *allocated = (int *) malloc(512), total = 0;
                    for (int i = 0; i < 64; i++) {
                        if (soil) values[i] = ((volatile int *) made)[i] = ((volatile int *) allocated)[i] = 9;
                        total += values[i] + made[i] + allocated[i];
                    }
                    delete[] made;
                    free(allocated);
                    return total;
                }
                void main() {
                    locale::global(locale("spanish"));
                    int n;
                    while (!(cin >> n)) { cin.clear(); cin.sync(); }
                    cin.sync();
                    char line[20], copy[20];
                    cin.getline(line, 20);
                    strcpy_s(copy, line);
                    sum(true);
                    cout << n + sum(false) << " " << copy << endl;
                    _getch();
                    return;
                }
                """, "x y\n7\nde la\n", "7 de la\n");
    }

    @Test
    void javaSharesItsInputAmongReaders() {
        assertAccepted("A.java", """
                import java.io.*;
                import java.util.Scanner;
                public class A {
                    public static void main(String[] args) throws Exception {
                        new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
                        Runtime.getRuntime().exec("cls");
                        int a = new Scanner(System.in).nextInt();
                        int b = new Scanner(System.in).nextInt();
                        String c = new BufferedReader(new InputStreamReader(System.in)).readLine();
                        System.err.println("Presione Enter para continuar");
                        System.in.read();
                        Console console = System.console();
                        String d = console.readLine();
                        Scanner in = new Scanner(System.in);
                        String e = a < 0 ? "" : (String) in.nextLine();
                        System.err.println("Press Enter");
                        in.nextLine();
                        Thread.sleep(100000);
                        System.out.println(a + " " + b + " " + c + " " + d + " " + e + " " + in.nextLine());
                        in.nextLine();
                        System.exit(1);
                    }
                }
                """, "1 2\n3 4\n5\n6\n7\n", "1 2 3 4 5 6 7\n");
    }

    @Test
    void pythonPausesCostNothing() {
        assertAccepted("a.py", """
                import msvcrt, os, subprocess, sys, time
                from colorama import Fore, init
                os.system("cls")
                subprocess.call("cls", shell=True)
                input()
                a = int(input("Enter a number: "))
                input("Presione Enter para continuar")
                msvcrt.getch()
                key = msvcrt.getch().decode()
                b = int(input())
                time.sleep(100)
                print(a + b if key == "+" else 0)
                input()
                end = input("Fin")
                sys.exit("Error: none")
                """, "2\n30\n+\n12\n", "42\n");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a.py => n = 40¶try:¶  while True:¶    input()¶    n += 1¶except EOFError:¶  print(n) => AC
            a.py => print(int(input()) + int(input()) + int(input())) => RTE .*EOFError.*
            a.py => class Bad(Exception): pass¶print(42)¶raise Bad() => RTE .*
            a.js => document.write('<b>' + (+prompt('Dato') + +window.prompt()) + '</b><br>'); alert('Fin'); prompt(); process.exit(2) => AC
            a.js => console.log(+require('prompt-sync')()('Dato: ') + require('readline-sync').questionInt()) => AC
            a.mjs => import sync from 'prompt-sync'; const ask = sync(); console.log(+ask() + +ask()) => AC
            a.js => console.log(42); throw 'bad' => RTE .*
            a.py => name = input("Escribe tu edad y presiona Enter: ")¶print(int(input()) + 30) => AC
            a.py => input("Enter para empezar")¶print(int(input()) + int(input())) => AC
            a.py => while True:¶  print(int(input()) + int(input()))¶  if input("¿Otra vez? (S/N)") == "N": break => AC
            a.js => alert(+prompt('Escribe a y pulsa Enter para continuar') + +prompt()); prompt('¿Otra? s/n').trim() => AC
            a.js => let s = 0; for (let i = 0; i <= 2; i++) s += Number(prompt()); alert(s) => RTE .*EOF.*
            a.js => document.getElementById('r').innerHTML = +prompt() + +prompt() => JE .*
            A.java => class A { public static void main(String[] x) { var t = new java.util.Scanner(System.in); System.err.print("Escribe a y presiona Enter"); t.nextLine(); System.out.println(30 + t.nextInt()); t.nextLine(); String end = t.nextLine(); } } => AC
            A.java => class A { public static void main(String[] x) { var t = new java.util.Scanner(System.in); char r; do { System.out.println(t.nextInt() + t.nextInt()); System.err.print("Otra (S/N)"); r = t.next().charAt(0); } while (r != 'N'); } } => AC
            A.java => import java.util.*; class A { public static void main(String[] x) { byte[] b = new byte[1]; System.out.println(new Scanner(System.in).nextInt() + new Scanner(System.in).nextInt()); } } => AC
            a.c => #include <windows.h>¶int main() { byte a = 41; boolean b = TRUE; printf("%d", a + b); } => AC
            a.c => #include <conio.h>¶int main() { __int64 a, b; char r; do { a = b = 1; scanf("%I64d%I64d", &a, &b); printf("%I64d", a + b); r = getch(); } while (r != 'n'); } => AC
            a.c => #include <stdio.h>¶int main() { int a, b; printf("Pulse Enter"); puts(""); getchar(); scanf("%d%d", &a, &b); printf("%d", a + b); } => AC
            a.cpp => #include <iostream>¶int main() { int a, b; std::cerr << "Presione ENTER"; std::cin.ignore(); std::cin >> a >> b; std::cout << a + b; } => AC
            a.c => int main() { puts("42"); fflush(0); abort(); } => RTE .*
            a.c => #include <windows.h>¶int main() { MessageBox(0, "42", "", 0); } => JE .*MessageBox.*
            """)
    void onlyAPauseOrAChosenExitIsForgiven(String name, String source, String expected) {
        assertThat(verdictAndMessage(grade(name, source.replace('¶', '\n'), "30\n12\n", "42\n", LENIENT)))
                .matches(expected);
    }

    @Test
    void aContestKeepsItsJudgesBehaviourForTheSameProgram() {
        var source = "print(42)\ninput()\n";
        assertThat(grade("a.py", source, "", "42\n", LENIENT).verdict()).isEqualTo(Verdict.AC);
        assertThat(grade("a.py", source, "", "42\n", Comparison.DEFAULT).verdict())
                .isEqualTo(Verdict.RTE);
    }

    @Test
    void aStudentsOwnHeaderMayBeNamedInOtherCapitals() {
        new GradingFixture(folder).write("program/Lista.h", "#define ANSWER 42\n");
        assertAccepted("a.c", "#include \"LISTA.H\"\nint main() { printf(\"%d\", ANSWER); }", "", "42\n");
    }

    @Test
    void aCompilerThatCannotZeroVariablesStillCompiles() {
        Needs.programs("gcc", "sh");
        var files = new GradingFixture(folder);
        var oldCompiler = files.write("old/bin/cc", """
                #!/bin/sh
                case "$*" in *-ftrivial*) echo "error: unknown option -ftrivial-auto-var-init=zero"; exit 1;; esac
                exec gcc "$@"
                """);
        assertThat(oldCompiler.toFile().setExecutable(true)).isTrue();
        var languages = LanguageTable.read(files.write("languages.yaml", "c: {compiler: '" + oldCompiler + "'}"));
        var only = new TestSet.Case("1", files.write("1.in", ""), files.write("1.ans", "42"), LENIENT);
        var options = files.options().withSandbox(Isolation.Policy.OFF).withLanguages(languages);
        var program = files.write("a.c", "int main() { puts(\"42\"); }");
        assertThat(verdictAndMessage(files.grade(program, GradingFixture.setOf(only), options)))
                .isEqualTo("AC");
    }

    @Test
    void sanitizersStillStopAProgram() {
        Needs.programs("gcc");
        var files = new GradingFixture(folder);
        var source = files.write(
                "a.c", "#include <conio.h>\nint main(int n) { int a[1]; fflush(stdin); a[n] = 1; return a[0]; }");
        try (var judge = LocalJudge.open(files.options())) {
            var built = judge.buildSanitized(Submission.of(source), "", Setup.PLAIN.withConsole(true))
                    .orElseThrow();
            var outcome = built.program()
                    .run(files.write("1.in", ""), List.of(), folder.resolve("out"), GradingFixture.ROOMY);
            assertThat(built.faultIn(outcome)).isPresent();
        }
    }

    @Test
    void theCompilerQuotesTheLineAsTheStudentWroteIt() {
        var entry =
                grade("a.c", "#include <stdio.h>\nint main() {\n  fflush(stdin) puts(\"\");\n}\n", "", "42\n", LENIENT);
        assertThat(entry.compile().log()).contains("fflush(stdin) puts").doesNotContain("juez_drop_line");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            fpc  ~ a.pas ~ uses Crt; var n: integer; begin clrscr; readkey; readln(n); writeln(n + 1); readkey; readln end.
            mono ~ a.cs  ~ using System; class P { static void Main() { Console.Clear(); Console.ReadKey(); Console.WriteLine(int.Parse(Console.ReadLine()) + 1); Console.ReadKey(true); } }
            """)
    void inPascalAndCSharpAPauseTakesNoData(String tool, String name, String source) {
        Needs.programs(tool);
        assertThat(verdictAndMessage(grade(name, source, "41\n", "42\n", LENIENT)))
                .isEqualTo("AC");
    }
}
