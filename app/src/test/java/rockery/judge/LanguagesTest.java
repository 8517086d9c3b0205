package rockery.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rockery.Tools;
import rockery.cli.Cli;

/** Sources as learners keep them. Most of the programs take a sum divisible by 3 to be enough. */
class LanguagesTest {
    private static final String JAVA = """
            package 백준.그래프;
            // 돌 그룹: 세 수의 합이 삼으로 나누어떨어지는지 확인합니다. class Decoy { public static void main
            class 도우미 { static int 답(int 합) { return 합 % 3 == 0 ? 1 : 0; } }
            public class 돌그룹 {
                static int 깊이(int n) { return n == 0 ? 0 : 1 + 깊이(n - 1); }
                public static void main(String[] args) {
                    java.util.Scanner in = new java.util.Scanner(System.in);
                    깊이(200000);
                    System.out.print("  " + 도우미.답(in.nextInt() + in.nextInt() + in.nextInt()) + " \\r\\n\\n");
                }
            }
            """;

    @TempDir
    Path folder;

    private Cli judge(String name, String text, String encoding, String... options) throws IOException {
        byte[] bytes = text.replace("\n", "\r\n").getBytes(Charset.forName(encoding));
        Path home = Files.createDirectories(folder.resolve("골드\u2005Ⅳ 문제 $HOME"));
        Path source = Files.write(home.resolve(name), bytes);
        Cli run = Cli.run("judge", "stones", source, "--json", options.length == 0 ? "--seed=1" : options[0]);
        assertThat(source).hasBinaryContent(bytes);
        assertThat(home.toFile().list()).containsExactly(name);
        return run;
    }

    private static void assertSumOnly(Cli run) {
        assertThat(run.field("diagnosis")).as("%s", run).isEqualTo("sum-only");
    }

    @ParameterizedTest
    @CsvSource({"x-windows-949,''", "UTF-8,\uFEFF"})
    void javaWithAnyNames(String encoding, String mark) throws IOException {
        assertSumOnly(judge("돌\u2005그룹 (1).java", mark + JAVA, encoding));
    }

    @Test
    void cppWithADeepRecursion() throws IOException {
        Tools.require("g++");
        assertSumOnly(judge("-돌 그룹.CPP", """
                #include <cstdio>
                // 합이 삼으로 나누어떨어지는지만 확인합니다
                int deep(int n) { volatile char frame[200]; frame[0] = 0; return n ? deep(n - 1) + frame[0] : 0; }
                int main() { int a, b, c; scanf("%d %d %d", &a, &b, &c); printf("%d", (a + b + c) % 3 == deep(100000)); }
                """, "x-windows-949"));
    }

    @Test
    void pythonThatDeclaresItsEncodingAndSharesAModulesName() throws IOException {
        Tools.require("python3");
        assertSumOnly(judge("queue.py", """
                # -*- coding: cp949 -*-
                from queue import Queue
                # 세 수의 합이 삼으로 나누어떨어지는지 확인합니다
                합계 = sum(map(int, input().split()))
                print(int(합계 % 3 == 0))
                """, "x-windows-949"));
    }

    @Test
    void javaScriptThatReadsDevStdin() throws IOException {
        Tools.require("node");
        assertSumOnly(judge("돌.js", """
                \uFEFFconst [a, b, c] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(' ').map(Number);
                console.log((a + b + c) % 3 === 0 ? 1 : 0);
                """, "UTF-16LE"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "java|풀이.java|class A { int x = y; }|CE|풀이.java:1: error: cannot find symbol",
                "java|a.java|class A {}|CE|no class has a main method",
                "java|a.java|class A { public static void main(String[] a) { a[0] = null; } }|RE|(a.java:1)",
                "gcc|풀이.c|int main() { return y; }|CE|풀이.c:1:",
                "python3|a.py|print(|CE|SyntaxError",
                "python3|a.py|open('input.txt')|RE|File \"a.py\", line 1",
                "node|a.js|let let =|CE|SyntaxError"
            })
    void anErrorShowsTheProgramsOwnMessage(String tool, String name, String text, String verdict, String message)
            throws IOException {
        Tools.require(tool);
        Cli run = judge(name, text, "UTF-8");
        assertThat(run.field("verdict")).isEqualTo(verdict);
        assertThat(run.field("message")).contains(message);
        assertThat(run.field("diagnosis")).isNull();
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void sanitizeFindsAnIndexPastTheEnd() throws IOException {
        Tools.require("gcc");
        Cli run = judge("a.c", """
                #include <stdio.h>
                int table[1];
                int main() { int a; scanf("%d", &a); table[a] = 1; printf("%d", table[a]); }
                """, "UTF-8", "--sanitize");
        assertThat(run.field("verdict")).isEqualTo("RE");
        assertThat(run.field("message")).contains("a.c:3", "out of bounds");
    }

    @Test
    void anUnknownLanguageIsPointedToRun() throws IOException {
        Cli run = judge("a.rs", "fn main() {}", "UTF-8");
        assertThat(run.err()).contains("--run");
        assertThat(run.exit()).isEqualTo(2);
    }
}
