package dev.stemma.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FirstMatchTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      textBlock =
          """
          MATCH (r:Record:Legend {snapshot: $snapshot});RETURN r AS record, 1 ==> true
          MATCH (r:Record {snapshot: $snapshot})-[:CITES|BASED_ON]->(s);RETURN r AS record, 1 ==> true
          MATCH (r:Record {snapshot: $snapshot})-[link:ASSESSES]->(s:Legend);RETURN s AS record, 1 ==> true
          MATCH (r:Record:Claim {snapshot: $snapshot, format: 'a:B'});RETURN r AS record, 1 ==> false
          MATCH (r:Record {snapshot: $snapshot})-[:CITES|ASSESSES]->(s);RETURN r AS record, 1 ==> false
          MATCH (r:Record {snapshot: $snapshot})-[:CITES*0..]->(s);RETURN r AS record, 1 ==> false
          MATCH (r:Record {snapshot: $snapshot}) WHERE NOT (r)-[:CITES]->(s);RETURN r AS record, 1 ==> false
          MATCH (r:Record:Legend {snapshot: $predecessor});RETURN r AS record, 1 ==> false
          MATCH (r:Record:Legend {snapshot: $snapshot});WITH count(r) AS n MATCH (c);RETURN c AS record, 1 ==> false
          MATCH (r:Record:Legend {snapshot: $snapshot});RETURN r AS record, 1;UNION MATCH (c) ==> false
          OPTIONAL MATCH (r:Record:Legend {snapshot: $snapshot});RETURN r AS record, 1 ==> false
          """)
  void aCheckIsLeftOutOnlyIfItsRecordNeedsWhatDoesNotOccur(String lines, boolean leftOut) {
    assertThat(FirstMatch.cannotMatch(lines.replace(';', '\n'), Set.of("Claim", "ASSESSES")))
        .isEqualTo(leftOut);
  }
}
