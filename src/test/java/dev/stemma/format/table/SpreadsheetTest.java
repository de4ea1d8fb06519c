package dev.stemma.format.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.TableAccount;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.ClasspathResources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("StringConcatToTextBlock") // Separators and line ends must be seen.
class SpreadsheetTest {
  private static final String LINKS = "from,relation,to\n\"Café, 3 May\",cites,007\nBlog,,007\n";
  private static final String MATRIX = "study,A,B\nOne,1,0\nTwo,1,1\nThree,NA,1\n";

  private record Formatted(double value, String format) {}

  private static List<String> contentOf(byte[] file) {
    return Harness.contentOf(Harness.load(Map.of("sheet", file)));
  }

  private static List<String> contentOf(String text) {
    return contentOf(text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "from;relation;to\r\nCafé, 3 May;cites;007\r\nBlog;;007",
        "sep=;\nfrom;relation;to\nCafé, 3 May;cites;007\nBlog;;007\nBlog;derived_from;007\n",
        "My links, 2026\n\n"
            + "\t From \tRELATION\tTo\t\n"
            + "\t\t\t\t\n"
            + "\tCafe\u0301, 3 May\u00a0\t Cites\t007\t\n"
            + "\tBlog\t\t007\t\n",
        "Target|Source|Relation\r007|Café, 3 May|cites\r007|Blog|\r",
        "\"\",\"from\",\"relation\",\"to\"\n"
            + "\"1\",\"Café, 3 May\",\"cites\",\"007\"\n"
            + "\"2\",\"Blog\",NA,\"007\"\n",
        "\"from\" \"relation\" \"to\"\n"
            + "\"1\" \"Café, 3 May\" \"cites\" \"007\"\n"
            + "\"2\" \"Blog\" NA \"007\"\n"
      })
  void aLinkListIsTheSameHoweverItWasSaved(String text) {
    assertThat(contentOf(text)).isEqualTo(contentOf(LINKS));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Overview of reviews;;\n;;\nStudy;A;B\nOne;x;\nTwo;Yes;X\nThree;n/a;1,0\n",
        ",,,\n,,A,B\n,One,TRUE,FALSE\n,Two,TRUE,TRUE\n,Three,#N/A,TRUE\n",
        "\"\",\"study\",\"A\",\"B\"\n\"1\",\"One\",1,0\n\"2\",\"Two\",1,1\n\"3\",\"Three\",NA,1\n",
        "A\tB\nOne\t1\t0\nTwo\t1\t1\nThree\tNA\t1\n",
        "ID,B,A\nThree,1,NA\nOne,no,1\nTwo,1,1\nTwo,1,1\n"
      })
  void soIsAMatrix(String text) {
    assertThat(contentOf(text)).isEqualTo(contentOf(MATRIX));
  }

  @Test
  void windows1252IsReadAndSaidToBe() {
    Snapshot snapshot = Harness.load(Map.of("links.csv", LINKS.getBytes(ISO_8859_1)));

    assertThat(Harness.contentOf(snapshot)).isEqualTo(contentOf(LINKS));
    assertThat(snapshot.notices()).singleElement().asString().contains("Windows-1252");
  }

  @Test
  void aWorkbookGivesWhatItsCellsShow() throws IOException {
    byte[] workbook =
        workbook(
            Map.of(
                "Notes", List.of(List.of("Started in May")),
                "Links",
                    List.of(
                        List.of("My links"),
                        List.of(),
                        List.of("From", "Relation", "To"),
                        List.of("Café, 3 May", "cites", new Formatted(7, "000")),
                        List.of(123456789012.0, "", "007")),
                "Items",
                    List.of(
                        List.of("id", "date"),
                        List.of("007", new Formatted(43558, "m/d/yy")),
                        List.of("Café, 3 May", new Formatted(43586, "mmm-yy")))));

    assertThat(contentOf(workbook))
        .isEqualTo(
            Harness.contentOf(
                Harness.load(
                    Uploaded.texts(
                        LINKS.replace("Blog", "123456789012"),
                        "id,date\n007,2019-04-03\n\"Café, 3 May\",May 2019"))));
    assertThat(Harness.load(Map.of("book.xlsx", workbook)).notices())
        .singleElement()
        .asString()
        .contains("`Notes`");
  }

  @Test
  void aRefusalNamesTheSheetTheCellAndWhatWouldDo() throws IOException {
    byte[] workbook =
        workbook(
            Map.of(
                "Reviews",
                List.of(
                    List.of("", "A", "B"),
                    List.of("One", 1.0, 0.0),
                    List.of("Two", 1.0, "maybe"))));

    assertThat(Uploaded.error(Map.of("book.xlsx", workbook)).message())
        .startsWith("Sheet `Reviews`, row 3, column C: `maybe`")
        .contains("1, x or yes");
    assertThat(
            Uploaded.error(Map.of("book.xlsx", Arrays.copyOf(workbook, workbook.length / 2)))
                .message())
        .contains("cut off");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
                  from,relation,to/a,cits,b | Row 2, column B: `cits` is no relation that Stemma knows.
                  from,to//a,                       | Row 3, column B: `to` is empty
          from,to/a,NA                      | `to` has `NA`, which is no name
          from,to/a,#REF!                   | `to` has `#REF!`, which is the error
          from,to/a,–                       | which is no name
          from,type,to/a,denies,b/a,supports,c | `type` has `supports`, which is a relation
          review,study,included/R,a,Y/R,b,N | there is no link
          from,to/Post, 3 May,b             | Row 2, column C: this cell has no header
          from,to,to/a,b,c                  | a second column is headed `to`
          from,to/a,"b/c,d                  | never closed
          paper,uses/a,b                    | `paper`, `uses` do not say what rests on what
          a,b/c,b/d,a                       | no header
          study,A,B/one,1,0/Total,1,0       | the row `Total` holds a total
          study,Size,A,B/one,201,1,0/two,202,1,1 | the column `Size` holds
          from,to,relationship/a,b,denies   | `denies`, which may be relations
          from,to,to2/a,b,c                 | further items
          study,A,B/one,1,X/two,0,1         | `X` stands beside
          review,A,B/one,1,0/two,1,1        | each row is a review
          ,A,B/A,0,1/B,0,0                  | square matrix
          study,A,B/A,1,0/two,1,1           | `A` names both a review and a study
          A,B/1,0/1,1/0,1                   | no column of study names
          study,A,A/one,1,0                 | also called `A`
          study,A,B/one,1,0/one,1,1         | also in an earlier row
          id,label/a,b                      | no links came with it
          """)
  void whatIsUnclearIsRefused(String rows, String complaint) {
    assertThat(Uploaded.errors(Uploaded.texts(rows.replace('/', '\n'))).get(0).message())
        .contains(complaint);
  }

  @Test
  void aColumnOfDatesMustShowWhichWayRoundItIs() {
    assertThat(
            Uploaded.error(Uploaded.texts(LINKS, "id,date\na,03/04/2019\nb,05/06/2019")).message())
        .contains("day-first or month-first");
    assertThat(
            Uploaded.error(Uploaded.texts(LINKS, "id,date\na,13/04/2019\nb,05/16/2019")).message())
        .contains("both day-first and month-first");
    assertThat(
            Harness.recordView(
                Harness.load(Uploaded.texts(LINKS, "id,date\na,03.04.19\nb,25.06.2019\nc,Jun-98")),
                "item",
                "a"))
        .contains("Date: 2019-04-03");
  }

  @ParameterizedTest
  @ValueSource(strings = {"link-list", "citation-matrix"})
  void theTemplatesImportAsTheyAre(String template) {
    assertThat(
            Harness.findings(
                Harness.load(
                    Uploaded.texts(
                        ClasspathResources.text(
                            "META-INF/resources/static/templates/" + template + ".csv")))))
        .extracting(Finding::rule)
        .containsExactly("shared-origin");
  }

  @Test
  void whatAWorkbookShowsOtherwiseThanItHoldsIsNotGuessedAt() throws IOException {
    Map<String, List<List<Object>>> matrix =
        Map.of(
            "Reviews",
            List.of(List.of("", "A", "B"), List.of("One", 1.0, 0.0), List.of("Two", "", 1.0)));
    Function<byte[], String> complaint =
        file -> Uploaded.error(Map.of("book.xlsx", file)).message();

    assertThat(
            complaint.apply(
                workbook(
                    matrix,
                    book -> book.getSheetAt(0).addMergedRegion(CellRangeAddress.valueOf("B2:B3")))))
        .contains("B2:B3 are merged");
    assertThat(
            complaint.apply(
                workbook(
                    matrix,
                    book -> book.getSheetAt(0).getRow(1).createCell(2).setCellFormula("1+0"))))
        .contains("row 2, column C", "never been worked out");
    byte[] calculated =
        workbook(
            matrix,
            book -> {
              book.getSheetAt(0).getRow(1).getCell(1).setCellFormula("1+0");
              book.cloneSheet(0, "Old").getRow(1).getCell(0).setCellValue("Withdrawn");
              book.setSheetHidden(1, true);
            });
    assertThat(contentOf(calculated)).isEqualTo(contentOf(workbook(matrix)));
  }

  private static byte[] workbook(Map<String, List<List<Object>>> sheets) throws IOException {
    return workbook(sheets, book -> {});
  }

  private static byte[] workbook(
      Map<String, List<List<Object>>> sheets, Consumer<XSSFWorkbook> change) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var book = new XSSFWorkbook()) {
      sheets.forEach(
          (name, rows) -> {
            XSSFSheet sheet = book.createSheet(name);
            for (List<Object> values : rows) {
              XSSFRow row = sheet.createRow(sheet.getLastRowNum() + 1);
              IntStream.range(0, values.size())
                  .forEach(column -> fill(row.createCell(column), values.get(column)));
            }
          });
      change.accept(book);
      book.write(bytes);
    }
    return bytes.toByteArray();
  }

  private static void fill(XSSFCell cell, Object value) {
    if (value instanceof Formatted number) {
      XSSFWorkbook book = cell.getSheet().getWorkbook();
      CellStyle style = book.createCellStyle();
      style.setDataFormat(book.createDataFormat().getFormat(number.format()));
      cell.setCellStyle(style);
      cell.setCellValue(number.value());
    } else if (value instanceof Double number) {
      cell.setCellValue(number);
    } else {
      cell.setCellValue(value.toString());
    }
  }

  @Test
  void aNegativeNumberIsNoMark() {
    assertThat(
            Uploaded.error(Uploaded.texts("study,A,B\ns1,1,0\ns2,1,1\ns3,0,1\ns4,-1,1\n"))
                .message())
        .contains("`-1` is no mark");
  }

  @Test
  void numbersAndDatesAreWhatTheirCellsHoldWhereTheFormatWouldHideIt() throws IOException {
    String accounting = "_(* #,##0_);_(* (#,##0);_(* \"-\"_);_(@_)";
    assertThat(
            contentOf(
                workbook(
                    Map.of(
                        "Matrix",
                        List.of(
                            List.of("study", "A", "B"),
                            List.of(
                                "One", new Formatted(1, accounting), new Formatted(0, accounting)),
                            List.of("Two", 1.0, 1.0),
                            List.of("Three", "NA", 1.0))))))
        .isEqualTo(contentOf(MATRIX));
    assertThat(
            contentOf(
                workbook(
                    Map.of(
                        "Links",
                            List.of(
                                List.of("from", "to"),
                                List.of("a", 1234567890123450.0),
                                List.of("b", 1234567890123460.0)),
                        "Items",
                            List.of(
                                List.of("id", "date"),
                                List.of("a", new Formatted(43646, "yyyy\"년\" m\"월\" d\"일\"")))))))
        .isEqualTo(
            Harness.contentOf(
                Harness.load(
                    Uploaded.texts(
                        "from,to\na,1234567890123450\nb,1234567890123460",
                        "id,date\na,2019-06-30"))));
  }

  @Test
  void aWorkbookIsReadHoweverWellItCompresses() throws IOException {
    List<List<Object>> rows = new ArrayList<>(List.of(List.of("from", "to", "remark")));
    rows.addAll(Collections.nCopies(20_000, List.of("a", "b", "the same")));
    assertThat(Harness.load(Map.of("book.xlsx", workbook(Map.of("Links", rows)))).tables())
        .singleElement()
        .extracting(TableAccount::tally)
        .isEqualTo("20,000 rows: 1 read, 19,999 repeated");
  }
}
