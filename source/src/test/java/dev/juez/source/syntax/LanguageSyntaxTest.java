package dev.juez.source.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.source.language.LanguageCatalog;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageSyntaxTest {
    private static LanguageSyntax syntax(String language) {
        return LanguageSyntax.forLanguage(language).orElseGet(LanguageSyntax::generic);
    }

    private static String joined(List<SourceToken> tokens) {
        return tokens.stream()
                .map(SourceToken::text)
                .collect(Collectors.joining(" "))
                .replace('\n', '¶');
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            c          => #include <a.h>¶x<<=1; /* y */ assert(x); => x <<= 1 ; ;
            cpp        => #define N 5¶s=R"(a"b)"; // c              => ~# define N 5 ¶ s = R"(a"b)" ;~
            java       => import a.B; @Size(1) int x='"';          => ; int x = '"' ;
            python     => import os¶x=(a//¶2) # c¶f'{x}'           => ¶ x = ( a // 2 ) ¶ f'{x}'
            javascript => a===`b¶c`                                => a === `b¶c`
            rust       => use a::b; &'a x; '\\n' 1..=2             => ; & ' a x ; '\\n' 1 ..= 2
            haskell    => x = 'a' -- c                             => x = 'a'
            c          => s = "never closed¶t /* nor this          => s = "never closed t
            """)
    void aSourceIsSplitIntoTokens(String language, String source, String expected) {
        assertThat(joined(syntax(language).lexer().tokens(source.replace('¶', '\n'))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            c      => int n; int f() { if (n) {} } int m; => int f ( ) { if ( n ) { } } => int n ; int m ;
            python => def f():¶  g()¶f()                  => def f ( ) : ¶ g ( ) ¶      => f ( )
            """)
    void functionsComeApartFromTheRest(String language, String source, String function, String rest) {
        assertThat(syntax(language).functions(source.replace('¶', '\n')))
                .map(LanguageSyntaxTest::joined)
                .containsExactly(function, rest);
    }

    @Test
    void everyLanguageIsComparedWithASyntaxThatExists() {
        assertThat(LanguageCatalog.builtIn().all().stream()
                        .flatMap(each -> LanguageSyntax.forLanguage(each.id()).stream()))
                .isNotEmpty()
                .allMatch(own -> LanguageSyntax.forLanguage(own.comparedAs()).isPresent());
    }
}
