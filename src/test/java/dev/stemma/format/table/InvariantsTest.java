package dev.stemma.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.format.mapping.Answer;
import dev.stemma.format.mapping.Preview;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.xssf.usermodel.XSSFFont;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every reading is held to, whoever proposed it. */
class InvariantsTest {
  private static final String MATRIX =
      "Study,Alder 2021,Birch 2022,Cedar 2023/Quill 2014,1,1,0/Orrin 2016,1,0,1/Sefton"
          + " 2019,0,1,1/Yarrow 2020,0,0,1";

  private static Map<String, byte[]> csv(String rows) {
    return Map.of("cells.csv", rows.replace('/', '\n').getBytes(UTF_8));
  }

  private static Map<String, byte[]> json(String text) {
    return Map.of("data.json", text.replace('\'', '"').getBytes(UTF_8));
  }

  private static Map<String, byte[]> file(String content) {
    return content.matches("[\\[{].*") ? json(content) : csv(content);
  }

  private static Preview preview(Map<String, byte[]> files, Answer... answers) {
    return Written.preview(files, List.of(answers));
  }

  /** With this answer to the first control of the one question. */
  private static Preview answering(Map<String, byte[]> files, String value) {
    List<Preview.Question> questions = preview(files).questions();
    assertThat(questions).hasSize(1);
    return preview(files, new Answer(questions.get(0).settings().get(0).key(), value));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          [{'id': 1, 'supported_by': [2]}, {'id': 2, 'copied_from': 3}, {'id': 3}]                      | `/copied_from` names other items
          [{'id': 'a', 'parents': ['b']}, {'id': 'b', 'x': 'The Wire'}, {'id': 'c', 'title': 'The Wire'}] | `/x` names other items
          [{'id': 'a', 'parents': ['b'], 'seen': 'https://x.example/1'}, {'id': 'b', 'seen': 'https://x.example/1'}] | in several rows
          from,to,Their source/Claim,Post,Wire/Claim,Radio,WIRE                                         | in several rows
          from,to,Wie/Claim,Post,bestreitet/Claim,Radio,belegt                                          | may be relations
          from,relation,to,stance/Claim,cites,Post,contradicts                                          | which is a relation
          Study,Risk,A 2019,B 2020,C 2021/a,1,1,0,1/b,0,1,1,0/c,1,0,1,1/d,1,1,1,1                      | `Risk` may be no publication
          from,to/a,b/to,from/c,d                                                                       | another header
              from,to/A,W/cited,citing/W,B | another header
              citing,cited/A,W/B,W/from,to/C,A | as full as the header
              from,to,Position/Claim,A,confirms (in part)/Claim,B,Denies it. | may be relations
              from,to,Author cited/Claim,A,B/Claim,B, | names other items
              from,to,seen/Claim,Herald,/Claim,Post,herald | names other items
              review,study,decision/R1,S1,Included/R2,S1,Excluded (wrong population) | which studies were left out
              from,to/a,Err:502/b,c | the error of a formula
              Study,Cochrane,NICE,WHO/S1,1,1,in the main analysis/S2,1,0,/S3,0,1,in the main analysis | `WHO` holds
              [{'id': 'c', 'supported_by': [{'id': 'a', 'cites': ['w']}]}, {'id': 'a'}] | further items
              [{'id': 'a', 'parents': ['b'], 'needs': {'c': '^1'}}, {'id': 'b'}, {'id': 'c'}] | names other items
              [{'id': 'c', 'references': [{'id': 'a', 'how': 'contradicts'}]}, {'id': 'a'}] | which is a relation
              {'contradicts': [{'from': 'b', 'to': 'c'}]} | the table is called
          from,to/a,#REF!                                                                               | the error of a formula
          """)
  void whatCouldChangeTheLinksIsRefusedWithItsCause(String content, String cause) {
    assertThat(Uploaded.errors(file(content)).get(0).message()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          from,to,note,outcome,year/a,b,c,sleep,2019/c,b,a,sleep,2020           | a > b; c > b
          #Who cites whom/# from,to/a,b/c,b                                     | a > b; c > b
          From,To/a,b/from,to/c,b                                               | a > b; c > b
          A,B,Study/1,0,One/1,1,Two                                             | A > One; A > Two; B > Two
              {'childcare': [{'id': 'A', 'cites': ['W']}, {'id': 'W'}]} | A > W
              Study,Notes,A,B/One,see letter,1,0/Two,,1,1                           | A > One; A > Two; B > Two
          Author,Year,A 2020,B 2021/Ash,2001,1,0/Ash,2002,1,0/Bay,2003,0,1      | A 2020 > Ash 2001; A 2020 > Ash 2002; B 2021 > Bay 2003
          """)
  void plainThingsAreTakenUnasked(String content, String links) {
    assertThat(preview(file(content)).questions()).isEmpty();
    assertThat(String.join("; ", Written.links(file(content)))).isEqualTo(links);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Outlet,What it does,Target/Post,cites,Wire/Radio,supports,Post        | Post > Wire; Post supports Radio
          paper,refs/a,b;c/b,c;d                                                | a > b;c; b > c;d
          Author,Year,Ash 2001,Bay 2002/Smith,2015,1,1/Smith,2021,1,1           | Smith 2015 > Ash 2001; Smith 2015 > Bay 2002; Smith 2021 > Ash 2001; Smith 2021 > Bay 2002
          Study,Alder,,Birch/,2015,2021,2017/Ash 2001,1,0,1/Bay 2002,0,1,1/Cox 2003,0,0,1 | Alder 2015 > Ash 2001; Alder 2021 > Bay 2002; Birch 2017 > Ash 2001; Birch 2017 > Bay 2002; Birch 2017 > Cox 2003
          {'links': [{'source': ['L', 2], 'target': ['L', 1]}]}                 | L; 2 > L; 1
          """)
  void whatIsProposedMakesSense(String content, String links) {
    Preview preview = preview(file(content));
    assertThat(preview.questions()).isNotEmpty();
    assertThat(String.join("; ", Written.links(file(content), preview))).isEqualTo(links);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Name,Town,Job,Age/Ana,Lima,Cook,31/Bo,Oslo,Pilot,44                          | looks like names that rest on other names
          {'version': '2.1.0', 'runs': [{'tool': 'a', 'results': 'b'}]}                | SARIF
          {'observations': [{'a': 'x', 'b': 'y'}]}                                     | Langfuse
          {'metadata': {'dbt_schema_version': 'v12'}, 'parent_map': {'a': ['b']}}      | dbt
          """)
  void noProposalIsBetterThanASillyOne(String content, String cause) {
    Preview preview = preview(file(content));
    assertThat(preview.questions()).singleElement().asString().contains(cause);
    assertThat(preview.ready()).isFalse();
    assertThat(preview.mapping().path("tables")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {'nodes': [{'id': 'a'}, {'id': 'b'}], 'links': [{'from': 0, 'to': 1}]}                               | positions:0 | a > b
          {'nodes': [{'name': 'a'}, {'name': 'b'}], 'links': [{'from': 2, 'to': 1}]}                           | positions:1 | b > a
          {'nodes': [{'id': 1}, {'id': 2}, {'id': 3}], 'links': [{'from': 0, 'to': 1}, {'from': 1, 'to': 2}]}  | positions:0 | 1 > 2; 2 > 3
          [{'id': 1, 'title': 'Post', 'parents': ['Wire', 3]}, {'id': 2, 'title': 'Wire'}, {'id': 3}]          | alias:3     | 1 > 2; 1 > 3
          """)
  void namesThatDoNotJoinAreAskedAbout(String content, String answer, String links) {
    assertThat(String.join("; ", Written.links(json(content), answering(json(content), answer))))
        .isEqualTo(links);
  }

  @Test
  void eachWordIsReadAloudAndTurnsByItself() {
    Map<String, byte[]> files =
        csv(
            "Claim,Source,Stance/Dam cracks,Post,supports/Dam"
                + " cracks,Radio,supports/Post,Wire,cites/Post,Memo,unsupported by");
    Preview first = preview(files);
    assertThat(first.ready()).isFalse();
    assertThat(first.tables().get(0).sentences())
        .extracting(Preview.Sentence::verb)
        .containsExactly("supported by", "cites");
    Preview answered =
        preview(
            files,
            new Answer("0:word:supports", "supported by"),
            new Answer("0:word:unsupported by", "contradicted by"));
    assertThat(Written.links(files, answered))
        .containsExactly(
            "Dam cracks supports Post",
            "Dam cracks supports Radio",
            "Post > Wire",
            "Post contradicts Memo");
  }

  @Test
  void aColumnIsCheckedToItsLastRow() {
    String rows =
        IntStream.range(0, 3000)
            .mapToObj(row -> "a%d,b%d,Outlet %d".formatted(row, row, Math.min(row, 2998)))
            .collect(joining("/", "from,to,via/", ""));
    assertThat(Uploaded.error(csv(rows)).message()).contains("`Outlet 2998` in several rows");
  }

  @Test
  void aStrayByteIsNamedWhereItIs() {
    byte[] bytes =
        ArrayUtils.addAll(
            ("from,to\n" + "Café Müller,Señor Gößling\n".repeat(2000) + "a,Caf").getBytes(UTF_8),
            (byte) 0xE9,
            (byte) '\n');
    assertThat(preview(Map.of("links.csv", bytes)).questions())
        .anyMatch(question -> question.message().matches("Row 2002, column B.*no UTF-8 text.*"));
  }

  @Test
  void whatAWorkbookHidesOrStrikesOutIsAskedAbout() {
    List<List<String>> rows = Written.rows(MATRIX);
    Consumer<XSSFSheet> strike =
        sheet -> {
          XSSFFont font = sheet.getWorkbook().createFont();
          font.setStrikeout(true);
          CellUtil.setFont(sheet.getRow(4).getCell(0), font);
        };
    Set<String> withoutCedar =
        Written.links(csv(MATRIX)).stream()
            .filter(link -> !link.contains("Cedar"))
            .collect(toSet());
    Set<String> withoutYarrow =
        Written.links(csv(MATRIX)).stream()
            .filter(link -> !link.contains("Yarrow"))
            .collect(toSet());
    for (byte[] hidden :
        List.of(
            Written.xlsx(rows, sheet -> sheet.setColumnHidden(3, true)),
            Written.ods(rows, sheet -> sheet.hideColumn(3)))) {
      Map<String, byte[]> files = Map.of("book", hidden);
      assertThat(Uploaded.error(files).message()).contains("`Cedar 2023` is hidden");
      assertThat(Written.links(files, preview(files))).isEqualTo(withoutCedar);
    }
    for (byte[] hidden :
        List.of(
            Written.xlsx(rows, sheet -> sheet.getRow(4).setZeroHeight(true)),
            Written.ods(rows, sheet -> sheet.hideRow(4)))) {
      Map<String, byte[]> files = Map.of("book", hidden);
      assertThat(Written.links(files, answering(files, "skipHidden"))).isEqualTo(withoutYarrow);
    }
    Map<String, byte[]> struck = Map.of("book", Written.xlsx(rows, strike));
    assertThat(Uploaded.error(struck).message()).contains("`Yarrow 2020` is struck out");
    assertThat(Written.links(struck, preview(struck))).isEqualTo(withoutYarrow);
  }

  @Test
  void textsThatAWorkbookSharesAreReadBackFromDisk() {
    String padding = "x".repeat(3000);
    List<List<String>> rows = new ArrayList<>(Written.rows("from,to"));
    IntStream.range(0, 500).forEach(row -> rows.add(List.of(padding + row, padding + (row + 1))));
    assertThat(Written.links(Map.of("book", Written.xlsx(rows))))
        .isEqualTo(Written.links(Map.of("text", Written.delimited(rows, CSVFormat.EXCEL))));
  }

  @Test
  void unpackingAWorkbookStopsWhenItsClientHasLeft() {
    Cancellation.watch(
        () -> {
          throw new CancellationException();
        });
    try {
      for (byte[] book :
          List.of(Written.xlsx(Written.rows(MATRIX)), Written.ods(Written.rows(MATRIX)))) {
        assertThatThrownBy(() -> preview(Map.of("book", book)))
            .isInstanceOf(CancellationException.class);
      }
    } finally {
      Cancellation.watch(() -> {});
    }
  }
}
