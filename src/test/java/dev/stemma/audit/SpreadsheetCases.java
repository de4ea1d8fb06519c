package dev.stemma.audit;

import static dev.stemma.model.Severity.ERROR;
import static dev.stemma.model.Severity.WARNING;

import dev.stemma.testing.Uploaded;
import java.util.Map;
import java.util.stream.Stream;

final class SpreadsheetCases {
  private SpreadsheetCases() {}

  private static Map<String, byte[]> sheets(String links, String items) {
    return Uploaded.texts("from,relation,to\n" + links, "id,subject,date\n" + items);
  }

  static Stream<RuleCase> all() {
    return Stream.of(
        RuleCase.sound(
            "a parent within its child's year", sheets("a,cites,b", "a,,2019\nb,,2019-12-31")),
        RuleCase.sound("mentions that loop", sheets("a,mentions,b\nb,related to,a", "a,x,\nb,y,")),
        RuleCase.sound(
            "one origin on both sides", sheets("a,supports,claim\nb,contradicts,claim\na,,b", "")),
        RuleCase.of(
                "rests-on-retracted",
                "claim",
                Uploaded.texts(
                    "from,relation,to\na,supports,claim\na,cites,b\nc,contradicts,claim",
                    "id,retracted\nb,yes\nc,yes"))
            .gives(WARNING, "b"),
        RuleCase.of("self-derivation", "a", sheets("a,,a", "")).gives(ERROR),
        RuleCase.of("derivation-cycle", "a", sheets("a,cites,b\nb,Quotes,a", "")).gives(ERROR, "b"),
        RuleCase.of("circular-support", "a", sheets("a,supported by,b\nb,supported by,a", ""))
            .gives(WARNING, "b"),
        RuleCase.of("parent-after-child", "a", sheets("a,cites,b", "a,,2019-12\nb,,2020"))
            .gives(WARNING, "b"),
        RuleCase.of("cross-subject-link", "a", sheets("a,supported_by,b", "a,x,\nb,y,"))
            .gives(ERROR, "b"),
        RuleCase.of("cross-subject-link", "a", sheets("a,cites,hub\nhub,cites,b", "a,x,\nb,y,"))
            .gives(ERROR, "b"),
        RuleCase.of(
                "cross-subject-link",
                "a",
                sheets("a,contradicted by,hub\nhub,cites,b", "a,x,\nb,y,"))
            .gives(ERROR, "b"),
        RuleCase.of(
                "shared-origin",
                "claim",
                sheets("a,supports,claim\nclaim,supported-by,b\na,,b", ""))
            .gives(WARNING, "a", "b"),
        RuleCase.of("shared-origin", "overview", Uploaded.texts("study,A,B\none,1,1\ntwo,0,1"))
            .gives(WARNING, "A", "B"));
  }
}
