package dev.juez.source.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OtherJudgeSettingTest {
    @Test
    void aNameIsFoundFromItsLanguageAndBack() {
        assertThat(OtherJudgeSetting.ICPC_CODE.valueFor("python")).contains("python3");
        assertThat(OtherJudgeSetting.ICPC_CODE.languageWith("python3")).contains("python");
        assertThat(OtherJudgeSetting.ICPC_CODE.valueFor("no-such-language")).isEmpty();
    }

    @Test
    void cppDoesNotInheritTheNamesOfC() {
        assertThat(OtherJudgeSetting.OMEGAUP_NAME.valuesFor("cpp")).containsExactly("cpp17-gcc");
    }
}
